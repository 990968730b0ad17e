package tutor

import (
	"iter"
	"time"
)

// Try is a child's first try at a question of any form.
type Try struct {
	Stamp
	Source   Source
	Question Question
	Typed    int
	Help     Rung
	Took     time.Duration

	// Follows is how many of its History's Answers came before it. Record and Add keep it true.
	Follows int
}

// Right reports whether the child gave the solution.
func (t Try) Right() bool { return t.Typed == t.Question.Solution() }

func (t Try) rightAlone() bool { return t.Help == 0 && t.Right() }

func (a Answer) asTry() Try {
	return Try{Stamp: a.Stamp, Source: a.Source, Question: a.question(), Typed: a.Typed, Help: a.Help, Took: a.Took}
}

// Fact is a history of this try alone.
func (t Try) Fact() History {
	var h History
	h.Record(t)
	return h
}

// Record appends the newest try: a bare addition in play or practice to Answers, and any other to Tries.
func (h *History) Record(t Try) {
	q := t.Question
	if form := q.Form(); (form == Add || form == AddHand) && q.setting == Bare && t.Source < InCheck {
		h.Answers = append(h.Answers, Answer{t.Stamp, t.Source, q.numbers, t.Typed, t.Help, t.Took})
		return
	}
	t.Question.lacks, t.Follows = 0, len(h.Answers)
	h.Tries = append(h.Tries, t)
}

// EveryTry yields the Answers and the Tries together, oldest first.
func (h History) EveryTry() iter.Seq[Try] {
	return func(yield func(Try) bool) {
		tries := h.Tries
		for i := 0; i < len(h.Answers) || len(tries) > 0; {
			var next Try
			if len(tries) > 0 && (tries[0].Follows <= i || i == len(h.Answers)) {
				next, tries = tries[0], tries[1:]
			} else {
				next, i = h.Answers[i].asTry(), i+1
			}
			if !yield(next) {
				return
			}
		}
	}
}
