package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Tip is one true thing that would have helped in the last round: to be rid of Big, or to have Small.
// Either card may be Unseen. The zero Tip is none.
type Tip struct {
	tutor.Sentence
	Big, Small rules.Card
}

// worthATip is the least that a missed chance must have cost. Less is a fair gamble.
const worthATip = 3

// Tips has one for each child who did not win, seat 1 first. It is empty until the game is over.
func (g *Game) Tips() [rules.MaxPlayers]Tip { return g.tips }

func (g *Game) findTips() {
	for _, s := range g.people(1) {
		if !g.at(s).GrownUp && !slices.Contains(g.view.Sheet.Winners, s) {
			g.tips[s-1] = tipFor(s, g.rules.Events(s, 0))
		}
	}
}

// hindsight goes through a round again, knowing at each move only what the seat knew then.
type hindsight struct {
	seat    rules.Seat
	memory  tutor.Memory
	discard rules.Card
	mover   rules.Seat // of the last move
	missed  Tip        // the costliest chance
	unseen  rules.Card // the biggest that the seat ended with and never saw
	hand    rules.Hand // as scored
}

func tipFor(seat rules.Seat, events []rules.Event) Tip {
	h := hindsight{seat: seat}
	for _, event := range events {
		h.follow(event)
		h.memory.Witness(event)
	}
	switch biggest := biggestOf(h.hand); {
	case h.missed != Tip{}:
		return h.missed
	case h.unseen.IsNumber() && tutor.BandOf(h.unseen) != tutor.Low:
		return Tip{Sentence: tutor.Say("tip.unseen").With("big", h.unseen.Value()), Big: h.unseen}
	case tutor.BandOf(biggest) == tutor.Low:
		return Tip{Sentence: tutor.Say("tip.all-small").With("small", biggest.Value()), Small: biggest}
	default:
		return Tip{Sentence: tutor.Say("tip.biggest").With("big", biggest.Value()), Big: biggest}
	}
}

func (h *hindsight) follow(event rules.Event) {
	switch e := event.(type) {
	case rules.Dealt:
		*h = hindsight{seat: h.seat, discard: e.Discard}
	case rules.Drew:
		if e.Seat == h.seat && h.mover != h.seat { // only a turn's first card can be the discard
			h.weigh("tip.take", biggestOf(h.known()), h.discard)
		}
		h.mover = e.Seat
	case rules.Discarded:
		if h.discard = e.Card; e.Seat == h.seat {
			h.weigh("tip.keep", biggestOf(h.known()), e.Card)
		}
	case rules.Replaced:
		if h.discard, h.mover = e.Old, e.Place.Seat; e.Place.Seat == h.seat {
			h.weigh("tip.gave", e.New, h.memory.Card(e.Place))
		}
	case rules.Revealed:
		hand := e.Hands[h.seat-1]
		for i, card := range h.known() {
			if card != rules.Unseen {
				hand[i] = rules.Unseen
			}
		}
		h.unseen = biggestOf(hand)
	case rules.Scored:
		h.hand = e.Hands[h.seat-1]
	}
}

func (h *hindsight) known() (hand rules.Hand) {
	for i := range hand {
		hand[i] = h.memory.Card(rules.Place{Seat: h.seat, Slot: rules.Slot(i + 1)})
	}
	return hand
}

// weigh notes that the seat had big where it could have had small.
func (h *hindsight) weigh(phrase tutor.Phrase, big, small rules.Card) {
	if !big.IsNumber() || !small.IsNumber() {
		return
	}
	cost := big.Value() - small.Value()
	if cost >= worthATip && (h.missed == Tip{} || cost >= h.missed.Big.Value()-h.missed.Small.Value()) {
		h.missed = Tip{tutor.Say(phrase).With("big", big.Value()).With("small", small.Value()), big, small}
	}
}

// biggestOf is Unseen for a hand without a number.
func biggestOf(hand rules.Hand) (biggest rules.Card) {
	for _, card := range hand {
		if card.IsNumber() && (biggest == rules.Unseen || card.Value() > biggest.Value()) {
			biggest = card
		}
	}
	return biggest
}
