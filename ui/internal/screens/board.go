package screens

import (
	"cmp"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

func (v scenery) drawTable() {
	lay := v.seating()
	v.Pond(lay.shore)
	_, inLesson := v.table.Lesson()
	puzzle, inPuzzle := v.table.Puzzle()
	if !inLesson && !inPuzzle {
		v.drawRounds()
	}
	for i, place := range lay.seats {
		v.drawSeat(rules.Seat(i+1), place)
	}
	v.drawTraces(lay)
	if v.Holder != 0 { // the middle is free, and shows whose turn it is
		v.Disc(lay.middle.Scale(0.94), scene.Paper)
		v.Portrait(v.players[v.Holder-1], lay.middle.Scale(0.86))
	}
	v.drawPiles(lay)
	if inPuzzle {
		v.drawPuzzle(puzzle, lay)
	}
	if inLesson {
		v.Picture(v.guideMood(), lay.guide)
	}
	if v.Stage != flow.AtTable {
		return // what lies over the table has its own words and buttons
	}
	if v.answers(flow.Tap{On: flow.Onward}) {
		lay.bubble = lay.betweenButtons
	}
	v.speak(lay.bubble)
	v.button(flow.KnockButton, lay.knock, art.Knock)
	v.button(flow.Onward, lay.onward, art.GoOn)
	v.button(flow.HintButton, lay.hint, art.Think)
	v.button(flow.CoachButton, lay.coach, art.Bulb)
	v.News = cmp.Or(v.flightNews(), v.pokeNews())
	for i, flight := range v.Flights {
		v.drawFlight(flight, lay, i)
	}
	v.drawGlances(lay)
	v.drawCarried()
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
	if seat != v.Near || v.glows(hand) {
		v.Box(at.plate, 24, scene.DeepPond)
	}
	if seat != v.Near {
		style.Size = 22
	}
	if seat != v.Near || v.Tall() {
		style.Align = scene.Left
	}
	if seat == v.Board.Turn {
		if seat != v.Near || v.table.shared() {
			v.Box(at.plate, 24, scene.Alpha(scene.Paper, 0.16))
			v.Outline(at.plate.Inset(-5), 29, 6, scene.Paper)
		}
		v.Disc(at.face.Inset(-at.face.W/18), scene.Paper)
		v.Describe(at.face, v.Pair(v.Say("label.turn"), v.called(seat)))
	}
	v.drawFace(seat, at.face)
	if seat != v.Near && seat == v.Holder { // make room for the held card
		_, at.name = at.name.CutLeft(at.paw.W, 12)
	}
	v.Name(shorten(player.Name, style, at.name.W), at.name, style)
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
			v.Portrait(player, at.face)
			v.OnTap(scene.Nth("face", int(seat)), at.face, scene.AsButton(v.called(seat)), func() { v.table.tap(hand) })
			v.Ranked(scene.Unscanned)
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
		if spot(i).Place == v.Picked && spot(i) != v.Carried {
			r = r.Move(0, -r.H/10)
			v.Box(r.Inset(-6), r.W/9+6, scene.White)
		}
		v.drawSpot(spot(i), v.Board.Hands[seat-1][i], r)
	}
}

func (v scenery) drawPiles(lay seating) {
	pile, discard, held := flow.Tap{On: flow.DrawPile}, flow.Tap{On: flow.DiscardPile}, flow.Tap{On: flow.HeldCard}
	for _, spot := range []flow.Tap{pile, discard, held} {
		if r := lay.spot(spot); v.glows(spot) {
			v.Glow(r, r.W/9)
		}
	}
	for depth := min(v.Board.Pile-1, 2); depth > 0; depth-- {
		v.Picture(art.Card(rules.Unseen), lay.pile.Move(-2*float32(depth), 3*float32(depth)))
	}
	v.drawSpot(pile, flow.Shown{There: v.Board.Pile > 0}, lay.pile)
	v.drawSpot(discard, v.Board.Discard, lay.discard)
	v.drawAway(lay.away)
	if !v.Board.Held.There && !v.answers(held) {
		return
	}
	if v.Board.Held.There && v.Carried != held && !v.glows(held) {
		v.Box(lay.held.Inset(-7), lay.held.W/9+7, scene.White)
	}
	v.drawSpot(held, v.Board.Held, lay.held)
	if face := v.Board.Held.Face; face.IsSpecial() && v.Private && v.answers(held) {
		v.Button("explain", scene.Around(lay.held.X, lay.held.Y, 64, 64), art.Question, "label.explain", func() { v.table.app.explain(face) })
	}
}

// drawAway is the place to throw a drawn card. It lies faint while there is none to throw.
func (v scenery) drawAway(r scene.Rect) {
	if !v.answers(awayPlace) {
		v.Faded(art.LetGo, r.Scale(0.7), 0.6)
		return
	}
	if v.glows(awayPlace) {
		v.Glow(r, scene.Round)
	}
	v.Panel(r, scene.Round, scene.Paper)
	v.Picture(art.LetGo, r.Scale(0.78))
	v.onTap(awayPlace, r, scene.AsButton(v.Say("card.let-go")))
}

// drawSpot draws a card that lies still. A special that is no move explains itself when tapped.
func (v scenery) drawSpot(spot flow.Tap, card flow.Shown, r scene.Rect) {
	switch {
	case slices.Contains(v.Glanced, spot):
		v.Box(r, r.W/9, scene.DeepPond)
	case card.There && (spot != v.Carried || spot.On == flow.DrawPile):
		drawCard(v.Scene, card, r)
	case v.glows(spot):
		v.Box(r, r.W/9, scene.DeepPond)
	default:
		v.Outline(r, r.W/9, 3, scene.Alpha(scene.Paper, 0.4))
	}
	targets := len(v.Targets)
	if v.addSpot(spot, card, r); len(v.Targets) > targets {
		v.handle(spot)
	}
}

func (v scenery) addSpot(spot flow.Tap, card flow.Shown, r scene.Rect) {
	_, inLesson := v.table.Lesson()
	switch label := v.cardLabel(spot, card); {
	case v.answers(spot), v.Carried.On != flow.Nothing && slices.Contains(v.Movable, spot) && spot.On != flow.HeldCard:
		v.onTap(spot, r, scene.AsCard(label))
	case v.answers(flow.Tap{On: flow.WholeHand, Place: rules.Place{Seat: spot.Place.Seat}}):
	case v.table.Busy():
		v.describeSpot(spot, r, label)
	case card.Face.IsSpecial():
		v.OnTap(targetOf(spot), r, scene.AsCard(label), func() { v.table.app.explain(card.Face) })
	case inLesson && card.There && len(v.Choices) > 0:
		v.onTap(spot, r, scene.AsCard(label)) // for a nudge
	case slices.Contains(v.Movable, spot):
		v.OnTap(targetOf(spot), r, scene.AsCard(label), func() { v.Again() })
		v.Ranked(scene.Unscanned)
	default:
		v.describeSpot(spot, r, label)
	}
}

func (v scenery) drawKnock(lay seating) {
	rap := float32(0)
	if !v.Calm && v.Part < 0.3 {
		rap = max(scene.Hop(v.Part/0.15), scene.Hop(v.Part/0.15-1))
	}
	disc := lay.middle.Sized(190, 190).Move(0, 14*rap)
	v.Panel(disc, scene.Round, scene.Sun)
	v.Picture(art.Knock, disc.Scale(0.75))
}
