package adding

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// asker is what scoring and practice share: a question, and an outcome that waits to be stored.
type asker struct {
	model   *tutor.Model
	source  tutor.Source
	attempt attempt
	entered time.Duration // since the stage began

	outcome func()
	answers []tutor.Answer

	effect cue.Effect
	serial int
}

// Unsaved reports whether a tap is waiting to be stored, with the first try that
// it made, if any. Stamp the answers in place, and the model learns their day too.
func (a *asker) Unsaved() (answers []tutor.Answer, changed bool) { return a.answers, a.outcome != nil }

// Saved shows the outcome. Call it when the save has ended, well or not.
func (a *asker) Saved() {
	for _, answer := range a.answers {
		a.model.Learn(answer)
	}
	outcome := a.outcome
	a.outcome, a.answers = nil, nil
	if outcome != nil {
		outcome()
	}
}

func (a *asker) sound(effect cue.Effect) { a.effect, a.serial = effect, a.serial+1 }

// mayHelp keeps the worked example until the child has tried, except in a lesson.
// Otherwise the child who needs most help would leave no answers to show it.
func (a *asker) mayHelp() bool {
	q := a.attempt
	return !q.solved && q.tries < lastTry && (q.help < tutor.TopRung || q.tries > 0 || a.source == tutor.InLesson)
}

// press gives a tap to the question. If that took it a step on, the new
// question is returned, and waits for Saved.
func (a *asker) press(tap Tap) (next attempt, waits bool) {
	was := a.attempt
	if tap.Control == MoreHelp && !a.mayHelp() {
		return was, false
	}
	next, first := was.press(tap)
	if next.solved == was.solved && next.tries == was.tries && next.help == was.help {
		a.attempt = next
		return next, false
	}
	if first != nil {
		first.Source = a.source
		a.answers = []tutor.Answer{*first}
	}
	a.outcome = func() {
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
	return next, true
}

// pass moves the clocks on, unless an outcome is waiting.
func (a *asker) pass(elapsed time.Duration) bool {
	if a.outcome != nil || elapsed <= 0 {
		return false
	}
	a.entered += elapsed
	a.attempt.clock += elapsed
	a.attempt.took += elapsed
	return true
}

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

func (a *asker) pointer(f Frame) (Tap, bool) {
	return f.Pointer, f.Pointer != Tap{} && a.outcome == nil
}
