package screens

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawFirstSum sets two of the child's cards side by side, large enough to count on.
func (v scenery) drawFirstSum() {
	v.Veil(scene.Alpha(scene.DeepPond, 0.96))
	room := scene.At(24, 112, v.W-48, v.H-136)
	bubble, room := room.Sized(room.W, min(room.H, 760)).CutTop(96, 20)
	v.speak(bubble)
	sum, room := room.CutTop(room.H/2, 24)
	cells, hand := sum.Row(3, 168, 168/cardAspect, 96), v.Board.Hands[v.Front-1]
	if v.ArabicDigits { // in which sums run from right to left
		slices.Reverse(cells)
	}
	for i, card := range []flow.Shown{hand[0], hand[rules.Slots-1]} {
		drawCard(v.Scene, card, cells[i])
		v.Describe(cells[i], cardWords(v.Scene, card))
		v.Text([]string{"+", "="}[i], cells[i].Toward(cells[i+1], 0.5).Sized(90, 130), scene.Strong(84, scene.Paper))
	}
	if v.Answer == rules.Unseen {
		v.Panel(cells[2], cells[2].W/9, scene.Paper)
		v.Picture(art.Question, cells[2].Scale(0.6))
		v.drawReplies(room, cells[2])
		return
	}
	total, pair := flow.Shown{There: true, Face: v.Answer}, room.Row(2, 220, 220, 40)
	drawSparkles(v.Scene, cells[2].Inset(-10), 1)
	drawCard(v.Scene, total, cells[2])
	v.Describe(cells[2], cardWords(v.Scene, total))
	v.Picture(art.GuideCheering, pair[0])
	v.button(flow.Onward, pair[1].Sized(132, 132), art.GoOn)
}
