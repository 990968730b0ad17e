package screens

import (
	"beaver-gang/rules"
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
	v.Picture(player.Face, face)
	v.onTap(flow.Tap{On: flow.Onward}, face, scene.AsButton(v.Pair(v.Say("label.onward"), v.called(v.Front))))
	v.Shortcut(scene.KeyEnter)
	v.Name(player.Name, scene.Around(middle.X, face.Bottom()+76, v.W-64, 64), scene.Strong(44, scene.Paper))
	for _, side := range []float32{-1, 1} {
		v.Picture(art.GuideHiding, scene.Around(middle.X+side*min(380, v.W/2-110), middle.Y+40, 210, 210))
	}
}

// drawRecall keeps the card in its place, since where it lies is half of the memory.
func (v scenery) drawRecall() {
	lay := seat(v.Scene, v.Setup, v.Front)
	v.Veil(scene.Dusk)
	owner := lay.seats[v.Picked.Seat-1]
	v.Picture(v.players[v.Picked.Seat-1].Face, owner.face)
	for _, r := range owner.cards {
		v.Faded(art.Card(rules.Unseen), r, 0.55)
	}
	card := owner.cards[v.Picked.Slot-1].Scale(1.1)
	v.Box(card.Inset(-7), card.W/9+7, scene.White)
	shown := flow.Shown{There: true, Face: v.Answer}
	drawCard(v.Scene, shown, card)
	v.Describe(card, v.cardLabel(flow.Tap{On: flow.HandCard, Place: v.Picked}, shown))

	room := scene.At(24, 112, v.W-48, card.Y-136)
	if v.Picked.Seat != v.Front {
		room = scene.At(24, card.Bottom()+20, v.W-48, v.H-card.Bottom()-32)
	}
	bubble, room := room.Sized(room.W, min(room.H, 620)).CutTop(84, 20)
	v.speak(bubble)
	if v.Stage == flow.Recalling {
		v.Disc(card.Scale(0.66), scene.Paper)
		v.Picture(art.Question, card.Scale(0.5))
		v.drawReplies(room)
		return
	}
	pair, guide := room.Row(2, 220, 220, 40), art.GuideHappy
	if v.Right {
		guide = art.GuideCheering
		drawSparkles(v.Scene, card.Inset(-10), 1)
	}
	v.Picture(guide, pair[0])
	v.button(flow.Onward, pair[1].Sized(132, 132), art.GoOn)
}

// drawReplies offers each number, "a special" and "I don't know".
func (v scenery) drawReplies(room scene.Rect) {
	replies := append(append([]flow.Tap(nil), v.Choices...), v.Offers...)
	for i, r := range room.Pack(len(replies), cardAspect, 122, 14) {
		switch card := replies[i].Card; {
		case card.IsNumber():
			drawCard(v.Scene, flow.Shown{Face: card}, r)
		case card.IsSpecial():
			v.Panel(r, r.W/9, scene.Paper)
			v.Picture(art.Special, r.Inset(8))
		default:
			v.Panel(r, r.W/9, scene.Sand)
			v.Picture(art.GuideThinking, r.Inset(4))
		}
		v.onTap(replies[i], r, scene.AsButton(replyLabel(v.Scene, replies[i].Card)))
		if card := replies[i].Card; card.IsNumber() {
			v.Shortcut(scene.Key('0' + card.Value()))
		}
	}
}
