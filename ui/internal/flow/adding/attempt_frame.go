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
		Drawn: part(q.clock, drawTime), Counters: q.counters(), Moved: q.moved, Steps: q.steps(), Open: q.open(),
	}
	f.Question.Fills = q.crossesTen() && q.roomInTen() > 0 && len(q.counted) == 0 && !q.solved
	f.Question.Measures = q.tries >= lastTry && q.question.Worked().Measures
	for i := range f.Question.Steps {
		f.Question.Worked += part(q.clock-stepTime*time.Duration(i+len(q.openings())), hopTime)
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
	case q.solved && q.isChoice():
		return tutor.Say("sum.good")
	case q.solved:
		return tutor.Say(q.cheer()).With("total", q.question.Solution())
	case q.tries >= lastTry:
		return q.workedSentence()
	case q.remark.Phrase != "":
		return q.remark
	case q.help == 1 && (q.cued || q.speaksForItself()):
		return q.question.Strategy().Sentence
	case q.crossesTen() && q.roomInTen() == 0:
		return tutor.Say("sum.ask-filled").With("rest", q.question.Solution()-10)
	case q.crossesTen() && len(q.counted) == 0:
		return tutor.Say("sum.ask-fill").With("first", q.question.Numbers()[0]).With("second", q.question.Numbers()[1])
	}
	return q.question.Ask(len(q.counters()) > 0)
}

// speaksForItself reports whether the equation is the whole question, so that a cue can be said in its place.
func (q attempt) speaksForItself() bool { return q.question.Setting() == tutor.Bare && !q.isChoice() }

// cards are the question's numbers, dealt from somewhere.
func (q attempt) cards(from Spot) (cards []Card) {
	for _, number := range q.question.Numbers() {
		if number != tutor.Gap {
			cards = append(cards, Card{Value: number, Slot: len(cards) + 1, From: from})
		}
	}
	return cards
}

// cheer varies with the numbers, so that it needs no dice.
func (q attempt) cheer() tutor.Phrase {
	mix := 0
	for i, number := range q.question.Numbers() {
		mix += (i + 1) * max(number, 0)
	}
	return cheers[mix%len(cheers)]
}

// openings are said before the first step of a worked example. A wrong choice has had no correction yet.
func (q attempt) openings() []tutor.Sentence {
	opening := q.question.Worked().Opening
	if q.isChoice() && q.remark.Phrase != "" {
		return []tutor.Sentence{q.remark, opening}
	}
	return []tutor.Sentence{opening}
}

func (q attempt) workedSentence() tutor.Sentence {
	lines, working := q.openings(), q.question.Worked()
	for _, hop := range working.Hops {
		lines = append(lines, hop.Sentence)
	}
	if line := int(q.clock / stepTime); line < len(lines) {
		return lines[line]
	}
	return working.Closing
}
