package corner

import (
	"fmt"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene/scenetest"
)

// lookInGerman is look, with pictures in the language of the longest words too.
func (tab *tablet) lookInGerman(name string) {
	tab.t.Helper()
	tab.look(name)
	scenetest.Shot(tab.t, name+"-wide-de", scenetest.Draw(tab.corner, scenetest.Size{W: 1280, H: 768}, locales.Tag("de")))
	scenetest.Shot(tab.t, name+"-tall-de", scenetest.Draw(tab.corner, scenetest.Size{W: 768, H: 1280}, locales.Tag("de")))
}

func (tab *tablet) enrol(class string, names ...string) {
	var entries []profiles.Entry
	for _, name := range names {
		entries = append(entries, profiles.Entry{Name: name, Class: class})
	}
	_, err := tab.store.Import(entries)
	must(tab.t, err)
}

func (tab *tablet) wantsChildren(want int) {
	tab.t.Helper()
	if got := len(tab.children()); got != want {
		tab.t.Fatalf("there are %d children, want %d", got, want)
	}
}

func TestARestoreJoinsTheTickedDoublesAndCanBeUndone(t *testing.T) {
	names := []string{longName}
	for i := range 26 {
		names = append(names, fmt.Sprintf("Sample %c%s", 'A'+i, strings.Repeat("a", i%7)))
	}
	tab, other := newTablet(t), newTablet(t)
	tab.enrol("", names...)
	tab.enrol("3A", "Emma")
	other.enrol("1B", append(names, "Emma")...)
	other.walkIn()
	other.Tap("tab/files", "backup")

	tab.walkIn()
	tab.picked = other.saved
	tab.Tap("tab/files", "restore")
	tab.wants("New here: 1.", "Restore and join 27", "You can undo this")
	tab.Tap("double/1")
	tab.wants("New here: 2.", "Restore and join 26")
	tab.lookInGerman("doubles")
	tab.wantsChildren(28)
	tab.Tap("confirm")
	tab.wants("Doubles joined: 26.")
	tab.lookInGerman("doubles-joined")
	tab.wantsChildren(30)

	tab.walkIn()
	tab.Tap("tab/files")
	tab.lookInGerman("files-undo")
	tab.Tap("undo-restore")
	tab.look("undo-sure")
	tab.Tap("confirm", "ok")
	if tab.wantsChildren(28); tab.child(longName).Class != "" || tab.Has("undo-restore") {
		t.Errorf("the undo left %+v, and the screen reads %s", tab.child(longName), tab.text())
	}
	tab.Tap("restore", "all", "confirm")
	tab.wantsChildren(28)
	tab.Tap("undo", "ok", "restore", "all", "all", "confirm")
	tab.wantsChildren(56)
}
