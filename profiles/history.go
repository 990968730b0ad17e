package profiles

import (
	"maps"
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
	Away       bool // it was moved to another child
}

// History returns a child's facts in the order in which they happened, even if a clock was
// wrong, and without the sittings that are left out or away. A guest has none. See also HistoryWith.
func (s *Store) History(id ChildID) (tutor.History, error) {
	return view(s, func(t tables) (tutor.History, error) {
		past, err := t.past(id)
		if err != nil {
			return tutor.History{}, err
		}
		without := maps.Clone(past.leftOut)
		for sitting, away := range past.moved {
			without[sitting] = without[sitting] || away
		}
		h, err := facts.Decode(past.facts, without)
		if err == nil && len(past.moved) > 0 {
			h.KeptStars, err = past.keptStars()
		}
		return h, err
	})
}

// Sittings returns all of a child's sittings, newest first.
func (s *Store) Sittings(id ChildID) ([]Sitting, error) {
	return view(s, func(t tables) ([]Sitting, error) {
		past, err := t.past(id)
		if err != nil {
			return nil, err
		}
		sittings, err := sittingsOf(past.facts, past.leftOut)
		for i := range sittings {
			sittings[i].Away = past.moved[sittings[i].ID]
		}
		return sittings, err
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

// past is all of a child's facts, and what grown-ups chose about their sittings.
type past struct {
	facts   []facts.Fact
	leftOut map[tutor.ID]bool
	moved   map[tutor.ID]bool // true for those that are another child's now
}

func (t tables) past(id ChildID) (found past, err error) {
	if id == Guest {
		return found, nil
	}
	p, err := t.person(id)
	if err != nil {
		return found, err
	}
	found.leftOut = map[tutor.ID]bool{}
	for key, choice := range p.leftOut() {
		if sitting, ok := key.id(); ok && choice.Value {
			found.leftOut[sitting] = true
		}
	}
	if len(p.claims()) == 0 {
		found.facts, err = t.factsOf(p)
	} else {
		found.facts, found.moved, err = t.movedHistory(p)
	}
	return found, err
}

// factsOf returns the facts of all of a child's records, each once.
func (t tables) factsOf(p person) (all []facts.Fact, err error) {
	for _, r := range p {
		if all, err = t.appendFacts(all, r.ID); err != nil {
			return nil, err
		}
	}
	if len(p) > 1 { // a change retried across a join is stored under both records
		all = eachOnce(all)
	}
	return all, nil
}

// eachOnce sorts facts by ID, and keeps the copy of each that stands.
func eachOnce(all []facts.Fact) []facts.Fact {
	slices.SortFunc(all, facts.Compare)
	return slices.CompactFunc(all, func(a, b facts.Fact) bool { return a.ID == b.ID })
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
