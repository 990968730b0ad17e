package tutor

import "beaver-gang/rules"

// This file keeps programs written for the first release working. The app uses none of it.

// Saying is a Sentence with its numbers by place, for locales.Values.
type Saying struct {
	Phrase  Phrase
	A, B, C int
	Count   int // chooses the plural form
}

func (s Sentence) saying() Saying {
	saying := Saying{Phrase: s.Phrase}
	for name, number := range s.Values() {
		switch name {
		case "big", "first", "mine", "right", "start", "times":
			saying.A = number
		case "next", "of", "offer", "second", "small":
			saying.B = number
		case "gap", "helped", "total":
			saying.C = number
		}
	}
	return saying
}

func sayings(sentences []Sentence) []Saying {
	all := make([]Saying, len(sentences))
	for i, sentence := range sentences {
		all[i] = sentence.saying()
	}
	return all
}

// Advice is a Suggestion. In its reason, A is the number that is given up and B the one on offer.
type Advice struct {
	Move  rules.Move
	Why   Saying
	About rules.Place
}

// Advise is Suggest, with the reason as a Saying.
func Advise(view rules.View, m *Memory) Advice {
	s := Suggest(view, m)
	return Advice{s.Move, s.Why.saying(), s.About}
}

// Saying tells a grown-up about the habit.
func (h Habit) Saying() Saying { return h.sentence().saying() }

// Cue is a Strategy for some addends.
type Cue struct {
	Saying Saying
	Start  int
	Hops   []int // they end on the total
}

// CueFor is Question.Strategy for two addends, or a whole hand.
func CueFor(addends []int) Cue {
	s := Adding(addends).Strategy()
	return Cue{s.Sentence.saying(), s.Start, s.Hops}
}

// WorkedStep is a Hop.
type WorkedStep struct {
	Sum    // the total so far, and what is added to it
	Saying Saying
}

// Work is Question.Worked for two addends, or a whole hand.
func Work(addends []int) []WorkedStep {
	var steps []WorkedStep
	for _, hop := range Adding(addends).Worked().Hops {
		steps = append(steps, WorkedStep{Sum{hop.From, hop.By}, hop.Sentence.saying()})
	}
	return steps
}

// Praise is Question.Praise for the sum.
func (s Sum) Praise() Saying { return s.Question().Praise().saying() }

// Diagnose is Question.Diagnose for two addends, or a whole hand.
func Diagnose(addends []int, typed int) Mistake { return Adding(addends).Diagnose(typed) }

// Help is what Question.Correction says for this mistake in these addends.
func (m Mistake) Help(addends []int) Saying {
	return Adding(addends).form.correction(addends, m).saying()
}
