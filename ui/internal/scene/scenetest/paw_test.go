package scenetest

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func TestAPawOverACounterACardOrAWordIsAFault(t *testing.T) {
	r := scene.At(300, 300, 60, 60)
	for want, draw := range map[string]func(*scene.Scene){
		"a counter": func(s *scene.Scene) { s.Disc(r, scene.Berry) },
		"card-7":    func(s *scene.Scene) { s.Picture(art.Card(rules.Number(7)), r) },
		`"12"`:      func(s *scene.Scene) { s.Text("12", r, scene.Strong(32, scene.Bark)) },
	} {
		s := scene.New(1280, 800, locales.For(locales.English))
		draw(s)
		s.Picture(art.Paw, r.Scale(2))
		s.Pointed = "it"
		if got := Faults(s); !slices.Equal(got, []string{"the paw at it covers " + want}) {
			t.Errorf("over %s the faults are %q", want, got)
		}
	}
}

func TestThePawPointsAtEachDotOfATenFrameAndHidesNoneEvenAsItBobs(t *testing.T) {
	for i := range 20 {
		s := scene.New(1280, 800, locales.For(locales.English))
		s.Pulse = float32(i / 10)
		for n, cell := range scene.At(300, 300, 330, 132).Grid(5, 2, 0) {
			s.Disc(cell.Scale(0.85), scene.Berry)
			s.OnTap(scene.Nth("dot", n), cell, scene.AsButton("Dot"), func() {})
		}
		if s.Paw(scene.Nth("dot", i%10)); s.Pointed == "" || len(Faults(s)) > 0 {
			t.Errorf("at dot %d: %q", i%10+1, Faults(s))
		}
	}
}
