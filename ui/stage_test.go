package ui

import (
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func TestAMovingCardKeepsItsTexture(t *testing.T) {
	test.NewTempApp(t)
	p := newPainter()
	paintAt := func(x float32) *canvas.Image {
		s := scene.New(1280, 800, nil)
		if x > 0 {
			s.Box(s.Bounds(), 0, color.NRGBA{A: 255})
			s.Picture(art.Star, s.Bounds())
		}
		s.Stretch(art.Paw, scene.At(x, 0, 100, 100))
		p.paint(s, 1)
		return p.objects[len(p.objects)-1].(*canvas.Image)
	}
	if first, second := paintAt(0), paintAt(50); first != second || second.Position().X != 50 {
		t.Errorf("the picture was %p, and then %p at %v", first, second, second.Position())
	}
}

func TestTheWriterKeepsOrderAndFinishesBeforeItStops(t *testing.T) {
	w, release := newWriter(), make(chan struct{})
	var done []int
	for i := range 50 {
		w.add(func() { <-release; done = append(done, i) })
	}
	close(release)
	if w.stop(); len(done) != 50 || !slices.IsSorted(done) {
		t.Errorf("the jobs ran as %v", done)
	}
}
