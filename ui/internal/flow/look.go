package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

func (r *round) promptCurtain() prompt {
	return onward(Line{Sentence: tutor.Say("table.curtain"), Seat: r.front}, r.raiseCurtain)
}

func (r *round) raiseCurtain() {
	before := r.board()
	r.turn.private = true
	if held := r.board().Held; held != before.Held {
		r.show.flip(before, heldCard, held.Face)
	}
}

func (r *round) lowerCurtain() {
	r.turn = turn{}
}

// endPrivacy calls the others back, unless there is still something that they must not see.
func (r *round) endPrivacy() {
	if r.turn.private && !r.hasSecret() {
		r.turn.private = false
		r.show.pause(r.board(), line("table.look-again"), aWhile)
	}
}

func (r *round) promptLooks() prompt {
	if r.shields() {
		return r.promptGlances()
	}
	p := prompt{line: harmless("table.look")}
	if r.manner.lookLine != "" {
		p.line = line(r.manner.lookLine)
	}
	if lastOfMine := len(r.looks) == 1 || r.looks[1].Seat != r.front; lastOfMine && r.view.Turns == 0 && r.looks[0].Slot.Outer() {
		p.line = harmless("lesson.other-card")
	}
	if len(r.turn.up) > 0 {
		p.line = harmless("table.remember")
	}
	for _, place := range r.looks {
		switch {
		case slices.Contains(r.turn.up, place):
			p.offer(cardAt(place), false, func() { r.turnDown(place) })
		case place.Seat == r.front:
			p.offer(cardAt(place), false, func() { r.turnUp(r.board(), place) })
		}
	}
	if r.manner.guided {
		p.paw = cardAt(append(slices.Clone(r.turn.up), r.looks...)[0])
	}
	return p
}

func (r *round) turnUp(board Board, place rules.Place) {
	r.show.flip(board, cardAt(place), r.at(place.Seat).child.memory.Card(place))
	r.turn.up = append(r.turn.up, place)
}

// turnDown finishes a look, which is never offered again.
func (r *round) turnDown(place rules.Place) {
	after := r.show.flip(r.board(), cardAt(place), rules.Unseen)
	this := func(p rules.Place) bool { return p == place }
	r.turn.up, r.looks = slices.DeleteFunc(r.turn.up, this), slices.DeleteFunc(r.looks, this)
	if r.turn.private && (len(r.looks) == 0 || r.looks[0].Seat != r.front) {
		r.lowerCurtain()
		if len(r.looks) == 0 {
			r.show.pause(after.unmarked(), line("table.look-again"), aWhile)
		}
	}
	r.gate.Close()
}

// hidePrivate turns down every card that is being looked at.
func (r *round) hidePrivate() {
	if r.show.moving() && (r.show.beats[0].private || len(r.turn.up) > 0) {
		r.show.stop() // it may be turning a card up
	}
	r.turn.private, r.turn.up, r.turn.glances = false, nil, nil
}
