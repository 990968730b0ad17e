package beaver

import "beaver-gang/rules"

// hard counts the cards, infers the others' hands, and makes the move
// that leaves it the best chance of winning the whole game.
type hard struct{ belief }

// newHard returns the strongest beaver. It needs no luck.
func newHard(seat rules.Seat) *hard { return &hard{belief{seat: seat}} }

// hardPatience is the turn on which Hard knocks even when it is behind, so that no round drags.
const hardPatience = 15

// Choose looks ahead to the end of its own turn.
func (h *hard) Choose(view rules.View) rules.Move {
	if view.Held == rules.DrawTwice {
		return Plain(view, rules.UseTwice)
	}
	j := newJudge(view, &h.belief)
	switch view.Phase {
	case rules.Ending:
		if stopping, playingOn := j.prospects(&j.now); stopping >= playingOn || TurnsEach(view) >= hardPatience {
			return Plain(view, rules.Knock)
		}
		return Plain(view, rules.Pass)
	case rules.Choosing:
		if take := j.bestSlot(rules.Take, view.Discard()); take.rating > 0 && take.rating > j.drawing() {
			return take.move
		}
		return Plain(view, rules.Draw)
	}
	without := j.discarding(view.Held)
	if view.Spare {
		without = j.drawing()
	}
	// A Peek that changes no plan still costs nothing, so a tie goes to using the card.
	if use := j.bestUse(view.Held); use.rating >= without {
		return use.move
	}
	return Plain(view, rules.Discard)
}
