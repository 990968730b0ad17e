//go:build !js

package profiles

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/profiles/internal/kv"
)

func onlyWhereOpenFilesCanBeCut(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file be cut or removed")
	}
}

func TestNewFolderIsMadeAndIsNotDamaged(t *testing.T) {
	s := reopen(t, openIn(t, filepath.Join(t.TempDir(), "new", "data [1]")))
	_, told := s.Damage()
	same(t, "told of damage", told, false)
}

func TestSecondCopyIsToldThatTheFolderIsInUse(t *testing.T) {
	s := newStore(t)
	_, err := Open(dirOf(s))
	fails(t, "while open", err, ErrInUse)
	reopen(t, s)
	_, err = s.Children()
	fails(t, "once closed", err, os.ErrClosed)
}

func TestFolderThatCannotBeMadeIsReadOnly(t *testing.T) {
	_, err := Open(filepath.Join(databaseOf(newStore(t)), "below a file"))
	fails(t, "open", err, ErrReadOnly)
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	s := newStore(t)
	succeed(t, s.Maintain(monday))
	succeed(t, s.update(func(t tables) error { return put(t.device, versionKey, 3) }))
	succeed(t, s.update(func(t tables) error { return t.Drop(childrenTable) }))
	succeed(t, s.Close())
	before := must(os.ReadFile(databaseOf(s)))
	for range 2 {
		_, err := Open(dirOf(s))
		fails(t, "open", err, ErrNewer)
	}
	same(t, "untouched", bytes.Equal(must(os.ReadFile(databaseOf(s))), before), true)
}

func TestNewerSpareCopyKeepsADamagedFolderUntouched(t *testing.T) {
	dir, _ := playedIn(t)
	var newer bytes.Buffer
	zipper := gzip.NewWriter(&newer)
	must(zipper.Write([]byte(`{"children":"who knows","version":3}`)))
	succeed(t, zipper.Close())
	files := map[string][]byte{
		filepath.Join(dir, folder.DatabaseFile):                            []byte("damaged"),
		filepath.Join(dir, folder.SnapshotFolder, folder.ArrangementsFile): newer.Bytes(),
	}
	for path, content := range files {
		succeed(t, os.WriteFile(path, content, 0o600))
	}
	before := must(filepath.Glob(filepath.Join(dir, "*")))
	_, err := Open(dir)
	fails(t, "open", err, ErrNewer)
	same(t, "files", must(filepath.Glob(filepath.Join(dir, "*"))), before)
	for path, content := range files {
		same(t, path+" is untouched", bytes.Equal(must(os.ReadFile(path)), content), true)
	}
}

func TestPanicOverASoundFileLosesNothing(t *testing.T) {
	dir, ana := playedIn(t)
	s := openIn(t, dir)
	fails(t, "update", s.update(func(tables) error { panic("a bug") }), kv.ErrDamaged)
	same(t, "history", must(s.History(ana.ID)), answers(0, 320))
}

func TestSnapshotsRotateAndAreTakenOnlyWhenDue(t *testing.T) {
	s := newStore(t)
	ana := add(s, "Ana")
	for n, step := range []struct {
		what   string
		after  time.Duration
		played bool
		want   int
	}{
		{"the first", 0, true, 1},
		{"too soon", time.Minute, true, 1},
		{"due", 15 * time.Minute, false, 2},
		{"nothing new", 9 * time.Hour, false, 2},
		{"the clock set back", -9 * time.Hour, true, 3},
		{"one more than are kept", 0, true, 4},
	} {
		if step.played {
			succeed(t, s.Commit(factsOf(ana.ID, answers(n, n+1))))
		}
		succeed(t, s.Maintain(monday.Add(step.after)))
		same(t, step.what, numberOf(snapshotsOf(s)[0]), step.want)
	}
	same(t, "snapshots", len(snapshotsOf(s)), 3)
	add(s, "Bob")
	succeed(t, s.Maintain(monday))
	same(t, "at once for a new child", numberOf(snapshotsOf(s)[0]), 5)
	succeed(t, os.Truncate(snapshotsOf(s)[0], page))
	succeed(t, s.Maintain(monday))
	same(t, "at once for a damaged snapshot", numberOf(snapshotsOf(s)[0]), 6)
}

func TestPlayGoesOnThroughMaintainingAndErasing(t *testing.T) {
	s := newStore(t)
	ana := add(s, "Ana")
	var all sync.WaitGroup
	all.Go(func() {
		for n := range 100 {
			must(0, s.Commit(factsOf(ana.ID, answers(n, n+1))))
		}
	})
	all.Go(func() {
		for range 300 {
			must(s.History(ana.ID))
		}
	})
	for hour := range 10 {
		succeed(t, s.DeleteChild(add(s, "Passing").ID))
		succeed(t, s.Maintain(monday.Add(time.Duration(hour)*time.Hour)))
	}
	all.Wait()
	same(t, "history", must(reopen(t, s).History(ana.ID)), answers(0, 100))
}

func TestAllOfVersion2OutlastsAnUndoAndGoingBackToASnapshot(t *testing.T) {
	s := openIn(t, withDatabase(t, databaseFixture2))
	other := secondTablet(t, s)
	succeed(t, other.UpdateChildren(Child{ID: fullChild.ID, Name: "Changed", Limit: 5}))
	must(other.SaveGroup(Group{ID: fixtureGroup, Name: "Changed", Members: []ChildID{takerChild.ID}}))
	moveLatest(t, other, takerChild, copiedChild)
	restore(s, backupOf(t, other))
	same(t, "the limit once restored", childNamed(t, s, "Changed").Limit, 5)
	succeed(t, s.UndoRestore())
	hasClassOfVersion2(t, s)

	succeed(t, s.Maintain(monday))
	succeed(t, s.Close())
	succeed(t, os.Remove(databaseOf(s)))
	hasClassOfVersion2(t, openIn(t, dirOf(s)))
}

func TestErasingLeavesNothingOfVersion2InTheFile(t *testing.T) {
	s := openIn(t, withDatabase(t, databaseFixture2))
	holds := func(want bool) {
		file := must(os.ReadFile(databaseOf(s)))
		for _, trace := range []string{"Işıl", "Otters", "across-ten", "largeText", "setLanguage", "seconds", "lifted", "make-total", "rival-3"} {
			same(t, "the file holds "+trace, bytes.Contains(file, []byte(trace)), want)
		}
	}
	holds(true)
	succeed(t, s.DeleteChild(fullChild.ID))
	succeed(t, s.Maintain(monday))
	holds(false)
	same(t, "the answers that were moved", answerCounts(s, takerChild), []int{3})
}
