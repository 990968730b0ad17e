package adding

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// desk is what scoring and practice share: a question, and an outcome that waits to be stored.
type desk struct {
	model    *tutor.Model
	source   tutor.Source
	question question
	entered  time.Duration // since the stage began

	outcome func()
	answers []tutor.Answer

	effect cue.Effect
	serial int
}

// Unsaved reports whether a tap is waiting to be stored, with the first try that
// it made, if any. Stamp the answers in place, and the model learns their day too.
func (d *desk) Unsaved() (answers []tutor.Answer, changed bool) { return d.answers, d.outcome != nil }

// Saved shows the outcome. Call it when the save has ended, well or not.
func (d *desk) Saved() {
	for _, answer := range d.answers {
		d.model.Learn(answer)
	}
	outcome := d.outcome
	d.outcome, d.answers = nil, nil
	if outcome != nil {
		outcome()
	}
}

func (d *desk) sound(effect cue.Effect) { d.effect, d.serial = effect, d.serial+1 }

// mayHelp keeps the worked example until the child has tried, except in a lesson.
// Otherwise the child who needs most help would leave no answers to show it.
func (d *desk) mayHelp() bool {
	q := d.question
	return !q.solved && q.tries < lastTry && (q.help < tutor.TopRung || q.tries > 0 || d.source == tutor.InLesson)
}

// press gives a tap to the question. If that took it a step on, the new
// question is returned and held back until Saved.
func (d *desk) press(tap Tap) (next question, held bool) {
	was := d.question
	if tap.Control == MoreHelp && !d.mayHelp() {
		return was, false
	}
	next, first := was.press(tap)
	if next.solved == was.solved && next.tries == was.tries && next.help == was.help {
		d.question = next
		return next, false
	}
	if first != nil {
		first.Source = d.source
		d.answers = []tutor.Answer{*first}
	}
	d.outcome = func() {
		d.question = next
		switch {
		case next.solved:
			d.sound(cue.Right)
		case next.missed:
			d.sound(cue.TryAgain)
		default:
			d.sound(cue.Flip)
		}
	}
	return next, true
}

// pass moves the clocks on, unless an outcome is waiting.
func (d *desk) pass(elapsed time.Duration) bool {
	if d.outcome != nil || elapsed <= 0 {
		return false
	}
	d.entered += elapsed
	d.question.clock += elapsed
	d.question.took += elapsed
	return true
}

// UntilNextLine is how much more can be ticked before a cheer or a step of a worked example gives way.
func (d *desk) UntilNextLine() time.Duration {
	switch q := d.question; {
	case q.solved:
		return cheerTime - q.clock
	case q.tries >= lastTry:
		return stepTime - q.clock%stepTime
	}
	return stepTime // the sentence stays until the child taps
}

func (d *desk) frame() Frame {
	return Frame{Arrival: part(d.entered, arriveTime), MayHelp: d.mayHelp(), Effect: d.effect, Serial: d.serial}
}

func (d *desk) pointer(f Frame) (Tap, bool) {
	return f.Pointer, f.Pointer != Tap{} && d.outcome == nil
}
