package screens

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawRecall keeps the card in its place, since where it lies is half of the memory.
func (v scenery) drawRecall() {
	lay := v.seating()
	v.Veil(scene.Dusk)
	owner := lay.seats[v.Picked.Seat-1]
	v.Portrait(v.players[v.Picked.Seat-1], owner.face)
	for _, r := range owner.cards {
		v.Faded(art.Card(rules.Unseen), r, 0.55)
	}
	card := owner.cards[v.Picked.Slot-1].Scale(1.1)
	v.Box(card.Inset(-7), card.W/9+7, scene.White)
	shown := flow.Shown{There: true, Face: v.Answer}
	drawCard(v.Scene, shown, card)
	v.Describe(card, v.cardLabel(flow.Tap{On: flow.HandCard, Place: v.Picked}, shown))

	room := scene.At(24, 112, v.W-48, card.Y-136)
	if v.Picked.Seat != v.Near {
		room = scene.At(24, card.Bottom()+20, v.W-48, v.H-card.Bottom()-32)
	}
	bubble, room := room.Sized(room.W, min(room.H, 620)).CutTop(84, 20)
	v.speak(bubble)
	if v.Stage == flow.Recalling {
		v.Disc(card.Scale(0.66), scene.Paper)
		v.Picture(art.Question, card.Scale(0.5))
		v.drawReplies(room, card)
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

// drawReplies offers a few numbers, and perhaps "I don't know". A number is tapped, or carried onto the question mark.
func (v scenery) drawReplies(room, question scene.Rect) {
	replies, onTop := slices.Concat(v.Choices, v.Offers), func() {}
	for i, r := range room.Pack(len(replies), cardAspect, 132, 20) {
		reply := replies[i]
		if !reply.Card.IsNumber() {
			v.Panel(r, r.W/9, scene.Sand)
			v.Picture(art.GuideThinking, r.Inset(4))
			v.onTap(reply, r, scene.AsButton(v.Say("card.forgotten")))
			continue
		}
		if card := (flow.Shown{Face: reply.Card}); v.Drag.Target == targetOf(reply) {
			v.Outline(question.Inset(-10), question.W/9+10, 8, scene.Sun)
			onTop = func() { v.drawUnderFinger(card, r) }
		} else {
			v.Glow(r, r.W/9)
			drawCard(v.Scene, card, r)
		}
		v.onTap(reply, r, scene.AsButton(reply.Card.String()))
		v.Shortcut(scene.Key('0' + reply.Card.Value()))
		v.Targets[len(v.Targets)-1].Drop = func(at scene.Landing) {
			if question.Inset(-r.W / 2).Holds(r.Move(at.By.X, at.By.Y).Centre()) {
				v.table.tap(reply)
			}
		}
	}
	onTop()
}
