package adding

import (
	"time"

	"beaver-gang/tutor"
)

// show puts the question into a frame.
func (q question) show(f *Frame) {
	f.Stage, f.Saying, f.Bare, f.Pointer = Asking, q.saying(), q.help < 2 && q.tries < lastTry, q.pointer()
	f.Question = Question{
		Addends: q.addends, Help: q.help, Typed: q.typed, Praised: q.praised,
		Drawn: part(q.clock, drawTime), Counters: q.counters(), Steps: q.steps(),
	}
	for i := range f.Question.Steps {
		f.Question.Worked += part(q.clock-stepTime*time.Duration(i+1), hopTime)
	}
	switch {
	case q.solved:
		f.Cheer = max(0.001, part(q.clock, cheerTime))
		f.Question.Drawn, f.Question.Worked = 1, float32(len(f.Question.Steps))
	case q.missed:
		f.Question.Shake = part(q.clock, shakeTime)
	}
}

var cheers = [...]tutor.Phrase{"sum.yes", "sum.right", "sum.well-done"}

func (q question) saying() tutor.Saying {
	sum := tutor.Sum{A: q.addends[0], B: q.addends[1]}
	switch {
	case q.solved:
		return tutor.Saying{Phrase: cheers[(sum.A+2*sum.B)%len(cheers)], C: total(q.addends)}
	case q.tries >= lastTry:
		return q.workedSaying()
	case q.remark.Phrase != "":
		return q.remark
	case q.help == 1:
		return tutor.CueFor(q.addends).Saying
	}
	phrases := [2]tutor.Phrase{"sum.ask", "sum.ask-count"}
	if len(q.addends) > 2 {
		phrases = [2]tutor.Phrase{"sum.ask-hand", "sum.ask-hand-count"}
	}
	if len(q.counters()) > 0 {
		return tutor.Saying{Phrase: phrases[1], A: sum.A, B: sum.B}
	}
	return tutor.Saying{Phrase: phrases[0], A: sum.A, B: sum.B}
}

func (q question) workedSaying() tutor.Saying {
	steps := q.steps()
	switch step := int(q.clock/stepTime) - 1; {
	case step < 0:
		return tutor.Saying{Phrase: "work.start", A: steps[0].A}
	case step < len(steps):
		return steps[step].Saying
	}
	return tutor.Saying{Phrase: "work.type", C: total(q.addends)}
}
