package facts

import (
	"slices"

	"beaver-gang/tutor"
)

// Kind tells answers from recalls and the rest. It is stored.
type Kind uint16

// The kinds of a tutor.Answer, a tutor.Try and a tutor.Choice.
const (
	Answer Kind = 0
	Try    Kind = 5
	Choice Kind = 8

	earning Kind = 7
)

// IsAnswer reports whether the fact answers a question of any form.
func (k Kind) IsAnswer() bool { return k == Answer || k == Try }

// FeedsTheRiver reports whether a fact of this kind counts even in a sitting that is left out: see Decode.
func (k Kind) FeedsTheRiver() bool {
	if !k.known() {
		return false
	}
	switch kinds[k].(type) {
	case list[tutor.Earning], list[tutor.Choice], list[tutor.Result], list[tutor.LessonEnd], list[tutor.Run]:
		return true
	}
	return false
}

// kinds is every kind that this version knows, at its stored number.
// A new kind is a list in tutor.History, a layout in layout.go, and a line here.
var kinds = [...]kind{
	Answer:  list[tutor.Answer]{func(h *tutor.History) *[]tutor.Answer { return &h.Answers }, (*coder).answer},
	1:       list[tutor.Recall]{func(h *tutor.History) *[]tutor.Recall { return &h.Recalls }, (*coder).recall},
	2:       list[tutor.Result]{func(h *tutor.History) *[]tutor.Result { return &h.Results }, (*coder).result},
	3:       list[tutor.LessonEnd]{func(h *tutor.History) *[]tutor.LessonEnd { return &h.Lessons }, (*coder).lesson},
	4:       list[tutor.Run]{func(h *tutor.History) *[]tutor.Run { return &h.Runs }, (*coder).run},
	Try:     list[tutor.Try]{func(h *tutor.History) *[]tutor.Try { return &h.Tries }, (*coder).try},
	6:       list[tutor.CheckEnd]{func(h *tutor.History) *[]tutor.CheckEnd { return &h.Checks }, (*coder).check},
	earning: list[tutor.Earning]{func(h *tutor.History) *[]tutor.Earning { return &h.Earnings }, (*coder).earning},
	Choice:  list[tutor.Choice]{func(h *tutor.History) *[]tutor.Choice { return &h.Choices }, (*coder).choice},
	9:       list[tutor.PuzzleEnd]{func(h *tutor.History) *[]tutor.PuzzleEnd { return &h.Puzzles }, (*coder).puzzle},
}

func (k Kind) known() bool { return int(k) < len(kinds) }

// kind is one of a history's lists.
type kind interface {
	count(h *tutor.History) int
	makeRoom(h *tutor.History, count int)
	write(c *coder, h *tutor.History, place int)
	read(c *coder, h *tutor.History, place int)
}

type list[T any] struct {
	in     func(*tutor.History) *[]T
	layout func(*coder, *T)
}

func (l list[T]) count(h *tutor.History) int { return len(*l.in(h)) }

// makeRoom leaves nil for none, as in a history that was never stored.
func (l list[T]) makeRoom(h *tutor.History, count int) {
	*l.in(h) = slices.Grow([]T(nil), count)[:count]
}

func (l list[T]) write(c *coder, h *tutor.History, place int) {
	fact := (*l.in(h))[place] // a copy, since a layout may bring a field within its range
	l.layout(c, &fact)
}

func (l list[T]) read(c *coder, h *tutor.History, place int) { l.layout(c, &(*l.in(h))[place]) }
