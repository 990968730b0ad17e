package profiles

import (
	"slices"
	"time"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// Sitting is a child's time at the tablet, from its first fact to its last.
type Sitting struct {
	ID         tutor.ID
	Start, End time.Time
	Answers    int
	LeftOut    bool
}

// History returns a child's facts in the order in which they happened, even if
// a clock was wrong, and without the sittings that are left out. A guest has none.
func (s *Store) History(id ChildID) (tutor.History, error) {
	return view(s, func(t tables) (tutor.History, error) {
		all, leftOut, err := t.history(id)
		if err != nil {
			return tutor.History{}, err
		}
		return facts.Decode(all, leftOut)
	})
}

// Sittings returns all of a child's sittings, newest first.
func (s *Store) Sittings(id ChildID) ([]Sitting, error) {
	return view(s, func(t tables) ([]Sitting, error) {
		all, leftOut, err := t.history(id)
		if err != nil {
			return nil, err
		}
		return sittingsOf(all, leftOut)
	})
}

// LeaveOut keeps a sitting out of a child's history, or lets it back in. Its facts stay stored.
func (s *Store) LeaveOut(id ChildID, sitting tutor.ID, out bool) error {
	return s.edit(func(t tables, now editTime) error {
		p, err := t.person(id)
		if err != nil {
			return err
		}
		key := keyOfSitting(sitting)
		p[0].mergeLeftOut(map[sittingKey]edited[bool]{key: {out, now.after(p.leftOut()[key].moment)}})
		return t.putRecords(p[0])
	})
}

// history returns all of a child's facts, and the sittings that are left out.
func (t tables) history(id ChildID) ([]facts.Fact, map[tutor.ID]bool, error) {
	if id == Guest {
		return nil, nil, nil
	}
	p, err := t.person(id)
	if err != nil {
		return nil, nil, err
	}
	leftOut := map[tutor.ID]bool{}
	for key, choice := range p.leftOut() {
		if sitting, ok := key.id(); ok && choice.Value {
			leftOut[sitting] = true
		}
	}
	all, err := t.factsOf(p)
	return all, leftOut, err
}

// factsOf returns the facts of all of a child's records, each once.
func (t tables) factsOf(p person) (all []facts.Fact, err error) {
	for _, r := range p {
		if all, err = t.appendFacts(all, r.ID); err != nil {
			return nil, err
		}
	}
	if len(p) > 1 { // a change retried across a join is stored under both records
		slices.SortFunc(all, facts.Compare)
		all = slices.CompactFunc(all, func(a, b facts.Fact) bool { return a.ID == b.ID })
	}
	return all, nil
}

// appendFacts adds a record's own facts, in the order of their IDs. They die with the transaction.
func (t tables) appendFacts(all []facts.Fact, id ChildID) ([]facts.Fact, error) {
	table, err := t.Table(factsTable(id))
	if err != nil {
		return nil, err
	}
	all = slices.Grow(all, table.Len())
	err = table.Each(func(key, value []byte) error {
		all = append(all, facts.Fact{})
		return all[len(all)-1].Parse(key, value)
	})
	return all, err
}

func sittingsOf(all []facts.Fact, leftOut map[tutor.ID]bool) ([]Sitting, error) {
	var sittings []Sitting
	places := map[tutor.ID]int{}
	err := facts.EachStamp(all, func(kind facts.Kind, stamp tutor.Stamp) {
		place, met := places[stamp.Sitting]
		if !met {
			place, places[stamp.Sitting] = len(sittings), len(sittings)
			sittings = append(sittings, Sitting{ID: stamp.Sitting, Start: stamp.At, End: stamp.At, LeftOut: leftOut[stamp.Sitting]})
		}
		sitting := &sittings[place]
		if stamp.At.Before(sitting.Start) {
			sitting.Start = stamp.At
		}
		if stamp.At.After(sitting.End) {
			sitting.End = stamp.At
		}
		if kind.IsAnswer() {
			sitting.Answers++
		}
	})
	slices.Reverse(sittings)
	return sittings, err
}
