package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"beaver-gang/ui/internal/scene"
)

func TestAForeignNameIsPaintedAgainOnlyWhenItChanges(t *testing.T) {
	test.NewTempApp(t)
	p := newPainter()
	painted := func(name string, x float32) image.Image {
		s := &scene.Scene{Unit: 1}
		s.Name(name, scene.At(x, 0, 300, 60), scene.Strong(30, scene.Bark))
		p.paint(s, 2)
		picture, ok := p.objects[len(p.objects)-1].(*canvas.Image)
		if !ok {
			t.Fatalf("%s is left to Fyne", name)
		}
		if middle := picture.Position().X + picture.Size().Width/2; middle < x+149 || middle > x+151 {
			t.Errorf("%s is centred on %g, in a box from %g", name, middle, x)
		}
		return picture.Image
	}
	if first := painted("Σοφία", 0); painted("Σοφία", 50) != first || painted("Νίκος", 50) == first {
		t.Error("moving a name painted it anew, or changing it did not")
	}
}
