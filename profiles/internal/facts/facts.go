// Package facts turns a child's history into compact bytes and back, and puts it in order.
// A fact of a kind that it does not know is passed over, and so are bytes after the fields that it knows.
package facts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"time"

	"beaver-gang/tutor"
)

const (
	longestHead  = binary.MaxVarintLen16 + binary.MaxVarintLen64 // the kind and the order
	highestOrder = math.MaxInt64 / 2                             // leaves room to count on
)

// Fact is one fact as it is stored.
type Fact struct {
	ID      tutor.ID
	Kind    Kind
	stampAt uint8 // where in Bytes the kind and the order end
	Order   int64
	Bytes   []byte // everything but the ID
}

// Encode checks new facts and places them after the latest, which it moves on.
// They come back in the order of their IDs.
func Encode(h tutor.History, latest *Latest) ([]Fact, error) {
	var all []Fact
	var fields coder
	for i, k := range kinds {
		for place := range k.count(&h) {
			fields.bytes = fields.bytes[:0]
			if k.write(&fields, &h, place); fields.err != nil {
				return nil, fields.err
			}
			value := make([]byte, 0, longestHead+len(fields.bytes))
			value = binary.AppendVarint(binary.AppendVarint(value, int64(i)), latest.next(Kind(i), fields.at.UnixMicro()))
			var fact Fact
			if err := fact.Parse(fields.id[:], append(value, fields.bytes...)); err != nil {
				return nil, err
			}
			all = append(all, fact)
		}
	}
	// Out of order, a long history would take bbolt quadratic time to store.
	slices.SortFunc(all, func(a, b Fact) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	return all, nil
}

// Parse reads a stored fact's kind and order. The fact shares value.
// It fills a fact in place, and without a coder, since copying either took a fifth of reading a history.
func (f *Fact) Parse(id, value []byte) error {
	kind, kindSize := binary.Varint(value)
	order, orderSize := binary.Varint(value[max(kindSize, 0):])
	switch {
	case len(id) != len(f.ID):
		return errors.New("a fact's ID has the wrong length")
	case kindSize <= 0 || kind < 0 || kind > math.MaxUint16:
		return errors.New("the kind of fact is missing or out of range")
	case order < 1 || order > highestOrder:
		return errors.New("the order is missing or out of range")
	}
	f.ID, f.Kind, f.stampAt, f.Order, f.Bytes = tutor.ID(id), Kind(kind), uint8(kindSize+orderSize), order, value
	return nil
}

// Time is what the clock showed, in Unix microseconds. The order stands in for a time that cannot be read.
func (f *Fact) Time() int64 {
	var seconds, nanoseconds int64
	c := coder{reading: true}
	c.start(f)
	if c.time(&seconds, &nanoseconds); c.err != nil {
		return f.Order
	}
	return time.Unix(seconds, nanoseconds).UnixMicro()
}

// Compare sorts by ID, and puts first the copy of a fact that stands, alike on every tablet.
func Compare(a, b Fact) int {
	return cmp.Or(bytes.Compare(a.ID[:], b.ID[:]), cmp.Compare(a.Order, b.Order),
		cmp.Compare(len(b.Bytes), len(a.Bytes)), bytes.Compare(a.Bytes, b.Bytes))
}

// CompareIDs sorts by ID alone.
func CompareIDs(a, b Fact) int { return bytes.Compare(a.ID[:], b.ID[:]) }

// Sitting is the zero ID if the stamp cannot be read.
func (f *Fact) Sitting() (id tutor.ID) {
	copy(id[:], f.sittingBytes())
	return id
}

// In returns a copy of the fact, of whatever kind, as one of a sitting.
func (f *Fact) In(sitting tutor.ID) Fact {
	moved := *f
	moved.Bytes = bytes.Clone(f.Bytes)
	copy(moved.sittingBytes(), sitting[:])
	return moved
}

func (f *Fact) sittingBytes() []byte {
	const numbersBefore = 3 // seconds, nanoseconds and the zone
	rest := f.Bytes[f.stampAt:]
	for range numbersBefore {
		_, size := binary.Varint(rest)
		if size <= 0 {
			return nil
		}
		rest = rest[size:]
	}
	if len(rest) < len(tutor.ID{}) {
		return nil
	}
	return rest[:len(tutor.ID{})]
}

// Check fails if a field that this version knows is missing or out of range.
func Check(all []Fact) error {
	var scratch tutor.History
	for _, k := range kinds {
		k.makeRoom(&scratch, 1)
	}
	c := coder{reading: true}
	for i := 0; i < len(all) && c.err == nil; i++ {
		if fact := &all[i]; fact.Kind.known() {
			c.start(fact)
			kinds[fact.Kind].read(&c, &scratch, 0)
		}
	}
	return c.err
}

// Decode checks facts, which come in the order of their IDs, and returns them as
// they happened. It leaves out those of some sittings, but nothing that was earned or chosen in them.
func Decode(all []Fact, leftOut map[tutor.ID]bool) (tutor.History, error) {
	line := timelineOf(all)
	if len(leftOut) == 0 {
		return decode(all, line)
	}
	var kept, dropped timeline
	for _, entry := range line {
		if stamp, _ := all[entry.index].stamp(); leftOut[stamp.Sitting] { // decode meets any error too
			dropped = append(dropped, entry)
		} else {
			kept = append(kept, entry)
		}
	}
	h, err1 := decode(all, kept)
	rest, err2 := decode(all, dropped)
	h.Add(tutor.History{LeftOut: rest.Pieces(), Earnings: rest.Earnings, Choices: rest.Choices})
	return h, cmp.Or(err1, err2)
}

func decode(all []Fact, line timeline) (tutor.History, error) {
	var counts [len(kinds)]int32
	places := make([]int32, len(all)) // from 1; 0 for a fact that is passed over
	var follows []int                 // for each try, the answers before it
	for _, entry := range line {
		if entry.kind == Try {
			follows = append(follows, int(counts[Answer]))
		}
		if entry.kind.known() {
			counts[entry.kind]++
			places[entry.index] = counts[entry.kind]
		}
	}
	var h tutor.History
	for i, k := range kinds {
		k.makeRoom(&h, int(counts[i]))
	}
	c := coder{reading: true}
	for i, place := range places { // as they lie in memory, which is the faster
		if place > 0 {
			c.start(&all[i])
			if kinds[all[i].Kind].read(&c, &h, int(place-1)); c.err != nil {
				return tutor.History{}, c.err
			}
		}
	}
	for i := range h.Tries {
		h.Tries[i].Follows = follows[i]
	}
	h.Tries = slices.DeleteFunc(h.Tries, func(t tutor.Try) bool { return t.Question.Form() == "" })
	return h, nil
}

// EachStamp visits the facts of known kinds as they happened.
func EachStamp(all []Fact, visit func(Kind, tutor.Stamp)) error {
	for _, entry := range timelineOf(all) {
		if entry.kind.known() {
			stamp, err := all[entry.index].stamp()
			if err != nil {
				return err
			}
			visit(entry.kind, stamp)
		}
	}
	return nil
}

func (f *Fact) stamp() (stamp tutor.Stamp, err error) {
	c := coder{reading: true}
	c.start(f)
	c.stamp(&stamp)
	return stamp, c.err
}
