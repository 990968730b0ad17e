package beaver

import "beaver-gang/rules"

// Steady is the baseline against which the others are measured. Its play never changes.
type Steady struct{ Seen }

// Choose makes the move that the baseline's rules give.
func (s *Steady) Choose(view rules.View) rules.Move {
	return habit{knockAt: 10, patience: 15}.choose(view, &s.Seen)
}

// habit is plain play: always better the worst card, and knock on a small hand.
type habit struct {
	knockAt  int // the largest total to knock on
	patience int // the turn on which to knock whatever the total
}

// takeGap is how much lower than the worst card a discard must be to be taken.
const takeGap = 3

func (h habit) choose(view rules.View, seen *Seen) rules.Move {
	mine := func(m rules.Move) int { return Worth(seen.Card(m.Place())) }
	switch {
	case view.Phase == rules.Ending:
		if seen.total(view.Seat) <= h.knockAt || TurnsEach(view) >= h.patience {
			return Plain(view, rules.Knock)
		}
		return Plain(view, rules.Pass)
	case view.Phase == rules.Choosing:
		if take, ok := Best(view, rules.Take, mine); ok && mine(take)-view.Discard().Value() >= takeGap {
			return take
		}
		return Plain(view, rules.Draw)
	case view.Held == rules.DrawTwice:
		return Plain(view, rules.UseTwice)
	}
	// Legal moves run from the left and clockwise, which settles every tie.
	verb, gain := rules.Keep, func(m rules.Move) int { return mine(m) - view.Held.Value() }
	switch view.Held {
	case rules.Swap:
		verb, gain = rules.UseSwap, func(m rules.Move) int { return mine(m) - Worth(seen.Card(m.Other)) }
	case rules.Peek:
		verb, gain = rules.UsePeek, seen.News
	}
	if move, ok := Best(view, verb, gain); ok && gain(move) > 0 {
		return move
	}
	return Plain(view, rules.Discard)
}

// News is the number of unseen cards that a peek would show: one or none.
func (s *Seen) News(peek rules.Move) int {
	if s.Card(peek.Place()) == rules.Unseen {
		return 1
	}
	return 0
}
