package adding

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// The more children wait, the less each is asked.
const (
	several   = 3 // the beaver leaves out running totals that are out of range
	crowd     = 4 // pairs are chosen for the child, and there are no running totals
	fullTable = 5 // the beaver does each hand's first step
)

// added is the position after the picked cards have been added up. The new card comes first.
func (r Round) added(p Position) Position {
	if p.About != nil {
		return Position{Part: donePart, Turn: p.Turn}
	}
	cards := r.cards(p)
	left := []int{0}
	for place, card := range cards {
		if slices.Contains(p.Picked, place) {
			left[0] += card
		} else {
			left = append(left, card)
		}
	}
	switch {
	case p.Part == totalPart:
		return r.afterTurn(p)
	case len(left) > 1:
		return Position{Turn: p.Turn, Beaver: p.Beaver, Extras: p.Extras, Cards: left}
	case p.Beaver != 0:
		return r.afterTurn(Position{Extras: append(slices.Clip(p.Extras), p.Beaver)})
	case r.asksTotal(r.Adders[p.Turn]):
		return Position{Part: totalPart, Turn: p.Turn}
	}
	return r.afterTurn(p)
}

func (r Round) asksTotal(child Adder) bool {
	if r.First || r.Brief || len(r.Adders) >= crowd {
		return false
	}
	before := r.before(child.Seat)
	return len(r.Adders) < several || child.Model.InRange(tutor.Sum{A: before, B: r.after(child.Seat) - before})
}

func (r Round) afterTurn(p Position) Position {
	switch {
	case p.Turn+1 < len(r.Adders):
		return Position{Turn: p.Turn + 1}
	case len(r.Adders) == 1 && !r.Brief && len(p.Extras) < len(r.Hands)-1:
		return Position{Part: extraPart, Extras: p.Extras}
	}
	return r.least()
}

// least gives the last question to a child chosen by the cards, so that it goes round.
func (r Round) least() Position {
	sum := 0
	for i := range r.Hands {
		sum += r.after(rules.Seat(i + 1))
	}
	return Position{Part: leastPart, Turn: sum % len(r.Adders)}
}

// pickFor returns the cards that are added next if the child has no choice to make.
func (r Round) pickFor(p Position) []int {
	cards := r.cards(p)
	switch {
	case len(p.Picked) > 0:
		return p.Picked
	case len(cards) == 2:
		return []int{0, 1}
	case len(r.Adders) < crowd:
		return nil
	case r.mayPickAll(p):
		return wholeHand()
	}
	i, j := tutor.BestPair(cards)
	return []int{i, j}
}

func wholeHand() []int { return []int{0, 1, 2, 3} }

func (r Round) mayPickAll(p Position) bool {
	return !r.Brief && len(r.cards(p)) == len(wholeHand()) && r.Adders[p.Turn].Model.ReadyFor(r.cards(p))
}

// beaverWorks reports whether the picked cards are the beaver's to add, not the child's.
func (r Round) beaverWorks(p Position, sum tutor.Sum) bool {
	switch {
	case p.Tries > 0:
		return false
	case len(r.Adders) >= fullTable && len(r.cards(p)) == len(wholeHand()):
		return true
	}
	return !r.Adders[p.Turn].Model.InRange(sum)
}
