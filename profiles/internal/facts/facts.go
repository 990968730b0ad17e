// Package facts turns a child's history into compact bytes, and back.
package facts

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"beaver-gang/tutor"
)

// Kind tells answers from recalls and the rest. Its values are stored.
type Kind uint8

const (
	// Answer is the kind of a tutor.Answer.
	Answer Kind = iota
	recall
	result
	lesson
	run
	// Kinds is how many kinds there are.
	Kinds
)

// Fact is one fact as it is stored.
type Fact struct {
	ID    tutor.ID
	Kind  Kind
	Order int64
	Bytes []byte // everything but the ID
}

// Latest is the highest order given so far, for each kind.
//
// A fact's order is its time in microseconds, or one more than the latest if
// that is higher. So a clock set back shuffles nothing, and since the order
// travels with the fact, every tablet sorts a merged history alike.
type Latest [Kinds]int64

// Encode checks new facts and places them after the latest.
func Encode(h tutor.History, latest Latest) ([]Fact, error) {
	var all []Fact
	var errs error
	add := func(kind Kind, stamp tutor.Stamp, fields func(*coder)) {
		order := max(stamp.At.UnixMicro(), latest[kind]+1)
		latest[kind] = order
		c := coder{bytes: make([]byte, 0, 64)}
		c.head(&kind, &order)
		fields(&c)
		errs = cmp.Or(errs, c.err)
		all = append(all, Fact{stamp.ID, kind, order, c.bytes})
	}
	for _, a := range h.Answers {
		add(Answer, a.Stamp, func(c *coder) { c.answer(&a) })
	}
	for _, r := range h.Recalls {
		add(recall, r.Stamp, func(c *coder) { c.recall(&r) })
	}
	for _, r := range h.Results {
		add(result, r.Stamp, func(c *coder) { c.result(&r) })
	}
	for _, l := range h.Lessons {
		add(lesson, l.Stamp, func(c *coder) { c.lesson(&l) })
	}
	for _, r := range h.Runs {
		add(run, r.Stamp, func(c *coder) { c.run(&r) })
	}
	return all, errs
}

// Parse reads a stored fact's kind and order. The fact shares value.
func Parse(id, value []byte) (Fact, error) {
	if len(id) != len(tutor.ID{}) {
		return Fact{}, errors.New("a fact's ID has the wrong length")
	}
	fact := Fact{ID: tutor.ID(id), Bytes: value}
	c := coder{bytes: value, reading: true}
	c.head(&fact.Kind, &fact.Order)
	return fact, c.err
}

// Decode checks facts and returns them in their order. It sorts the slice.
func Decode(all []Fact) (tutor.History, error) {
	slices.SortFunc(all, func(a, b Fact) int {
		if a.Order != b.Order {
			return cmp.Compare(a.Order, b.Order)
		}
		return bytes.Compare(a.ID[:], b.ID[:])
	})
	var counts [Kinds]int
	for _, fact := range all {
		counts[fact.Kind]++
	}
	var h tutor.History
	h.Answers = slices.Grow(h.Answers, counts[Answer])
	c := coder{reading: true}
	for _, fact := range all {
		c.bytes = fact.Bytes
		c.head(&fact.Kind, &fact.Order)
		c.appendTo(&h, fact.Kind, tutor.Stamp{ID: fact.ID})
		if len(c.bytes) > 0 {
			c.refuse("the end of a fact")
		}
		if c.err != nil {
			return tutor.History{}, c.err
		}
	}
	return h, nil
}

func (c *coder) appendTo(h *tutor.History, kind Kind, stamp tutor.Stamp) {
	switch kind {
	case Answer:
		c.answer(grow(&h.Answers, tutor.Answer{Stamp: stamp}))
	case recall:
		c.recall(grow(&h.Recalls, tutor.Recall{Stamp: stamp}))
	case result:
		c.result(grow(&h.Results, tutor.Result{Stamp: stamp}))
	case lesson:
		c.lesson(grow(&h.Lessons, tutor.LessonEnd{Stamp: stamp}))
	default:
		c.run(grow(&h.Runs, tutor.Run{Stamp: stamp}))
	}
}

func grow[T any](list *[]T, last T) *T {
	*list = append(*list, last)
	return &(*list)[len(*list)-1]
}
