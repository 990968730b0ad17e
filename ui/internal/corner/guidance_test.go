package corner

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

func (tab *tablet) wantsGuidance(name string, want tutor.Guidance) {
	tab.t.Helper()
	if got := tab.child(name).Guidance; got != want {
		tab.t.Fatalf("%s has %+v, want %+v", name, got, want)
	}
}

func TestSettingsThatContradictAreStoredOnlyOnceOneGivesWay(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: longName, Guidance: tutor.Guidance{Within: 5}})
	tab.add(profiles.Child{Name: "Bo", Guidance: tutor.Guidance{Within: 20}})
	tab.walkIn()
	tab.Tap("whole-class", "focus")
	tab.tapOn("Across ten")
	tab.wants("numbers above 5", "Wolkenschwammberge")
	tab.look("conflict")
	tab.Tap("cancel")
	tab.wantsGuidance("Bo", tutor.Guidance{Within: 20})

	tab.Tap("focus")
	tab.tapOn("Across ten")
	tab.Tap("confirm")
	tab.wantsGuidance(longName, tutor.Guidance{Focus: tutor.AcrossTen})
	tab.wantsGuidance("Bo", tutor.Guidance{Within: 20, Focus: tutor.AcrossTen})

	tab.Tap("within", "option/1", "override", "confirm")
	tab.wantsGuidance("Bo", tutor.Guidance{Within: 5})
}

func TestEveryFocusCanBeMadeRoomFor(t *testing.T) {
	strict := tutor.Guidance{Within: 5, Help: tutor.FixedRung{Fixed: true, Rung: 2}}
	for _, form := range tutor.Forms() {
		strict.Off = strict.Off.With(form, true)
	}
	for _, strict.Focus = range tutor.Syllabus() {
		if got := makeRoomForFocus(strict); len(got.Conflicts()) > 0 || got.Focus != strict.Focus {
			t.Errorf("for %s the settings became %+v", strict.Focus, got)
		}
	}
}

func TestAStoredContradictionIsShown(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Guidance: tutor.Guidance{Within: 5, Focus: tutor.AcrossTen}})
	tab.walkIn()
	tab.Tap("tab/profile")
	tab.wants("Two settings disagree")
	tab.look("stored-conflict")
}

func TestFormsAndStoriesAreSwitchedOffAndOn(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava"})
	tab.walkIn()
	kind := func(form tutor.Form) scene.TargetID { return scene.TargetID("kind/" + form) }
	tab.Tap("tab/profile", "forms", kind(tutor.Balance), kind(tutor.TakeAway), "stories", kind(tutor.Balance), "close")
	tab.wantsGuidance("Ava", tutor.Guidance{Off: tutor.FormSet(0).With(tutor.TakeAway, true), NoStories: true})
	tab.wants("Switched off: 2")
	tab.Tap("focus")
	tab.tapOn("Taking away within 10")
	tab.wants("switched off")
	tab.Tap("confirm")
	tab.wantsGuidance("Ava", tutor.Guidance{Focus: tutor.TakingWithinTen, NoStories: true})
}

func TestTheCheckIsStartedFollowedAndCalledOff(t *testing.T) {
	tab := newTablet(t)
	ava := tab.add(profiles.Child{Name: "Ava"})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.Tap("tab/class", "check", "start")
	tab.wants("Done: 0 of 2")
	request := tab.child("Bo").Guidance.Check
	done := tutor.CheckEnd{Stamp: tutor.Stamp{ID: tutor.NewID(), At: today}, Request: request, Asked: 17, Score: 12}
	must(t, tab.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{ava.ID: {Checks: []tutor.CheckEnd{done}}}}))

	tab.walkIn()
	tab.Tap("whole-class", "check")
	tab.wants("Done: 1 of 2", "12 of 20 Ava", "Still to do Bo")
	tab.look("check-half-done")
	tab.Tap("call-off")
	tab.wantsGuidance("Bo", tutor.Guidance{})
	tab.wants("12 of 20 Ava", "None yet Bo")
}

func TestAClassOfThirtyFitsOneScreenAndSorts(t *testing.T) {
	tab := newTablet(t)
	for i := range 30 {
		if child := tab.add(profiles.Child{Name: fmt.Sprintf("N%02d", i)}); i == 3 || i == 7 {
			tab.answer(child, 1, slices.Repeat([]int{13}, i)...)
		}
	}
	tab.walkIn()
	tab.Tap("tab/class")
	if !tab.Has("child/29") || tab.Has("page/next") {
		t.Error("the class takes more than a screen")
	}
	for _, want := range []string{"N28 N29 N03 N07", "N07 N03 N29 N28"} {
		tab.Tap("sort/answers/0")
		names := slices.DeleteFunc(strings.Fields(tab.text()), func(word string) bool { return len(word) != 3 || word[0] != 'N' })
		if got := strings.Join(names, " "); !strings.Contains(got, want) {
			t.Errorf("the order is %s, want %s in it", got, want)
		}
	}
}

func TestAFamilyOpensOnEachChildsWeek(t *testing.T) {
	tab := newTablet(t)
	ava := tab.add(profiles.Child{Name: "Ava"})
	tab.answer(ava, 2, 13, 12, 13)
	tab.answer(ava, 9, 13)
	for range family - 1 {
		tab.add(profiles.Child{Name: longName, Class: "1a"})
	}
	tab.walkIn()
	tab.wants("Last 7 days: 3 answers", "Last 7 days: No answers", "Next step: ")
	tab.look("family")
}

func TestAVoiceIsHeardAsItIsChosen(t *testing.T) {
	tab := newTablet(t)
	tab.voices = []cue.Engine{"espeak-ng"}
	tab.walkIn()
	if tab.Tap("tab/settings", "sound"); tab.Has("voice/0") {
		t.Error("one voice is offered as a choice")
	}
	tab.voices = append(tab.voices, "pico", "rhvoice")
	tab.Tap("close", "sound", "voice/2", "voice/1")
	tab.look("voices")
	stored, err := tab.store.Settings()
	if must(t, err); stored.Voice != "pico" || !slices.Equal(tab.heard, []string{"rhvoice", "pico"}) {
		t.Errorf("%q is stored, after hearing %q", stored.Voice, tab.heard)
	}
}
