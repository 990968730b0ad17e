package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// promptMoves turns moves into taps. A take and a swap need two each.
func (r *round) promptMoves(view rules.View, moves []rules.Move, play func(rules.Move)) prompt {
	p := prompt{line: r.turnLine(view)}
	for _, move := range moves {
		switch tap := r.nextTap(move); {
		case move.Verb == rules.Take && !r.turn.lifted:
			p.offer(tap, false, func() { r.liftDiscard(true) })
		case move.Verb == rules.Draw && r.turn.lifted:
			p.offer(tap, true, func() { r.liftDiscard(false) })
			p.offer(heldCard, true, func() { r.liftDiscard(false) })
		case move.Verb == rules.Discard && r.turn.picked != 0:
			p.offer(tap, true, func() { play(move) })
			p.offer(cardAt(rules.Place{Seat: r.front, Slot: r.turn.picked}), true, func() { r.turn.picked = 0; r.show.sounds(cue.Tap) })
		case move.Verb == rules.UseSwap && r.turn.picked != move.Slot:
			p.offer(tap, r.turn.picked != 0, func() { r.turn.picked = move.Slot; r.show.sounds(cue.Tap) })
		default:
			p.offer(tap, false, func() { play(move) })
		}
	}
	if r.turn.picked != 0 {
		p.about = rules.Place{Seat: r.front, Slot: r.turn.picked}
	}
	if r.turn.private && view.Phase == rules.Holding {
		p.offer(heldCard, true, r.lowerCurtain)
	}
	return p
}

// nextTap is the tap that leads towards a move from here.
func (r *round) nextTap(move rules.Move) Tap {
	switch verb := move.Verb; {
	case verb == rules.Knock:
		return Tap{On: KnockButton}
	case verb == rules.Pass:
		return Tap{On: Onward}
	case verb == rules.Discard:
		return away
	case verb == rules.Take && !r.turn.lifted, verb == rules.Draw && r.turn.lifted:
		return discards
	case verb == rules.Draw, verb == rules.UseTwice:
		return pile
	case verb == rules.UseSwap && r.turn.picked == move.Slot:
		return cardAt(move.Other)
	}
	return cardAt(move.Place())
}

func (r *round) liftDiscard(lift bool) {
	move := trip{discards, heldCard, r.view.Discard()}
	if !lift {
		move.from, move.to = move.to, move.from
	}
	r.show.fly(r.board(), beat{sound: cue.Deal, lasts: aFlip}, move)
	r.turn.lifted = lift
}

func (r *round) turnLine(view rules.View) Line {
	number := func(phrase tutor.Phrase, card rules.Card) Line {
		return Line{Sentence: tutor.Say(phrase).With("card", card.Value())}
	}
	canTake := slices.ContainsFunc(view.Legal, func(m rules.Move) bool { return m.Verb == rules.Take })
	switch {
	case view.Phase == rules.Ending:
		return line("table.knock-or-not")
	case r.turn.lifted:
		return number("table.where", view.Discard())
	case canTake && view.Knocker != 0:
		return number("table.last-take-or-draw", view.Discard())
	case canTake:
		return number("table.take-or-draw", view.Discard())
	case view.Phase == rules.Choosing && view.Knocker != 0:
		return line("table.last-draw")
	case view.Phase == rules.Choosing:
		return line("table.draw")
	case view.Held == rules.Peek:
		return line("table.peek")
	case view.Held == rules.DrawTwice:
		return line("table.twice")
	case view.Held == rules.Swap && r.turn.picked == 0:
		return line("table.swap-mine")
	case view.Held == rules.Swap:
		return line("table.swap-theirs")
	case view.Spare:
		return number("table.keep-or-again", view.Held)
	}
	return number("table.keep-or-not", view.Held)
}
