package ui

import (
	"image"
	"math"
	"testing"

	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestLessOverdrawLooksTheSame(t *testing.T) {
	twin := newTwin(t)
	for _, taps := range [][]scene.TargetID{{"guest"}, {"practise"}, {"back", "play"}, {"start"}} {
		twin.tap(taps...)
		twin.rest()
		for _, size := range []scenetest.Size{{W: 1280, H: 800}, {W: 601, H: 977}} {
			s := *twin.app.Draw(size.W, size.H)
			for i, sprite := range s.Sprites { // as Fyne would
				if sprite.Kind == scene.BoxSprite {
					s.Sprites[i] = onWholePixels(sprite, s.Unit)
				}
			}
			whole := scenetest.Paint(&s)
			s.Sprites = withLessOverdraw(s.Sprites, s.Unit)
			if at, differs := difference(whole, scenetest.Paint(&s)); differs {
				t.Errorf("after %v at %v, the pixel %v differs", taps, size, at)
			}
		}
		twin.draw()
	}
}

// difference overlooks an edge that is a little softer.
func difference(a, b *image.RGBA) (at image.Point, differs bool) {
	const softer = 64
	for i := range a.Pix {
		if math.Abs(float64(a.Pix[i])-float64(b.Pix[i])) > softer {
			return image.Pt(i%a.Stride/4, i/a.Stride), true
		}
	}
	return at, false
}

func TestAPanelOnThePondIsPaintedAboutOnce(t *testing.T) {
	s := scene.New(1280, 800, nil)
	s.Box(s.Bounds(), 0, scene.Pond)
	s.Box(s.Bounds().Inset(40), 30, scene.Paper)
	var all, rounded float32
	for _, piece := range withLessOverdraw(s.Sprites, 1) {
		if all += piece.W * piece.H; piece.Radius > 0 {
			rounded += piece.W * piece.H
		}
	}
	if all > 1.1*1280*800 || rounded != 4*60*60 {
		t.Errorf("%.0f pixels are painted, %.0f of them in rounded boxes", all, rounded)
	}
}
