package corner

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func (tab *tablet) importList(list string) {
	tab.t.Helper()
	tab.picked = []byte(list)
	tab.Tap("tab/files", "import")
}

// wantsAnswers reads a child's row in the class's table.
func (tab *tablet) wantsAnswers(name string, count int) {
	tab.t.Helper()
	row := regexp.MustCompile(fmt.Sprintf(`(?m)^%s, .*Answers: %d,`, name, count))
	if labels := strings.Join(scenetest.Labels(tab.Scene()), "\n"); !row.MatchString(labels) {
		tab.t.Fatalf("%s has not %d answers in:\n%s", name, count, labels)
	}
}

func TestATeachersWeek(t *testing.T) {
	list := "Name\n"
	for i := range 30 {
		list += fmt.Sprintf("Sample %c%c\n", 'A'+i/26, 'a'+i%26)
	}
	desk, window := newTablet(t), newTablet(t)
	for _, tab := range []*tablet{desk, window} {
		tab.walkIn()
		tab.importList(list)
		tab.Tap("class", "new-class")
		tab.Type("2b")
		tab.Press(scene.KeyEnter)
		tab.wants("New: 30. Already here: 0.")
		if len(tab.children()) > 0 {
			t.Fatal("the preview stored children")
		}
		tab.look("import")
		tab.Tap("confirm")
		tab.wants("30 children added")
		tab.look("imported")
		tab.Tap("ok")
	}

	if !desk.Has("child/29") {
		t.Error("a class of 30 is not on one page")
	}
	desk.Tap("whole-class", "focus")
	desk.tapOn("Across ten")
	desk.Tap("within")
	desk.tapOn("Up to 20")
	for _, child := range desk.children() {
		if want := (tutor.Guidance{Within: 20, Focus: tutor.AcrossTen}); child.Guidance != want || child.Class != "2b" {
			t.Fatalf("the class's settings did not reach %+v", child)
		}
	}

	desk.answer(desk.child("Sample Aa"), 3, 13, 13, 12)
	desk.answer(desk.child("Sample Aa"), 2, 1, 1, 1, 1) // somebody else, under this name
	window.answer(window.child("Sample Aa"), 1, 13, 13)
	window.answer(window.child("Sample Ab"), 1, 12, 12, 12, 12, 12, 12)
	window.Tap("tab/files", "backup")

	desk.walkIn()
	desk.picked = window.saved
	desk.Tap("tab/files", "restore")
	desk.wants("Children in the backup: 30. New here: 0.", "New answers: 8.")
	desk.lookInGerman("restore")
	desk.Tap("confirm")
	desk.wants("Restored", "New answers: 8.")
	desk.look("restored")
	desk.Tap("ok", "restore")
	desk.wants("New answers: 0.")
	desk.Tap("back", "tab/class")
	desk.wantsAnswers("Sample Aa", 9)
	desk.wantsAnswers("Sample Ab", 6)

	desk.Tap("child/0", "tab/profile", "sittings", "sitting/1")
	desk.wants("4 answers, Left out")
	desk.Tap("back", "back")
	desk.wantsAnswers("Sample Aa", 5)
	desk.Tap("tab/needs")
	desk.wants(unbroken("Sample Ab"), "28 children")
	desk.Tap("tab/class", "child/0", "tab/profile", "sittings", "sitting/1", "back", "tab/overview")
	desk.wants("4 of 9")
}

func TestARestoreNamesTheDeletedChildrenThatItBringsBack(t *testing.T) {
	tab := newTablet(t)
	for range 7 {
		tab.add(profiles.Child{Name: longName})
	}
	tab.walkIn()
	tab.Tap("tab/files", "backup", "ok", "tab/children", "whole-class", "delete", "confirm")
	tab.picked = tab.saved
	tab.Tap("tab/files", "restore")
	tab.wants("will go under Archived: 7.")
	tab.Tap("confirm")
	tab.wants("7 children had been deleted", unbroken(longName))
	tab.look("restored-archived")
}

func TestAFamilyWithOneChildLandsOnThatChild(t *testing.T) {
	tab := newTablet(t)
	tab.answer(tab.add(profiles.Child{Name: "Sample"}), 10, 13, 12, 13)
	tab.walkIn()
	tab.Tap("period/month")
	tab.wants("Can do", "Try at home", "67%", "2 of 3")
	tab.Tap("tab/trend", "cell/8/5")
	tab.wants("8 + 5 = 13", "2 of 3 right first time", "12 Numerals alone, One too few")
	tab.Tap("close", "tab/overview", "period/week")
	if tab.wants("No answers"); strings.Contains(tab.text(), "%") {
		t.Errorf("a week with no answers shows a share: %s", tab.text())
	}
}

func TestTypedNamesEachGetTheirOwnFace(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.Tap("add")
	for _, name := range []string{"Zebra", "Éclair", "Zebra", "=1+1"} {
		tab.Type(name)
		tab.Press(scene.KeyEnter)
	}
	tab.wants("4 children added")
	tab.Tap("save-and-add", "ok")
	if !regexp.MustCompile(`No name .*=1\+1 .*Éclair .*Zebra .*Zebra`).MatchString(tab.text()) {
		t.Errorf("the names are not in order: %s", tab.text())
	}
	faces := map[profiles.Face]bool{}
	for _, child := range tab.children() {
		faces[child.Face] = true
	}
	if len(faces) != 5 {
		t.Errorf("five children have the faces %v", faces)
	}
}

