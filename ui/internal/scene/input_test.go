package scene

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
)

type drawn func(*Scene)

func (d drawn) Draw(s *Scene) { d(s) }

func draw(in *Input, screen drawn) *Scene {
	s := New(1280, 800, locales.For(locales.English))
	in.Draw(s, screen)
	return s
}

func TestWhichTapsCount(t *testing.T) {
	type tap struct {
		x     float32
		after time.Duration
	}
	const soon = 150 * time.Millisecond
	for name, c := range map[string]struct {
		taps []tap
		want []TargetID
	}{
		"a double tap is one":                     {[]tap{{50, 0}, {55, soon}}, []TargetID{"card"}},
		"so is one that slips onto its neighbour": {[]tap{{90, 0}, {110, soon}}, []TargetID{"card"}},
		"two unhurried taps are two":              {[]tap{{50, 0}, {50, time.Second}}, []TargetID{"card", "card"}},
		"quick taps far apart are two":            {[]tap{{10, 0}, {190, soon}}, []TargetID{"card", "digit"}},
		"a digit may repeat, as in 11":            {[]tap{{150, 0}, {150, soon}}, []TargetID{"digit", "digit"}},
		"but not by a bounce":                     {[]tap{{150, 0}, {150, soon / 3}}, []TargetID{"digit"}},
		"a near miss is forgiven":                 {[]tap{{206, 0}, {260, time.Second}}, []TargetID{"digit"}},
		"a clock set back blocks nothing":         {[]tap{{50, 0}, {50, -time.Hour}}, []TargetID{"card", "card"}},
	} {
		var in Input
		var got []TargetID
		s := draw(&in, func(s *Scene) {
			s.OnTap("card", At(0, 0, 100, 100), AsButton("Tap"), func() { got = append(got, "card") })
			s.OnTap("digit", At(100, 0, 100, 100), AsButton("Tap"), func() { got = append(got, "digit") })
			s.Repeats()
		})
		now := time.Unix(1e9, 0)
		for _, tap := range c.taps {
			now = now.Add(tap.after)
			in.Tap(s, Point{tap.x, 50}, now)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestArrowsMoveTheFocusAndEnterTapsIt(t *testing.T) {
	var in Input
	typed := -1
	s := draw(&in, func(s *Scene) { s.Keypad(s.Bounds(), Keypad{Digit: func(digit int) { typed = digit }}) })
	for _, key := range []Key{KeyTab, KeyDown, KeyDown, KeyRight, KeyRight, KeyRight, KeyUp, KeyLeft, KeyEnter} {
		in.Press(s, key)
	}
	if typed != 5 {
		t.Errorf("it typed %d", typed)
	}
}

func TestAFieldTakesLettersUpToItsLimit(t *testing.T) {
	var in Input
	name := ""
	s := draw(&in, func(s *Scene) { s.Field("name", At(0, 0, 400, 80), &name, 4, "") })
	for _, key := range append([]Key(" Ż\tó\x00łwik"), KeyErase) {
		in.Press(s, key)
	}
	if name != "Żół" {
		t.Errorf("the name is %q", name)
	}
}

func TestTextWrapsThenShrinksAndIsCutOnlyWithBlame(t *testing.T) {
	for _, c := range []struct {
		box            Rect
		lines, clipped int
		shrunk         bool
	}{{At(0, 0, 900, 50), 1, 0, false}, {At(0, 0, 300, 90), 2, 0, false}, {At(0, 0, 380, 40), 1, 0, true}, {At(0, 0, 150, 30), 1, 1, true}} {
		s := New(1280, 800, nil)
		s.Text("Take the 2, or draw a card.", c.box, Strong(32, Bark))
		last := s.Sprites[len(s.Sprites)-1]
		if len(s.Sprites) != c.lines || len(s.Clipped) != c.clipped || (last.H < 32) != c.shrunk ||
			last.W > c.box.W || strings.HasSuffix(last.Text, "…") != (c.clipped > 0) {
			t.Errorf("in %v: %+v", c.box, s.Sprites)
		}
	}
}
