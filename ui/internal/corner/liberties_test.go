package corner

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

func (tab *tablet) liberties() profiles.Liberties {
	liberties, err := tab.store.Liberties()
	must(tab.t, err)
	return liberties
}

func TestATeacherAllowsWhatAnImportForbade(t *testing.T) {
	tab := newTablet(t)
	for range 4 { // the most blank profiles that children can make
		tab.add(profiles.Child{})
	}
	tab.walkIn()
	tab.importList("Name\nAna\nBen\n")
	tab.Tap("confirm", "ok", "tab/settings")
	tab.lookInGerman("liberties-row")
	tab.Tap("liberties", "may-pick")
	if now := tab.liberties(); now.Add || !now.Language {
		t.Errorf("the liberties are %+v", now)
	}
	tab.Tap("may-add")
	tab.wants("Paused")
	tab.lookInGerman("liberties")
}

func TestALanguageStaysThoughTheChildHadPickedTheSame(t *testing.T) {
	tab := newTablet(t)
	ana := tab.add(profiles.Child{Name: "Ana", Language: "en"})
	tab.walkIn()
	tab.Tap("tab/profile", "language", "option/1")
	if tab.child("Ana").Language != "en" || tab.liberties().MayPickLanguage(ana.ID) {
		t.Errorf("Ana is %+v, with %+v", tab.child("Ana"), tab.liberties())
	}
}

func TestAnImportHandsOutNoFaceThatWasLeftOut(t *testing.T) {
	tab, list := newTablet(t), "Name\n"
	for i := range 30 {
		list += fmt.Sprintf("Sample %c%c\n", 'A'+i/26, 'a'+i%26)
	}
	tab.walkIn()
	tab.importList(list)
	tab.Tap("faces")
	for face := range profiles.Faces {
		if tab.Tap(scene.Nth("face", face)); face == 8 {
			tab.wants("In use: 27 of 36", "classmate’s face: 3")
			tab.lookInGerman("faces")
		}
	}
	tab.wants("In use: 8 of 36", "No more")
	tab.Tap("face/0", "face/1", "ok")
	tab.wants("classmate’s face: 20")
	tab.lookInGerman("faces-import")
	tab.Tap("confirm", "ok")
	counts := profiles.CountFaces(tab.children(), "")
	if slices.Max(counts[2:28]) != 0 || slices.Max(counts[:]) != 3 {
		t.Errorf("the faces are used %v times", counts)
	}
	tab.walkIn()
	tab.Tap("tab/settings", "liberties")
	tab.wants("In use: 10 of 36")
}

func TestCountingDrummingAndRowsOfKeysAreEasyPINs(t *testing.T) {
	for want, pins := range map[bool]string{
		true:  "1234 0000 1212 4321 1122 1221 1112 123123 112233 7890 0987 2468 97531 2580 0852 123456789 000000000000",
		false: "2718 1937 8093 735912 1243 31415 1213",
	} {
		for pin := range strings.FieldsSeq(pins) {
			if isEasyPIN(pin) != want {
				t.Errorf("%s is easy: %v", pin, !want)
			}
		}
	}
}

func TestAnEasyPINDrawsAWarningAndCanBeKept(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.Tap("tab/settings", "change-pin")
	tab.key("0000")
	tab.wants("A child could guess")
	tab.lookInGerman("easy-pin")
	tab.Tap("another")
	tab.key("1234")
	tab.Tap("keep")
	tab.key("1234")
	must(t, tab.store.CheckPIN("1234", today))
}
