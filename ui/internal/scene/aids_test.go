package scene_test

import (
	"image/color"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func drawnWith(aids scene.Aids, draw func(*scene.Scene)) *scene.Scene {
	s := scene.New(1280, 768, locales.For(locales.English))
	s.Aided(aids, func() { draw(s) })
	return s
}

func TestSentencesNamesAndNumeralsAreOverAThirdLargerWhereThereIsRoom(t *testing.T) {
	draw := func(s *scene.Scene) {
		s.Bubble(scene.At(120, 14, 1040, 84), "Take a card.")
		s.Name("Ana", scene.At(20, 200, 200, 48), scene.Strong(32, scene.Bark))
		s.Keypad(scene.At(800, 150, 410, 570), scene.Keypad{})
	}
	usual, large := scenetest.Seen(drawnWith(scene.Aids{}, draw)), scenetest.Seen(drawnWith(scene.Aids{LargeText: true}, draw))
	if len(usual) != 12 || len(large) != 12 {
		t.Fatalf("there are %d and %d lines", len(usual), len(large))
	}
	for i, line := range large {
		if line.H < usual[i].H*4/3 {
			t.Errorf("%q grows from %v to %v", line.Text, usual[i].H, line.H)
		}
	}
}

func TestInHighContrastAGlowIsAPatternEvenInGrey(t *testing.T) {
	card := scene.At(40, 40, 128, 180)
	canvas := scenetest.Paint(drawnWith(scene.Aids{HighContrast: true}, func(s *scene.Scene) { s.Glow(card, 14) }))
	changes, wasDark := 0, false
	for y := card.Y; y < card.Bottom(); y++ {
		dark := color.GrayModel.Convert(canvas.At(int(card.X)-7, int(y))).(color.Gray).Y < 100
		if dark != wasDark {
			changes, wasDark = changes+1, dark
		}
	}
	if changes < 8 {
		t.Errorf("along the card's side, light and dark change places %d times", changes)
	}
}

func TestHighContrastMendsTextOnAnyGround(t *testing.T) {
	draw := func(s *scene.Scene) {
		for i, ground := range []color.NRGBA{scene.Pond, scene.Leaf, scene.Berry, scene.Timber, scene.Sun} {
			r := scene.At(20, float32(i)*80, 200, 70)
			s.Box(r, 0, ground)
			s.Text("Ana", r, scene.Strong(32, scene.Paper))
		}
	}
	if faint := scenetest.FaintText(drawnWith(scene.Aids{}, draw), 7); len(faint) != 5 {
		t.Errorf("only %d of the lines are faint to begin with", len(faint))
	}
	if faint := scenetest.FaintText(drawnWith(scene.Aids{HighContrast: true}, draw), 7); len(faint) > 0 {
		t.Errorf("%d lines are still faint", len(faint))
	}
}
