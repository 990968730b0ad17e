package ui

import (
	"bytes"
	"testing"

	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestCuttingOutWhatIsHiddenChangesNoPixel(t *testing.T) {
	twin, cuts := newTwin(t), 0
	for _, taps := range [][]scene.TargetID{{"guest"}, {"practise"}, {"back", "play"}, {"start"}} {
		twin.tap(taps...)
		s := *twin.rest()
		for i, sprite := range s.Sprites { // on whole pixels, as Fyne puts them
			s.Sprites[i].Rect = scene.At(float32(int(sprite.X)), float32(int(sprite.Y)), float32(int(sprite.W)), float32(int(sprite.H)))
			s.Sprites[i].Radius = float32(int(sprite.Radius))
		}
		whole, cut := s, s
		cut.Sprites = withoutHidden(s.Sprites)
		if cuts += len(cut.Sprites) - len(whole.Sprites); !bytes.Equal(scenetest.Paint(&whole).Pix, scenetest.Paint(&cut).Pix) {
			t.Errorf("the screen after %v looks different", taps)
		}
	}
	if cuts == 0 {
		t.Error("nothing was cut out")
	}
}

func TestThePondUnderAPanelIsNotPainted(t *testing.T) {
	s := scene.New(1280, 800, nil)
	s.Box(s.Bounds(), 0, scene.Pond)
	s.Box(s.Bounds().Inset(40), 30, scene.Paper)
	var painted float32
	for _, piece := range withoutHidden(s.Sprites) {
		painted += piece.W * piece.H
	}
	if painted > 1.1*1280*800 {
		t.Errorf("%.0f pixels are painted", painted)
	}
}
