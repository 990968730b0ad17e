package beaver

import (
	"math/rand/v2"

	"beaver-gang/rules"
)

// Forgetful plays sensibly on what it still remembers.
type Forgetful struct {
	nature nature
	seat   rules.Seat
	dice   *rand.Rand
	seen   Seen
	habit  habit // this round's
	open   bool  // the outer cards lie face up, and so cannot be forgotten
}

// nature is what sets one forgetful beaver apart from another.
type nature struct {
	forgetOwn, forgetOthers float64 // the chance for each card, on each of its turns
	boldest, shyest         habit   // each round's habit lies between these
}

// NewEasy returns a beaver that forgets as a child does, and knocks early or late.
func NewEasy(seat rules.Seat, seed uint64) *Forgetful {
	return &Forgetful{seat: seat, dice: newDice(seat, seed), nature: nature{
		forgetOwn: 0.35, forgetOthers: 0.7,
		boldest: habit{knockAt: 18, patience: 4}, shyest: habit{knockAt: 6, patience: 10},
	}}
}

// NewMedium returns a beaver that forgets a little.
func NewMedium(seat rules.Seat, seed uint64) *Forgetful {
	return &Forgetful{seat: seat, dice: newDice(seat, seed), nature: nature{
		forgetOwn: 0.08, forgetOthers: 0.25,
		boldest: habit{knockAt: 13, patience: 9}, shyest: habit{knockAt: 9, patience: 12},
	}}
}

// Witness follows one event. Cards slip away as the beaver's own turn ends,
// so that it never changes its mind about a card in the middle of a turn.
func (f *Forgetful) Witness(event rules.Event) {
	f.seen.Witness(event)
	switch e := event.(type) {
	case rules.Dealt:
		bold, shy := f.nature.boldest, f.nature.shyest
		f.habit = habit{f.between(shy.knockAt, bold.knockAt), f.between(bold.patience, shy.patience)}
	case rules.Looked:
		f.open = f.open || e.Place.Seat != f.seat && e.Card != rules.Unseen
	case rules.Passed:
		if e.Seat == f.seat {
			f.forget()
		}
	}
}

func (f *Forgetful) between(low, high int) int { return low + f.dice.IntN(high-low+1) }

func (f *Forgetful) forget() {
	for i := range f.seen {
		chance := f.nature.forgetOthers
		if rules.Seat(i+1) == f.seat {
			chance = f.nature.forgetOwn
		}
		for j := range f.seen[i] {
			faceUp := f.open && rules.Slot(j+1).Outer()
			if f.dice.Float64() < chance && !faceUp {
				f.seen[i][j] = rules.Unseen
			}
		}
	}
}

// Choose treats a forgotten card as one that was never seen.
func (f *Forgetful) Choose(view rules.View) rules.Move { return f.habit.choose(view, &f.seen) }