func TestANameAndAClassAreSpeltByTouchAlone(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	spell := func(text string) {
		for _, letter := range text {
			tab.Tap(scene.TargetID("letter/" + string(letter)))
		}
	}
	tab.Tap("add", "letters", "erase")
	spell("ann-mayx")
	tab.Tap("erase", "space", "shift")
	spell("d'")
	tab.Tap("shift")
	spell("arc")
	tab.Tap("class", "new-class")
	spell("2b")
	tab.Tap("save", "save-and-add")
	spell(strings.Repeat("a", profiles.MaxName+1))
	tab.Tap("faces", "face/9", "save")
	if got := tab.child("Ann-May d'Arc"); got.Class != "2b" || tab.child("A"+strings.Repeat("a", profiles.MaxName-1)).Face != 9 {
		t.Errorf("stored %+v", tab.children())
	}
}

func TestAProfileIsEditedArchivedJoinedAndDeleted(t *testing.T) {
	tab := newTablet(t)
	tab.answer(tab.add(profiles.Child{Name: "A", Class: "1a"}), 1, 13)
	tab.answer(tab.add(profiles.Child{Name: "B", Class: "1b"}), 1, 13, 13)
	tab.add(profiles.Child{Name: "C", Class: "1b"})
	tab.walkIn()
	tab.Tap("child/0", "tab/profile", "details", "name")
	tab.Type("x")
	tab.Tap("face/7", "class")
	tab.tapOn("1b")
	tab.Tap("save", "help", "option/3", "page/next", "archive")
	help := tutor.FixedRung{Fixed: true, Rung: 2}
	if got := tab.child("Ax"); got.Face != 7 || got.Class != "1b" || !got.Archived || got.Guidance.Help != help {
		t.Fatalf("stored %+v", got)
	}
	tab.Tap("back", "group")
	tab.tapOn("Archived")
	tab.Tap("child/0", "tab/profile", "bring-back", "back", "whole-class")
	tab.wants("3 children", "Not the same for all")

	tab.Tap("back", "child/0", "tab/profile", "page/next", "join", "option/0", "confirm", "tab/overview")
	tab.wants("Ax", "3 of 3")
	tab.Tap("tab/profile", "delete", "cancel")
	if len(tab.children()) != 2 {
		t.Fatalf("after a join and a change of mind there are %+v", tab.children())
	}
	tab.Tap("delete", "confirm")
	if left := tab.children(); len(left) != 1 || left[0].Name != "C" || tab.Reads("Ax") {
		t.Errorf("after deleting there are %+v, and the screen reads %s", left, tab.text())
	}
}

func TestAJoinOffersTheSameGivenNameFirst(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Another"})
	tab.add(profiles.Child{Name: "sample"})
	tab.add(profiles.Child{Name: "Sample Child", Class: "1a"})
	tab.walkIn()
	tab.Tap("child/2", "tab/profile", "page/next", "join", "option/0", "confirm")
	tab.child("Sample Child")
	if tab.child("Another"); len(tab.children()) != 2 {
		t.Errorf("there are %+v", tab.children())
	}
}

func TestAnUnknownCodePageIsChosenByItsNames(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.importList("Egl\xeb\nR\xfbta\n")
	tab.look("encoding")
	tab.tapOn("Eglė")
	tab.Tap("confirm", "ok")
	tab.child("Rūta")
	tab.importList("Name,Role\nEglė,student\nSample Teacher,teacher\n")
	tab.wants("New: 0. Already here: 1. Left out: 1.", "Staff Sample Teacher")
	tab.look("import-again")
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.importList("%PDF-1.7\n\x00\x01")
	tab.wants("This kind of file cannot be read")
	tab.Tap("ok", "restore")
	tab.wants("not a Beaver Gang backup")
	tab.Tap("ok", "backup")
	tab.wants("/home/teacher/Documents/beaver-gang-2026-03-13.backup")
	tab.saveError = &os.PathError{Op: "write", Err: syscall.ENOSPC}
	tab.Tap("ok", "backup")
	tab.wants("The storage is full")
	tab.picked = tab.saved[:len(tab.saved)-4]
	tab.Tap("ok", "restore")
	tab.wants("cut short")
}

func TestSettingsAreStoredAndThenApplied(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Class: "1a"})
	tab.add(profiles.Child{Class: "1b"})
	tab.walkIn()
	tab.Tap("tab/settings", "language", "option/1", "pace", "option/0", "motion", "liberties", "may-add", "back", "kiosk",
		"classes-shown", "option/0", "option/1", "option/0", "close",
		"sound", "louder", "louder", "louder", "louder", "quieter", "speech", "close", "quit")
	stored, err := tab.store.Settings()
	must(t, err)
	want := fmt.Sprintf("%+v", profiles.Settings{
		Language: "en", Pace: profiles.PaceSlow, ReducedMotion: true, Kiosk: true,
		NoNewChildren: true, NoSpeech: true, Volume: 90, HiddenClasses: []string{"1b"},
	})
	if fmt.Sprintf("%+v", stored) != want || fmt.Sprintf("%+v", tab.applied) != want || !tab.quit {
		t.Errorf("stored %+v\napplied %+v\nwant %s\nquit: %v", stored, tab.applied, want, tab.quit)
	}
}

func TestDamageIsToldUntilItIsAcknowledged(t *testing.T) {
	dir := t.TempDir()
	before := tabletAt(t, dir)
	before.add(profiles.Child{Name: "Sample"})
	must(t, before.store.Maintain(today))
	must(t, before.store.Close())
	must(t, os.Truncate(filepath.Join(dir, "profiles.db"), 0))

	tab := tabletAt(t, dir)
	tab.walkIn()
	tab.wants("Play is missing from")
	tab.look("damage")
	tab.Tap("close")
	tab.walkIn()
	tab.Tap("ok")
	if tab.walkIn(); tab.Reads("Play is missing") {
		t.Error("the notice came back")
	}
}
