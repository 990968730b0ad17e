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
	ID     tutor.ID
	Kind   Kind
	fields uint8 // where in Bytes the kind and the order end
	Order  int64
	Bytes  []byte // everything but the ID
}

// Latest is the highest order given so far, for each kind.
//
// A fact's order is its time in microseconds, or one more than the latest if
// that is higher. So a clock set back shuffles nothing, and since the order
// travels with the fact, every tablet sorts a merged history alike.
type Latest [Kinds]int64

// Encode checks new facts and places them after the latest. They come back in the order of their IDs.
func Encode(h tutor.History, latest Latest) ([]Fact, error) {
	var all []Fact
	var errs error
	add := func(kind Kind, stamp tutor.Stamp, fields func(*coder)) {
		order := max(stamp.At.UnixMicro(), latest[kind]+1)
		latest[kind] = order
		c := coder{bytes: make([]byte, 0, 64)}
		c.head(&kind, &order)
		head := len(c.bytes)
		fields(&c)
		errs = cmp.Or(errs, c.err)
		all = append(all, Fact{stamp.ID, kind, uint8(head), order, c.bytes})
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
	// Out of order, a long history would take bbolt quadratic time to store.
	slices.SortFunc(all, func(a, b Fact) int { return bytes.Compare(a.ID[:], b.ID[:]) })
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
	fact.fields = uint8(c.read)
	return fact, c.err
}

// Decode checks facts, which come in the order of their IDs, and returns them as they happened.
func Decode(all []Fact) (tutor.History, error) {
	places, counts := placesOf(all)
	h := tutor.History{
		Answers: sized[tutor.Answer](counts[Answer]),
		Recalls: sized[tutor.Recall](counts[recall]),
		Results: sized[tutor.Result](counts[result]),
		Lessons: sized[tutor.LessonEnd](counts[lesson]),
		Runs:    sized[tutor.Run](counts[run]),
	}
	c := coder{reading: true}
	for i := range all {
		fact, place := &all[i], places[i]
		c.bytes, c.read, c.id = fact.Bytes, int(fact.fields), fact.ID
		switch fact.Kind {
		case Answer:
			c.answer(&h.Answers[place])
		case recall:
			c.recall(&h.Recalls[place])
		case result:
			c.result(&h.Results[place])
		case lesson:
			c.lesson(&h.Lessons[place])
		default:
			c.run(&h.Runs[place])
		}
		if c.read < len(c.bytes) {
			c.refuse("the end of a fact")
		}
		if c.err != nil {
			return tutor.History{}, c.err
		}
	}
	return h, nil
}

// sized is nil for none, as in a history that was never stored.
func sized[T any](n int) []T { return slices.Grow([]T(nil), n)[:n] }
