package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// animate queues the beats that show events, and returns the board that they leave.
// It knows only the events, so it cannot show a card that they hide.
func (a *animator) animate(b Board, events []rules.Event) Board {
	dealt := false
	var redraws []rules.Redrawn
	for _, event := range events {
		a.react(event)
		switch e := event.(type) {
		case rules.Dealt:
			b, dealt = a.showDeal(Board{Discard: Shown{Face: e.Discard}}), true
		case rules.Looked:
			b = a.showLook(b, e, dealt)
		case rules.Drew:
			b = a.step(b, a.about(e.Seat, "table.beaver-draws"), cue.Deal, trip{pile, heldCard, e.Card})
		case rules.Discarded:
			b = a.step(b, a.about(e.Seat, discardPhrase(e)), cue.Flip, trip{heldCard, discards, e.Card})
		case rules.Replaced:
			b = a.showReplace(b, e)
		case rules.Swapped:
			one, other := cardAt(e.A), cardAt(e.B)
			b = a.fly(b, beat{line: a.whoseCard(e), sound: cue.Deal, lasts: aCross * 3 / 2},
				trip{one, other, rules.Unseen}, trip{other, one, rules.Unseen})
		case rules.Knocked:
			b.Knocker = e.Seat
			a.queue(beat{board: b, line: line("table.knocked"), sound: cue.Knock, lasts: aTalk + aWhile})
		case rules.Reshuffled:
			b.Pile, b.Under = e.Cards-1, Shown{}
			card := Shown{There: true}
			a.queue(beat{board: b, flights: []Flight{{From: discards, To: pile, Before: card, After: card}}, line: line("table.reshuffle"), sound: cue.Deal, lasts: aCross})
			b.Pile++
		case rules.Revealed:
			b = a.showReveal(b, e)
		case rules.Redrawn:
			redraws = withRedraw(redraws, e)
		case rules.Scored:
			b = a.showRedraws(b, redraws)
		}
		a.trace(event)
	}
	return b
}

// whoseCard says whom a swap takes a card from.
func (a *animator) whoseCard(e rules.Swapped) Line {
	if a.people() == 1 && !a.isBeaver(e.B.Seat) {
		return Line{Sentence: tutor.Say("table.swapped-yours"), Seat: e.A.Seat}
	}
	return Line{Sentence: tutor.Say("table.swapped-theirs"), Seat: e.B.Seat}
}

func (a *animator) people() (n int) {
	for i := range a.setup.Players {
		if !a.isBeaver(rules.Seat(i + 1)) {
			n++
		}
	}
	return n
}

// about is a sentence on a beaver's move. A child needs none on their own.
func (a *animator) about(s rules.Seat, phrase tutor.Phrase) Line {
	if !a.isBeaver(s) {
		return Line{}
	}
	return Line{Sentence: tutor.Say(phrase), Seat: s}
}

// step flies cards, and leaves time to hear the sentence if there is one.
func (a *animator) step(b Board, say Line, sound cue.Effect, trips ...trip) Board {
	lasts := aSlide
	if len(trips) > 1 {
		lasts = aWhile
	}
	b = a.fly(b, beat{line: say, sound: sound, lasts: lasts}, trips...)
	if say.Phrase != "" {
		a.pause(b, say, aWhile)
	}
	return b
}

func discardPhrase(e rules.Discarded) tutor.Phrase {
	switch {
	case !e.Used:
		return "table.beaver-discards"
	case e.Card == rules.Peek:
		return "table.beaver-peeks"
	case e.Card == rules.Swap:
		return "table.beaver-swaps"
	}
	return "table.beaver-twice"
}

// showDeal deals the cards of a board as they lie.
func (a *animator) showDeal(laid Board) Board {
	b := Board{Pile: len(rules.Deck())}
	for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
		var trips []trip
		for i := range a.setup.Players {
			spot := cardAt(rules.Place{Seat: rules.Seat(i + 1), Slot: slot})
			trips = append(trips, trip{pile, spot, laid.faceAt(spot)})
		}
		b = a.fly(b, beat{sound: cue.Deal, lasts: 2 * aDeal}, trips...)
	}
	return a.fly(b, beat{sound: cue.Flip, lasts: aSlide}, trip{pile, discards, laid.Discard.Face})
}

// showLook turns up an open edge, or lifts the card that a beaver peeks at.
// A child's own look waits for their tap.
func (a *animator) showLook(b Board, e rules.Looked, dealt bool) Board {
	spot := cardAt(e.Place)
	switch {
	case a.setup.FaceUp(e.Place.Slot):
		return a.fly(b, beat{lasts: aDeal}, trip{spot, spot, e.Card})
	case !dealt && a.isBeaver(e.Place.Seat):
		return a.fly(b, beat{line: a.about(e.Place.Seat, "table.beaver-peeks"), lasts: aCross}, trip{spot, spot, rules.Unseen})
	}
	return b
}

func (a *animator) showReplace(b Board, e rules.Replaced) Board {
	say := a.about(e.Place.Seat, "table.beaver-keeps")
	if e.Taken {
		say = a.about(e.Place.Seat, "table.beaver-takes")
		say.Sentence = say.With("card", e.New.Value())
	}
	if !b.Held.There {
		b = a.fly(b, beat{line: say, sound: cue.Deal, lasts: aSlide}, trip{discards, heldCard, e.New})
	}
	face := rules.Unseen
	if a.open || a.setup.FaceUp(e.Place.Slot) {
		face = e.New
	}
	spot := cardAt(e.Place)
	return a.step(b, say, cue.Flip, trip{spot, discards, e.Old}, trip{heldCard, spot, face})
}

func (a *animator) showReveal(b Board, e rules.Revealed) Board {
	say := line("table.reveal")
	b.Turn = 0
	var trips []trip
	for i, hand := range e.Hands {
		for j, card := range hand {
			spot := cardAt(rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)})
			trips = append(trips, trip{spot, spot, card})
		}
	}
	b = a.fly(b, beat{line: say, sound: cue.Flip, lasts: aSlide}, trips...)
	a.pause(b, say, aDeal)
	return b
}

// withRedraw adds a redraw. Where one special followed another, only the last card is shown.
func withRedraw(redraws []rules.Redrawn, e rules.Redrawn) []rules.Redrawn {
	if i := slices.IndexFunc(redraws, func(r rules.Redrawn) bool { return r.Place == e.Place }); i >= 0 {
		redraws[i].New = e.New
		return redraws
	}
	return append(redraws, e)
}

// showRedraws replaces all the specials at once, so that the adding is not kept waiting.
func (a *animator) showRedraws(b Board, redraws []rules.Redrawn) Board {
	if len(redraws) == 0 {
		a.pause(b, line("table.count"), aCross)
		return b
	}
	var out, in []trip
	for _, e := range redraws {
		out, in = append(out, trip{cardAt(e.Place), discards, e.Old}), append(in, trip{pile, cardAt(e.Place), e.New})
	}
	say := line("table.redraw")
	b = a.fly(b, beat{line: say, sound: cue.Flip, lasts: aSlide}, out...)
	b = a.fly(b, beat{line: say, sound: cue.Deal, lasts: aWhile}, in...)
	a.pause(b, say, aFlip)
	return b
}
