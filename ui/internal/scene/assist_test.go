package scene

import (
	"testing"

	"beaver-gang/locales"
)

func TestAHostsFieldIsFilledByTheRulesForTyping(t *testing.T) {
	s, name := New(1280, 800, locales.For(locales.English)), "old"
	s.Field("name", At(0, 0, 400, 80), &name, 5, "Name")
	for typed, want := range map[string]string{"Zoë": "Zoë", "  A\tn\nn": "Ann", "Žemyna": "Žemyn", "": ""} {
		if s.Fill("name", typed); name != want {
			t.Errorf("%q became %q, want %q", typed, name, want)
		}
	}
}

func TestAHostsFocusIsTheKeyboardsAndEditsAField(t *testing.T) {
	s, name, taps := New(1280, 800, locales.For(locales.English)), "", 0
	s.Field("name", At(0, 0, 400, 80), &name, 5, "Name")
	s.OnTap("done", At(0, 100, 400, 80), AsButton("Done"), func() { taps++ })
	var in Input
	if in.Focus(s, "name"); !in.Typing() || in.Focused() != "name" {
		t.Error("the field is not being edited")
	}
	in.Focus(s, "done")
	if in.Press(s, KeyEnter); in.Typing() || taps != 1 {
		t.Errorf("typing is %v after %d taps", in.Typing(), taps)
	}
}

func TestATargetIsActivatedByNameWhateverLiesOverIt(t *testing.T) {
	s, tapped := New(1280, 800, locales.For(locales.English)), TargetID("")
	for _, id := range []TargetID{"under", "over"} {
		s.OnTap(id, At(0, 0, 100, 100), AsButton(string(id)), func() { tapped += id })
	}
	var in Input
	in.Activate(s, "gone")
	if in.Activate(s, "under"); tapped != "under" {
		t.Errorf("tapped %q", tapped)
	}
}
