package tutor

import (
	"beaver-gang/rules"
	"beaver-gang/tutor/internal/beaver"
)

func (c coach) peek() Suggestion {
	move, _ := beaver.Best(c.view, rules.UsePeek, c.seen.News)
	switch {
	case c.lastTurn():
		return c.letGo("coach.peek-too-late")
	case c.seen.News(move) == 0:
		return c.letGo("coach.peek-all-seen")
	}
	return Suggestion{move, Say("coach.peek-unseen"), move.Place()}
}

func (c coach) swap() Suggestion {
	move, _ := beaver.Best(c.view, rules.UseSwap, func(m rules.Move) int {
		return c.burden(m.Place()) + c.lure(m.Other)
	})
	mine, theirs := c.seen.Card(move.Place()), c.seen.Card(move.Other)
	why := Say("").With("mine", mine.Value()).With("offer", theirs.Value())
	about := move.Place()
	switch {
	case beaver.Worth(mine) <= beaver.Worth(theirs):
		return c.letGo("coach.swap-nothing-smaller")
	case !theirs.IsNumber():
		why.Phrase = "coach.swap-away"
	case mine.IsNumber():
		why.Phrase = "coach.swap-smaller"
	default:
		why.Phrase, about = "coach.swap-to-get", move.Other
	}
	return Suggestion{move, why, about}
}

// lure orders the others' cards by how glad the seat would be to get them.
// An unseen outer card is a good bet: its owner looked at it and has kept it.
func (c coach) lure(place rules.Place) int {
	card := c.seen.Card(place)
	lure := -stepsToAPoint * beaver.Worth(card)
	switch {
	case card == rules.Unseen && place.Slot.Outer():
		return lure + 2
	case card == rules.Unseen:
		return lure + 1
	}
	return lure
}

// letGo discards a special that is of no use. A second card to come is the better reason.
func (c coach) letGo(why Phrase) Suggestion {
	if c.view.Spare {
		why = "coach.discard-for-second"
	}
	return c.plain(rules.Discard, Say(why))
}
