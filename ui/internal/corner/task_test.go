package corner

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

func TestLongWorkShowsItselfAndTakesNoTaps(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{})
	tab.add(profiles.Child{})
	tab.walkIn()
	tab.Tap("tab/class")
	tab.hold = true
	tab.Tap("period/all")
	tab.held[0]()
	tab.wants("Reading the answers")
	tab.look("working")
	if !tab.corner.Busy() || len(tab.Scene().Targets) > 0 {
		t.Fatal("the corner takes taps while it works")
	}
	tab.held = slices.Delete(tab.held, 0, 1)
	if tab.release(); tab.corner.Busy() || !tab.Has("child/1") {
		t.Errorf("the work did not end: %s", tab.text())
	}
}

func TestABackupKeepsTheScreenMoving(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.hold = true
	tab.Tap("tab/files", "backup")
	before := tab.Scene().Sprites
	if tab.corner.Tick(time.Second / 4); !tab.corner.Moving() || slices.Equal(before, tab.Scene().Sprites) {
		t.Error("the bar stands still")
	}
	if tab.release(); tab.corner.Moving() {
		t.Error("the screen is still drawn after the work has ended")
	}
}

// picks makes the picker give a real file, which knows its size.
func (tab *tablet) picks(path string) {
	tab.corner.home.files.open = func(got func(string, io.ReadCloser, error)) {
		file, err := os.Open(path)
		got(filepath.Base(path), file, err)
	}
}

func TestARestoreShowsHowMuchItHasRead(t *testing.T) {
	other, path := newTablet(t), filepath.Join(t.TempDir(), "other.backup")
	child := other.add(profiles.Child{})
	must(t, other.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: simulated(1, 260)}}))
	file, err := os.Create(path)
	must(t, errors.Join(err, other.store.Backup(file), file.Close()))

	tab := newTablet(t)
	tab.walkIn()
	tab.picks(path)
	tab.Tap("tab/files", "restore")
	var shown []int64
	tab.corner.records.redraw = func() { shown = append(shown, tab.corner.records.task.percent.Load()) }
	tab.Tap("confirm")
	tab.wants("Restored", "New here: 1.")
	if len(shown) < 10 || !slices.IsSorted(shown) || shown[0] > 20 || shown[len(shown)-1] != 100 {
		t.Errorf("the bar showed %v", shown)
	}
}

func TestAnOversizedBackupIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "film.backup")
	must(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 513<<20)))
	tab := newTablet(t)
	tab.walkIn()
	tab.picks(path)
	tab.Tap("tab/files", "restore")
	tab.wants(tab.Scene().Say("trouble.backup-too-large"))
}

func TestACancelledBackupSavesNothingAndBlamesNothing(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.hold = true
	tab.Tap("tab/files", "backup", "cancel")
	if tab.release(); tab.saved != nil || !tab.Has("backup") {
		t.Errorf("saved %d bytes, and the screen reads %s", len(tab.saved), tab.text())
	}
}

func TestARestoreCancelledHalfWayChangesNothing(t *testing.T) {
	other, path := newTablet(t), filepath.Join(t.TempDir(), "other.backup")
	for seed := range uint64(4) {
		child := other.add(profiles.Child{})
		must(t, other.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: simulated(seed, 100)}}))
	}
	must(t, profiles.WriteFile(path, other.store.Backup))

	tab := newTablet(t)
	tab.walkIn()
	tab.picks(path)
	tab.Tap("tab/files", "restore")
	tab.corner.records.redraw = func() {
		if tab.corner.records.task.percent.Load() > 60 {
			tab.Tap("cancel")
		}
	}
	tab.Tap("confirm")
	tab.wantsChildren(0)
	tab.corner.records.redraw = func() {}
	tab.Tap("confirm")
	tab.wantsChildren(4)
}

func TestReadingAClassListCanBeCancelled(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.picked, tab.hold = []byte("Name\nAna\nBen\n"), true
	tab.Tap("import", "cancel")
	if tab.release(); !tab.Has("import") {
		t.Errorf("the screen reads %s", tab.text())
	}
}
