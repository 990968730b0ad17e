package corner

import (
	"slices"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
)

func (tab *tablet) wantsAccess(name string, want profiles.Access) {
	tab.t.Helper()
	if got := tab.child(name).Access; got != want {
		tab.t.Errorf("%s has %+v, not %+v", name, got, want)
	}
}

func TestAChildsAccessIsSetOnTheirPageAndPreviewed(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava"})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	showsPaintedCard := func() bool {
		return slices.ContainsFunc(slices.Collect(tab.Scene().Pictures), func(p art.Picture) bool { _, _, is := p.Number(); return is })
	}
	tab.tour(step{"access-row", "child/0 tab/profile"}, step{"access", "access"})
	before := showsPaintedCard()
	tab.tour(step{"access-on", "large-text contrast effects pace option/1 motion option/1 speech option/2"})
	if !before || showsPaintedCard() {
		t.Error("the preview does not follow the contrast")
	}
	tab.tour(step{"access-touch", "tab/touch key/4 key/2"}, step{"access-switches", "repeats idle keypad-left switches"},
		step{"access-two-switches", "option/2"}, step{"access-touch-on", "switches option/1 scan-speed option/0"})
	tab.wants("42")
	tab.wantsAccess("Ava", profiles.Access{
		Pace: profiles.OwnSlow, Motion: profiles.Off, Speech: profiles.Off, NoEffects: true, LargeText: true, HighContrast: true,
		IgnoreRepeats: true, LongIdle: true, KeypadLeft: true, Switches: profiles.OneSwitch, ScanSpeed: profiles.ScanSlowest,
	})
	tab.wantsAccess("Bo", profiles.Access{})
}

func TestAccessIsSetForAClassWithoutTakingAChildsOwnAway(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Access: profiles.Access{Pace: profiles.OwnSlow, LargeText: true}})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.tour(step{"access-class-row", "whole-class"}, step{"access-class", "access"})
	tab.wants("Not the same for all")
	tab.Tap("effects", "pace", "option/3", "keep")
	tab.wantsAccess("Ava", profiles.Access{Pace: profiles.OwnSlow, LargeText: true, NoEffects: true})
	tab.wantsAccess("Bo", profiles.Access{Pace: profiles.OwnFast, NoEffects: true})
}

func TestTryingASettingOnAClassAndTurningItOffSparesWhoNeedsIt(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Access: profiles.Access{LargeText: true}})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.Tap("whole-class", "access", "large-text")
	tab.wantsAccess("Bo", profiles.Access{LargeText: true})
	tab.Tap("large-text", "keep")
	tab.wantsAccess("Ava", profiles.Access{LargeText: true})
	tab.wantsAccess("Bo", profiles.Access{})
}

func TestTheRowSaysWhatAChildHasSetAndWhoInAClassHas(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Access: profiles.Access{LargeText: true, KeypadLeft: true}})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.Tap("whole-class")
	tab.wants("Seeing, hearing, touch Ava")
	tab.Tap("back", "child/0", "tab/profile")
	tab.wants("Larger text, Keypad on the left")
	tab.Tap("back", "child/1", "tab/profile")
	tab.wants("Nothing set")
}
