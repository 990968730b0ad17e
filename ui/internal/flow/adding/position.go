package adding

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
)

// Adder is a child who is asked.
type Adder struct {
	ID      commit.ChildID
	Seat    rules.Seat // 0 in practice
	Model   *tutor.Model
	Savings []tutor.Saving // made in this round
	Effort  *Effort        // nil for a child of whom nothing has been seen yet
}

// watched is the child, ready for a first question.
func (a Adder) watched() Adder {
	if a.Effort == nil {
		a.Effort = &Effort{}
	}
	a.Effort.Begin()
	return a
}

// Round is a finished round, to be added up.
type Round struct {
	Hands  [][4]int // by seat, from seat 1
	Before []int    // the running totals before this round, by seat
	Adders []Adder  // in the order in which they add
	Source tutor.Source
	Asked  rules.Seat // the child whose turn it is for a question about their own round, or 0
	First  bool       // there is no running total yet
	Brief  bool       // a lesson: the child's own hand and who has the least, no more
}

// Part is a part of scoring. Its values are stored.
type Part string

// The parts, in order.
const (
	handPart  Part = ""
	totalPart Part = "total"
	extraPart Part = "extra"
	leastPart Part = "least"
	donePart  Part = "done"
)

// Position is a step of scoring, as kept in a saved game. The zero Position is the start.
type Position struct {
	Part   Part         `json:"part,omitempty"`
	Turn   int          `json:"turn,omitempty"`   // a place in Round.Adders
	Beaver rules.Seat   `json:"beaver,omitempty"` // whose hand is being added as an extra
	Extras []rules.Seat `json:"extras,omitempty"` // beavers' hands that are done
	Cards  []int        `json:"cards,omitempty"`  // what is left to add; none for the hand as dealt
	Picked []int        `json:"picked,omitempty"` // places in Cards
	Tries  int          `json:"tries,omitempty"`
	Help   tutor.Rung   `json:"help,omitempty"` // once it has been raised

	// About is a question still to be answered when the adding is done. A release that does not know it goes on without.
	About *About `json:"about,omitempty"`
}

// fits reports whether scoring this round could have led to the position.
func (p Position) fits(r Round) bool {
	parts := []Part{handPart, totalPart, extraPart, leastPart, donePart}
	if !slices.Contains(parts, p.Part) || p.Turn < 0 || p.Turn >= len(r.Adders) ||
		p.Tries < 0 || p.Tries > lastTry || p.Help > tutor.TopRung {
		return false
	}
	if p.Beaver != 0 && !r.isBeaver(p.Beaver) || slices.ContainsFunc(p.Extras, func(s rules.Seat) bool { return !r.isBeaver(s) }) {
		return false
	}
	if _, asks := r.question(p); p.About != nil && !asks {
		return false
	}
	if p.Part != handPart {
		return p.Beaver == 0 && len(p.Cards)+len(p.Picked) == 0
	}
	cards, hand := r.cards(p), r.Hands[r.owner(p)-1]
	if len(cards) < 2 || len(cards) > len(hand) || total(cards) != total(hand[:]) ||
		slices.Min(cards) < 0 || slices.Max(cards) > total(cards) {
		return false
	}
	for i, place := range p.Picked {
		if place < 0 || place >= len(cards) || slices.Contains(p.Picked[:i], place) {
			return false
		}
	}
	return len(p.Picked) == 2 || len(p.Picked) == len(hand) || len(p.Picked) == 0 && p.Tries == 0
}

func (r Round) isBeaver(seat rules.Seat) bool {
	return seat >= 1 && int(seat) <= len(r.Hands) && !slices.ContainsFunc(r.Adders, func(a Adder) bool { return a.Seat == seat })
}

// owner is the seat whose numbers are being added.
func (r Round) owner(p Position) rules.Seat {
	if p.Beaver != 0 {
		return p.Beaver
	}
	return r.Adders[p.Turn].Seat
}

// cards are the numbers that lie on the table at a position.
func (r Round) cards(p Position) []int {
	hand := r.Hands[r.owner(p)-1]
	switch {
	case p.Part == totalPart:
		return []int{r.before(r.owner(p)), total(hand[:])}
	case len(p.Cards) > 0:
		return p.Cards
	}
	return hand[:]
}

func (r Round) before(seat rules.Seat) int {
	if r.First || int(seat) > len(r.Before) {
		return 0
	}
	return r.Before[seat-1]
}

func (r Round) after(seat rules.Seat) int { return r.before(seat) + total(r.Hands[seat-1][:]) }
