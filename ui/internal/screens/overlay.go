package screens

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawOverlay draws what lies over the table: the curtain, or a question about a card.
func (v scenery) drawOverlay() {
	switch v.Stage {
	case flow.Curtain:
		v.drawCurtain()
	case flow.Recalling, flow.Told:
		v.drawRecall()
	case flow.Summing:
		v.drawFirstSum()
	default:
		if v.Private {
			v.Outline(v.Bounds(), 0, 8, scene.Bark)
		}
	}
}

func (v scenery) drawCurtain() {
	v.Veil(scene.Alpha(scene.DeepPond, 0.96))
	player, middle := v.players[v.Front-1], v.Bounds().Centre()
	face := scene.Around(middle.X, middle.Y+10, 260, 260)
	v.Bubble(scene.Around(middle.X, middle.Y-220, min(v.W-32, 1000), 110), v.sentence())
	v.Glow(face, scene.Round)
	v.Portrait(player, face)
	v.onTap(flow.Tap{On: flow.Onward}, face, scene.AsButton(v.Pair(v.Say("label.onward"), v.called(v.Front))))
	v.Shortcut(scene.KeyEnter)
	v.Name(player.Name, scene.Around(middle.X, face.Bottom()+76, v.W-64, 64), scene.Strong(44, scene.Paper))
	for _, side := range []float32{-1, 1} {
		v.Picture(art.GuideHiding, scene.Around(middle.X+side*min(380, v.W/2-110), middle.Y+40, 210, 210))
	}
}
