package corner

import (
	"testing"

	"beaver-gang/profiles"
)

func (tab *tablet) wantsFaces(want map[string]profiles.Face) {
	tab.t.Helper()
	for name, face := range want {
		if got := tab.child(name).Face; got != face {
			tab.t.Errorf("%s has face %d, want %d", name, got, face)
		}
	}
}

func TestAChildWhoMovesGivesUpATakenFace(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Mover", Class: "1a", Face: 4})
	tab.add(profiles.Child{Name: "Stayer", Class: "1b", Face: 4})
	tab.walkIn()
	tab.Tap("child/0", "tab/profile", "details", "class", "option/2", "class", "option/1", "save")
	if tab.wantsFaces(map[string]profiles.Face{"Mover": 4}); tab.Reads("New faces") {
		t.Error("a change of mind is told as a new face")
	}
	tab.Tap("details", "class", "option/2", "save")
	tab.wants("New faces")
	tab.wantsFaces(map[string]profiles.Face{"Mover": 5, "Stayer": 4})
}

func TestAClassThatMovesChangesOnlyTheFacesThatClash(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Clash", Class: "1a", Face: 4})
	tab.add(profiles.Child{Name: "Keeper", Class: "1a", Face: 5})
	tab.add(profiles.Child{Name: "Stayer", Class: "1b", Face: 4})
	tab.add(profiles.Child{Name: "Other", Class: "1c", Face: 6})
	tab.walkIn()
	if tab.Tap("whole-class"); tab.Has("move") {
		t.Error("three classes can be poured into one")
	}
	tab.Tap("back", "group", "option/1", "whole-class", "move", "option/2")
	tab.wants("their new one. Clash")
	tab.wantsFaces(map[string]profiles.Face{"Clash": 6, "Keeper": 5, "Stayer": 4})
	if tab.Tap("close"); !tab.Reads("Stayer") || tab.Reads("Other") {
		t.Errorf("the list did not follow the class: %s", tab.text())
	}
}

func TestAChildBackFromTheArchiveGivesUpATakenFace(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Away", Face: 35, Archived: true})
	tab.add(profiles.Child{Name: "Here", Face: 35})
	tab.add(profiles.Child{Name: "Twin", Face: 35})
	tab.walkIn()
	tab.Tap("whole-class", "within", "option/1", "back", "group")
	tab.tapOn("Archived")
	tab.Tap("whole-class", "bring-back")
	tab.wantsFaces(map[string]profiles.Face{"Away": 0, "Here": 35, "Twin": 35})
}

func TestFacesAreSharedEvenlyInAClassOfMoreThan36(t *testing.T) {
	tab := newTablet(t)
	for face := range profiles.Face(30) {
		tab.add(profiles.Child{Name: longName, Class: "1a", Face: face})
		tab.add(profiles.Child{Class: "1b", Face: face})
	}
	tab.walkIn()
	tab.Tap("group", "option/1", "whole-class", "move", "option/2")
	tab.look("new-faces")
	for face, count := range tab.corner.records.roster.faceCounts("1b", "") {
		if count < 1 || count > 2 {
			t.Errorf("%d of 60 children have face %d", count, face)
		}
	}
}
