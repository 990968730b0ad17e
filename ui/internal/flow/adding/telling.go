package adding

import (
	"time"

	"beaver-gang/tutor"
)

// show puts the question into a frame.
func (q attempt) show(f *Frame) {
	f.Stage, f.Sentence, f.Bare, f.Pointer = Asking, q.sentence(), q.help < 2 && q.tries < lastTry, q.pointer()
	f.Question = Question{
		Question: q.question, Help: q.help, Typed: q.typed, Praised: q.praised,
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

func (q attempt) sentence() tutor.Sentence {
	switch {
	case q.solved:
		return tutor.Say(q.cheer()).With("total", q.question.Solution())
	case q.tries >= lastTry:
		return q.workedSentence()
	case q.remark.Phrase != "":
		return q.remark
	case q.help == 1:
		return q.question.Strategy().Sentence
	}
	return q.question.Ask(len(q.counters()) > 0)
}

// cheer varies with the numbers, so that it needs no dice.
func (q attempt) cheer() tutor.Phrase {
	mix := 0
	for i, number := range q.question.Numbers() {
		mix += (i + 1) * number
	}
	return cheers[mix%len(cheers)]
}

func (q attempt) workedSentence() tutor.Sentence {
	steps := q.steps()
	switch step := int(q.clock/stepTime) - 1; {
	case step < 0:
		return tutor.Say("work.start").With("start", steps[0].From)
	case step < len(steps):
		return steps[step].Sentence
	}
	return tutor.Say("work.type").With("total", q.question.Solution())
}
