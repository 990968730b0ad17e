package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// nudge changes nothing, but lifts what was tapped and says why it is not the way on.
func (l *lesson) nudge(r *round, tap Tap) {
	if l.ended() {
		return
	}
	l.slip(r)
	b, say := r.board(), Line{Sentence: l.why(r, tap)}
	if tap.On == HandCard || tap == pile || tap == discards && b.Discard.There {
		b = r.show.fly(b, beat{line: say, sound: cue.TryAgain, lasts: aWhile}, trip{tap, tap, b.faceAt(tap)})
		r.show.pause(b, say, aWhile)
		return
	}
	r.show.queue(beat{board: b, line: say, sound: cue.TryAgain, lasts: aTalk})
}

// why is the reason against a tap. It is true of what was tapped, and tells only what the pupil has seen.
func (l *lesson) why(r *round, tap Tap) tutor.Sentence {
	step := l.Steps[l.step]
	if step.Task == tutor.Play && len(r.looks) == 0 {
		if reason, isMove := whyNotMove(r, tap, step.Move); isMove {
			return reason
		}
	}
	choosesOuter := step.Task == tutor.Look && tap.Place.Seat == tutor.Pupil || step.Task == tutor.PickCard && step.Seat == tap.Place.Seat
	switch {
	case tap.On == HandCard && choosesOuter && !tap.Place.Slot.Outer():
		return tutor.Say("lesson.why-middle")
	case tap.On == HandCard && tap.Place.Seat == tutor.Pupil:
		return tutor.Say("lesson.why-yours")
	case tap.On == HandCard:
		return tutor.Say("lesson.why-beavers")
	case tap == discards && step.Move.Verb == rules.Discard:
		return tutor.Say("table.let-go-there")
	case tap.On == HeldCard:
		return tutor.Say("lesson.why-held")
	}
	return tutor.Say("lesson.why-pile")
}

// whyNotMove is the reason against a tap that leads to another move than the lesson's.
func whyNotMove(r *round, tap Tap, wanted rules.Move) (reason tutor.Sentence, isMove bool) {
	view := r.rules.View(tutor.Pupil)
	holds, offer := view.Phase == rules.Holding, view.Discard()
	if holds {
		offer = view.Held
	}
	letsGo := holds && tap == r.nextTap(rules.Move{Verb: rules.Discard})
	switch {
	case tap == cardAt(rules.Place{Seat: tutor.Pupil, Slot: r.turn.picked}):
		return reason, false
	case tap.On == Onward:
		reason = tutor.Say("lesson.why-knock")
	case letsGo && offer.IsSpecial():
		reason = tutor.Say("lesson.why-use")
	case letsGo, r.turn.lifted && tap == discards:
		reason = tutor.Say("lesson.why-keep")
	case tap == pile && wanted.Verb == rules.Take:
		reason = tutor.Say("lesson.why-take")
	case tap == discards && wanted.Verb == rules.Draw && offer.IsNumber():
		reason = tutor.Say("lesson.why-big")
	case tap.On == HandCard && tap.Place.Seat == tutor.Partner && r.turn.picked != 0:
		reason = tutor.Say("lesson.why-maybe-big")
	case tap.On == HandCard && tap.Place.Seat == tutor.Pupil && (holds || r.turn.lifted) && offer != rules.DrawTwice:
		reason = whyNotCard(r.frontChild().memory.Card(tap.Place), offer)
	default:
		return reason, false
	}
	return reason.With("offer", offer.Value()), true
}

// whyNotCard is the reason against using the card on offer on one of the pupil's own.
func whyNotCard(mine, offer rules.Card) tutor.Sentence {
	var phrase tutor.Phrase
	switch {
	case mine == rules.Unseen:
		phrase = "lesson.why-maybe-small"
	case offer == rules.Peek:
		phrase = "lesson.why-seen"
	case offer == rules.Swap:
		phrase = "lesson.why-small"
	case mine.Value() < offer.Value():
		phrase = "lesson.why-smaller"
	default:
		phrase = "lesson.why-bigger-one"
	}
	return tutor.Say(phrase).With("mine", mine.Value())
}
