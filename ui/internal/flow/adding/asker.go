package adding

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// asker is what scoring, practice and the check share: one child, and the question before them.
type asker struct {
	gate      *commit.Gate
	child     Adder
	source    tutor.Source
	givenAway bool // the child has seen the answer, so their try shows nothing
	attempt   attempt
	entered   time.Duration // since the stage began

	effect cue.Effect
	serial int
}

func (a *asker) sound(effect cue.Effect) { a.effect, a.serial = effect, a.serial+1 }

// mayHelp keeps the worked example until the child has tried, except in a lesson.
// Otherwise the child who needs most help would leave no answers to show it.
func (a *asker) mayHelp() bool {
	q := a.attempt
	return q.question.Form() != "" && !q.solved && q.tries < lastTry && (q.help < q.question.TopRung() || q.tries > 0 || a.source == tutor.InLesson)
}

// press gives a tap to the question, and records a first try. If the tap takes the
// question a step on, it returns that step and the outcome that shows it.
func (a *asker) press(tap Tap) (next attempt, outcome func()) {
	was := a.attempt
	if tap.Control == MoreHelp && !a.mayHelp() {
		return was, nil
	}
	next, first := was.press(tap)
	if next.solved == was.solved && next.tries == was.tries && next.help == was.help {
		if a.attempt = next; next.moved != was.moved {
			a.sound(cue.Deal)
		}
		return next, nil
	}
	if first != nil && !a.givenAway {
		try := a.record(*first)
		a.gate.Hold(func() { a.child.Model.LearnFrom(try) })
	}
	return next, func() {
		a.attempt = next
		switch {
		case next.solved:
			a.sound(cue.Right)
		case next.missed:
			a.sound(cue.TryAgain)
		default:
			a.sound(cue.Flip)
		}
	}
}

// record stamps a first try, and leaves it at the gate.
func (a *asker) record(try tutor.Try) tutor.Try {
	try.Stamp, try.Source = a.gate.Stamp(), a.source
	a.gate.Record(a.child.ID, try.Fact())
	return try
}

// pass moves the animations on, unless an outcome is waiting.
func (a *asker) pass(elapsed time.Duration) bool {
	if a.gate.Closed() || elapsed <= 0 {
		return false
	}
	a.entered += elapsed
	a.attempt.clock += elapsed
	return true
}

// Think counts time for which the question was on screen, as a clock on the wall would.
func (a *asker) Think(elapsed time.Duration) { a.attempt.took += elapsed }

// UntilNextLine is how much more can be ticked before a cheer or a step of a worked example gives way.
func (a *asker) UntilNextLine() time.Duration {
	switch q := a.attempt; {
	case q.solved:
		return cheerTime - q.clock
	case q.tries >= lastTry:
		return stepTime - q.clock%stepTime
	}
	return stepTime // the sentence stays until the child taps
}

func (a *asker) frame() Frame {
	return Frame{Arrival: part(a.entered, arriveTime), MayHelp: a.mayHelp(), Effect: a.effect, Serial: a.serial}
}

// onceStored shows an outcome, but not before any facts that wait are stored.
func (a *asker) onceStored(outcome func()) {
	if a.gate.Closed() {
		a.gate.Hold(outcome)
	} else {
		outcome()
	}
}
