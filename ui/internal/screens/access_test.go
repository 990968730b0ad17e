package screens

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// withAccess enrols a child for each of the settings.
func withAccess(tb testing.TB, settings ...profiles.Access) (*tablet, []profiles.Child) {
	tb.Helper()
	tab, children := newTablet(tb), sample(len(settings))
	for i := range children {
		children[i].Access = settings[i]
	}
	return tab, tab.enrol(children...)
}

func (t *tablet) typedSoFar() string { return t.app.screen.(*practice).Frame().Question.Typed }

func TestAChildsOwnSettingsStandOverTheDevicesAndEndWithTheSitting(t *testing.T) {
	own := profiles.Access{Pace: profiles.OwnSlow, Motion: profiles.On, Speech: profiles.On, NoEffects: true}
	tab, _ := withAccess(t, own, profiles.Access{})
	tab.set(func(s *profiles.Settings) { s.Pace, s.ReducedMotion, s.NoSpeech = profiles.PaceFast, true, true })
	for i, want := range []struct {
		second             time.Duration
		calm, said, played bool
	}{{2 * time.Second, false, true, false}, {6 * time.Second, true, false, true}} {
		tab.ears = ears{}
		tab.tap(scene.Nth("child", i), "practise")
		got := want
		got.second, got.calm = tab.app.paced(3*time.Second), tab.app.shown.Calm
		if got.said, got.played = len(tab.ears.said) > 0, len(tab.ears.played) > 0; got != want {
			t.Errorf("child %d has %+v, not %+v", i, got, want)
		}
		tab.wait(time.Hour)
		tab.rest()
	}
}

func TestATableGoesAtItsSlowestChildsPaceWithTheKeypadOnTheAddersSide(t *testing.T) {
	tab, children := withAccess(t,
		profiles.Access{Pace: profiles.OwnFast},
		profiles.Access{Pace: profiles.OwnSlow, Motion: profiles.Off, HighContrast: true, KeypadLeft: true})
	tab.setUp(children, 0)
	tab.shorten(1)
	tab.tap("start")
	onLeft := map[string]bool{}
	tab.watch = func(s *scene.Scene) {
		if in := tab.app.access(); in.pace != profiles.PaceSlow || !s.Calm || !in.highContrast {
			t.Fatalf("the table has %+v", in)
		}
		if key, ok := s.Find("key/5"); ok {
			onLeft[children[tab.table().Sums().Seat-1].Name] = key.X < s.W/2
		}
	}
	tab.playTo(newSimulated(1), flow.AtSheet)
	if len(onLeft) != 2 || onLeft["Ana"] || !onLeft["Ben"] {
		t.Errorf("the keypad was on the left: %v", onLeft)
	}
}

func TestAQuickRepeatIsIgnoredAndADoubleDigitCanStillBeTyped(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		ignore bool
		after  []time.Duration // the first 9, another is tapped after each
		want   string
	}{
		"a double tap, for any child": {false, []time.Duration{200 * ms}, "99"},
		"a double tap":                {true, []time.Duration{200 * ms}, "9"},
		"a slow double tap":           {true, []time.Duration{700 * ms}, "9"},
		"a long shake":                {true, []time.Duration{250 * ms, 250 * ms, 250 * ms, 250 * ms, 250 * ms}, "9"},
		"two taps a second apart":     {true, []time.Duration{time.Second}, "99"},
		"two double taps":             {true, []time.Duration{150 * ms, time.Second, 150 * ms}, "99"},
		"a child who keeps trying":    {true, []time.Duration{500 * ms, 500 * ms}, "99"},
	} {
		tab, _ := withAccess(t, profiles.Access{IgnoreRepeats: c.ignore})
		tab.tap("child/0", "practise")
		for way, nine := range map[string]func(){"finger": func() { tab.touch("key/9") }, "keyboard": func() { tab.app.Press('9') }} {
			for _, pause := range append([]time.Duration{2 * time.Second}, c.after...) {
				tab.wait(pause)
				nine()
			}
			if got := tab.typedSoFar(); got != c.want {
				t.Errorf("%s by %s types %q, not %q", name, way, got, c.want)
			}
			for tab.typedSoFar() != "" {
				tab.tap("key/erase")
			}
		}
	}
}

func TestAChildWhoNeedsLongerIsWaitedForAQuarterOfAnHour(t *testing.T) {
	for _, own := range []profiles.Access{{LongIdle: true}, {Switches: profiles.TwoSwitches}} {
		tab, _ := withAccess(t, own)
		tab.tap("child/0")
		if tab.wait(14 * time.Minute); tab.app.atWho() {
			t.Errorf("%+v is sent away early", own)
		}
		if tab.wait(time.Minute); !tab.app.atWho() {
			t.Errorf("%+v is waited for without end", own)
		}
	}
}

func TestStrayTapsCostNoLogsToAChildWithATremorOrSwitches(t *testing.T) {
	t.Parallel()
	for own, trusted := range map[profiles.Access]bool{{}: false, {IgnoreRepeats: true}: true, {Switches: profiles.TwoSwitches}: true} {
		tab, children := withAccess(t, own)
		tab.tap("child/0")
		tab.practise(tapsAtRandom(time.Second), rand.New(rand.NewPCG(1, 1)))
		if logs := tab.storedLogs(children[0]); (logs == logsForRun) != trusted {
			t.Errorf("%+v earns %d logs", own, logs)
		}
	}
}

func TestTheFacesAreInHighContrastOnlyWhereEveryChildNeedsIt(t *testing.T) {
	needs := profiles.Access{HighContrast: true}
	if tab, _ := withAccess(t, needs); showsPicture(tab.app.shown, "lily-pad") {
		t.Error("an only child has to find their face on the pond")
	}
	if tab, _ := withAccess(t, needs, profiles.Access{}); !showsPicture(tab.app.shown, "lily-pad") {
		t.Error("one child's setting is the whole class's")
	}
}

func TestLargerTextCostsANameNothing(t *testing.T) {
	tab, class := newTablet(t), longNames()[:30]
	class[0].Name, class[1].Name = "Marta Kowalska", "Marta Lis"
	class[0].Access.LargeText = true
	tab.enrol(class...)
	tab.mustRead("Marta K.")
}

func TestARepeatOnTheirOwnFaceTapsNothingAtHome(t *testing.T) {
	tab, _ := withAccess(t, profiles.Access{IgnoreRepeats: true})
	face := tab.centre("child/0")
	for range 2 {
		tab.wait(700 * time.Millisecond)
		tab.app.Tap(face.X, face.Y)
		tab.rest()
		if under, _ := tab.app.shown.Under(face); !strings.HasPrefix(string(under.ID), "stone/") {
			t.Fatalf("%q lies where the face was, on a %T", under.ID, tab.app.screen)
		}
	}
}
