package beaver

import (
	"math/rand/v2"

	"beaver-gang/rules"
)

// forgetful plays sensibly on what it still remembers.
type forgetful struct {
	nature nature
	seat   rules.Seat
	dice   *rand.Rand
	seen   Seen
	habit  habit // this round's
	dreamy bool  // on its next turn it will overlook the discard, and let a Swap go
	dozing bool  // on its next turn it will throw away whatever it draws
	open   bool  // the outer cards lie face up, and so cannot be forgotten
}

// nature is what sets one forgetful beaver apart from another.
type nature struct {
	forgetOwn, forgetOthers float64 // the chance for each card, on each of its turns
	dream                   float64 // the chance, on each of its turns, of being dreamy
	doze                    float64 // and of dozing
	boldest, shyest         habit   // each round's habit lies between these
}

// Witness follows one event. Cards slip away as the beaver's own turn ends,
// so that it never changes its mind about a card in the middle of a turn.
func (f *forgetful) Witness(event rules.Event) {
	f.seen.Witness(event)
	switch e := event.(type) {
	case rules.Dealt:
		bold, shy := f.nature.boldest, f.nature.shyest
		f.habit = habit{knockAt: f.between(shy.knockAt, bold.knockAt), patience: f.between(bold.patience, shy.patience)}
		f.nod()
	case rules.Looked:
		f.open = f.open || e.Place.Seat != f.seat && e.Card != rules.Unseen
	case rules.Passed:
		if e.Seat == f.seat {
			f.forget()
			f.dreamy = f.dice.Float64() < f.nature.dream
			f.nod()
		}
	}
}

// nod throws no dice for a beaver that never dozes, so Easy and Medium play each seed as they always have.
func (f *forgetful) nod() { f.dozing = f.nature.doze > 0 && f.dice.Float64() < f.nature.doze }

func (f *forgetful) between(low, high int) int { return low + f.dice.IntN(high-low+1) }

func (f *forgetful) forget() {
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
func (f *forgetful) Choose(view rules.View) rules.Move {
	switch {
	case (f.dreamy || f.dozing) && view.Phase == rules.Choosing:
		return Plain(view, rules.Draw)
	case f.dreamy && view.Held == rules.Swap, f.dozing && view.Held != rules.Unseen:
		return Plain(view, rules.Discard)
	}
	return f.habit.choose(view, &f.seen)
}
