package screens

import (
	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

func (v scenery) drawTable() {
	lay := seat(v.Scene, v.Setup, v.Front)
	if v.WasFront != v.Front {
		for i, was := range seat(v.Scene, v.Setup, v.WasFront).seats {
			lay.seats[i] = was.toward(lay.seats[i], v.eased())
		}
	}
	v.Pond(lay.shore)
	_, inLesson := v.table.Lesson()
	if !inLesson {
		v.drawRounds()
	}
	for i, place := range lay.seats {
		v.drawSeat(rules.Seat(i+1), place)
	}
	v.drawPiles(lay)
	if inLesson {
		v.Picture(v.guideMood(), lay.guide)
	}
	if v.Stage != flow.AtTable {
		return // what lies over the table has its own words and buttons
	}
	v.speak(lay.bubble)
	v.button(flow.KnockButton, lay.knock, art.Knock)
	v.button(flow.Onward, lay.onward, art.GoOn)
	v.button(flow.HintButton, lay.hint, art.Think)
	v.button(flow.CoachButton, lay.coach, art.Bulb)
	v.News = v.flightNews()
	for i, flight := range v.Flights {
		v.drawFlight(flight, lay, i)
	}
	if v.Knocking {
		v.drawKnock(lay)
	}
	if v.Cheering.On != flow.Nothing {
		v.Outline(lay.spot(v.Cheering).Inset(-10), 26, 8, scene.Sun)
		drawSparkles(v.Scene, lay.spot(v.Cheering).Inset(-16), v.eased())
	}
}

func (v scenery) guideMood() art.Picture {
	switch {
	case v.Cheering.On != flow.Nothing:
		return art.GuideCheering
	case len(v.Choices) > 0 && v.Frame.Paw.On == flow.Nothing:
		return art.GuideThinking // along with the pupil
	}
	return art.GuideHappy
}

// eased is how far things have moved. With reduced motion they jump, half way through.
func (v scenery) eased() float32 {
	if v.Calm {
		return float32(int(v.Part + 0.5))
	}
	return scene.Ease(v.Part)
}

func (v scenery) drawRounds() {
	rounds := v.Setup.Length()
	strip := scene.Around(v.W/2, 28, float32(rounds)*32+16, 38)
	v.Box(strip, scene.Round, scene.Alpha(scene.DeepPond, 0.85))
	v.Describe(strip, v.Say("label.round", locales.Number("round", v.Round), locales.Number("rounds", rounds)))
	for i, dot := range strip.Row(rounds, 22, 22, 10) {
		if i < v.Round {
			v.Disc(dot, scene.Sun)
		} else {
			v.Outline(dot, scene.Round, 3, scene.Paper)
		}
	}
}

func (v scenery) drawSeat(seat rules.Seat, at seatLayout) {
	player, hand := v.players[seat-1], flow.Tap{On: flow.WholeHand, Place: rules.Place{Seat: seat}}
	if v.glows(hand) {
		v.Glow(at.plate, 24)
	}
	style := scene.Strong(32, scene.Paper)
	if seat != v.Front || v.glows(hand) {
		v.Box(at.plate, 24, scene.DeepPond)
	}
	if seat != v.Front {
		style.Size = 22
	}
	if seat != v.Front || v.Tall() {
		style.Align = scene.Left
	}
	if seat == v.Board.Turn {
		if seat != v.Front {
			v.Outline(at.plate.Inset(-3), 27, 4, scene.Paper)
		}
		v.Disc(at.face.Inset(-at.face.W/18), scene.Paper)
		v.Describe(at.face, v.Pair(v.Say("label.turn"), v.called(seat)))
	}
	v.Picture(player.Face, at.face)
	if v.WasFront == v.Front {
		v.Name(shorten(player.Name, style, at.name.W), at.name, style)
	}
	if seat == v.Board.Knocker {
		badge := scene.Around(at.face.X+at.face.W*0.16, at.face.Y+at.face.H*0.1, 50, 50)
		v.Disc(badge, scene.Sun)
		v.Picture(art.Knock, badge.Inset(5))
		v.Describe(badge, v.Pair(v.Say("label.knocker"), v.called(seat)))
	}
	v.drawHand(seat, at)
	if v.answers(hand) {
		v.onTap(hand, at.plate, scene.AsCard(v.handLabel(seat)))
		if !at.plate.Holds(at.face.Centre()) { // "who?" is answered with a face, too
			v.Glow(at.face, scene.Round)
			v.Picture(player.Face, at.face)
			v.OnTap(scene.Nth("face", int(seat)), at.face, scene.AsButton(v.called(seat)), func() { v.table.tap(hand) })
		}
	}
}

func (v scenery) drawHand(seat rules.Seat, at seatLayout) {
	spot := func(i int) flow.Tap {
		return flow.Tap{On: flow.HandCard, Place: rules.Place{Seat: seat, Slot: rules.Slot(i + 1)}}
	}
	for i, r := range at.cards { // every glow lies under every card
		if v.glows(spot(i)) {
			v.Glow(r, r.W/9)
		}
	}
	for i, r := range at.cards {
		if spot(i).Place == v.Picked {
			r = r.Move(0, -r.H/10)
			v.Box(r.Inset(-6), r.W/9+6, scene.White)
		}
		v.drawSpot(spot(i), v.Board.Hands[seat-1][i], r)
	}
}

func (v scenery) drawPiles(lay seating) {
	pile, discard, held := flow.Tap{On: flow.DrawPile}, flow.Tap{On: flow.DiscardPile}, flow.Tap{On: flow.HeldCard}
	for _, spot := range []flow.Tap{pile, discard} {
		if r := lay.spot(spot); v.glows(spot) {
			v.Glow(r, r.W/9)
		}
	}
	for depth := min(v.Board.Pile-1, 2); depth > 0; depth-- {
		v.Picture(art.Card(rules.Unseen), lay.pile.Move(-2*float32(depth), 3*float32(depth)))
	}
	v.drawSpot(pile, flow.Shown{There: v.Board.Pile > 0}, lay.pile)
	v.drawSpot(discard, v.Board.Discard, lay.discard)
	if v.Board.Held.There {
		v.Box(lay.held.Inset(-7), lay.held.W/9+7, scene.White)
		v.drawSpot(held, v.Board.Held, lay.held)
		if v.glows(discard) { // the discard pile now means "let it go"
			badge := scene.Around(lay.discard.Right()-4, lay.discard.Y+6, 60, 60)
			v.Panel(badge, scene.Round, scene.Paper)
			v.Picture(art.ArrowDown, badge.Inset(9))
		}
		if face := v.Board.Held.Face; face.IsSpecial() && v.answers(held) {
			v.Button("explain", scene.Around(lay.held.X, lay.held.Y, 64, 64), art.Question, "label.explain", func() { v.table.app.explain(face) })
		}
	}
}

// drawSpot draws a card that lies still. A special that is no move explains itself when tapped.
func (v scenery) drawSpot(spot flow.Tap, card flow.Shown, r scene.Rect) {
	if card.There {
		drawCard(v.Scene, card, r)
	} else {
		v.Outline(r, r.W/9, 3, scene.Alpha(scene.Paper, 0.4))
	}
	_, inLesson := v.table.Lesson()
	switch label := v.cardLabel(spot, card); {
	case v.answers(spot):
		v.onTap(spot, r, scene.AsCard(label))
	case v.answers(flow.Tap{On: flow.WholeHand, Place: rules.Place{Seat: spot.Place.Seat}}):
	case v.table.Busy():
		v.describeSpot(spot, r, label)
	case card.Face.IsSpecial():
		v.OnTap(targetOf(spot), r, scene.AsCard(label), func() { v.table.app.explain(card.Face) })
	case inLesson && card.There && len(v.Choices) > 0:
		v.onTap(spot, r, scene.AsCard(label)) // for a nudge
	default:
		v.describeSpot(spot, r, label)
	}
}

func (v scenery) drawKnock(lay seating) {
	rap := float32(0)
	if !v.Calm && v.Part < 0.3 {
		rap = max(scene.Hop(v.Part/0.15), scene.Hop(v.Part/0.15-1))
	}
	disc := lay.held.Sized(190, 190).Move(0, 14*rap)
	v.Panel(disc, scene.Round, scene.Sun)
	v.Picture(art.Knock, disc.Scale(0.75))
}
