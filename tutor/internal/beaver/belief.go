package beaver

import "beaver-gang/rules"

// seats is a set of seats.
type seats uint8

const everyone = ^seats(0)

func only(seat rules.Seat) seats { return 1 << seat }

func (s seats) has(seat rules.Seat) bool { return s&only(seat) != 0 }

// trail is what is known about one card in a hand. It moves with the card.
type trail struct {
	card   rules.Card // or Unseen
	seenBy seats
	doubt  tally // from 0 to 1: how badly each card would fit the way that this one was played
}

// belief counts the cards, and follows who has seen which.
type belief struct {
	seat         rules.Seat
	hands        [rules.MaxPlayers][rules.Slots]trail
	unseen       tally // the draw pile, and the hidden cards in hands and paws
	top          rules.Card
	passed       seats // chose not to knock, and have lost no card to a Swap since
	twice        bool  // the next card drawn is the first of a Draw Twice
	mayDrawAgain bool  // the card in the paw is the first of a Draw Twice
	midway       bool  // the mover has already drawn in this turn
}

func (b *belief) at(place rules.Place) *trail { return &b.hands[place.Seat-1][place.Slot-1] }

// Witness follows the cards through one event, and draws what clues it can.
func (b *belief) Witness(event rules.Event) {
	switch e := event.(type) {
	case rules.Dealt:
		*b = belief{seat: b.seat, top: e.Discard}
		b.recount()
	case rules.Looked:
		t := b.at(e.Place)
		t.seenBy |= only(e.Place.Seat)
		b.show(t, e.Card)
	case rules.Drew:
		b.drew(e)
	case rules.Discarded:
		b.discarded(e)
	case rules.Replaced:
		b.replaced(e)
	case rules.Swapped:
		b.swapped(e)
	case rules.Passed:
		b.passed |= only(e.Seat)
	case rules.Reshuffled:
		b.recount()
	}
}

func (b *belief) show(t *trail, card rules.Card) {
	if t.card == rules.Unseen && card != rules.Unseen {
		t.card = card
		b.unseen[card]--
	}
}

// recount starts the count afresh, when the discard pile is down to its top card.
func (b *belief) recount() {
	b.unseen = wholeDeck
	b.unseen[b.top]--
	for i := range b.hands {
		for _, t := range &b.hands[i] {
			if t.card != rules.Unseen {
				b.unseen[t.card]--
			}
		}
	}
}

func (b *belief) drew(e rules.Drew) {
	if !b.midway && b.top.IsNumber() { // it could have taken the discard
		b.noneAbove(e.Seat, b.top.Value()+takeGap-1)
	}
	b.midway, b.mayDrawAgain, b.twice = true, b.twice, false
	if e.Card != rules.Unseen {
		b.unseen[e.Card]--
	}
}

func (b *belief) discarded(e rules.Discarded) {
	if e.Seat != b.seat {
		b.unseen[e.Card]--
	}
	switch {
	case e.Card.IsNumber():
		b.noneAbove(e.Seat, e.Card.Value())
	case e.Card == rules.Swap && !e.Used:
		b.noneAbove(e.Seat, average)
	}
	b.top, b.twice = e.Card, e.Used && e.Card == rules.DrawTwice
	b.midway = b.twice || b.mayDrawAgain && !e.Used
}

func (b *belief) replaced(e rules.Replaced) {
	seat, t := e.Place.Seat, b.at(e.Place)
	b.show(t, e.Old)
	worst := t.worthTo(seat)
	b.noneAbove(seat, worst)
	*t = trail{card: e.New, seenBy: only(seat)}
	switch {
	case e.Taken:
		t.seenBy = everyone
	case e.New == rules.Unseen:
		t.keptFor(worst)
	case seat != b.seat: // it lies face up
		b.unseen[e.New]--
	}
	b.top, b.midway = e.Old, false
}

func (b *belief) swapped(e rules.Swapped) {
	seat, given, got := e.A.Seat, b.at(e.A), b.at(e.B)
	if seat != b.seat {
		b.wasWorst(e.A, got.worthTo(seat))
	}
	*given, *got = *got, *given
	b.passed &^= only(e.B.Seat)
}

// worthTo is what the seat takes the card to be worth, as far as can be told.
func (t *trail) worthTo(seat rules.Seat) int {
	if t.seenBy.has(seat) {
		return Worth(t.card)
	}
	return average
}

// guess joins the count of the unseen cards with the clues about this one.
func (b *belief) guess(t *trail) *guess {
	if t.card != rules.Unseen {
		return certain[t.card]
	}
	var weights tally
	for card, count := range b.unseen {
		weights[card] = count * (1 - t.doubt[card])
	}
	return newGuess(weights.scaled())
}

// ownersView guesses what a seat takes each of its own cards to be.
func (b *belief) ownersView(seat rules.Seat) (view [rules.Slots]*guess) {
	for i := range view {
		view[i] = certain[rules.Number(average)]
		if t := &b.hands[seat-1][i]; t.seenBy.has(seat) {
			view[i] = b.guess(t)
		}
	}
	return view
}
