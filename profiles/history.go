package profiles

import (
	"bytes"
	"cmp"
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
// the clock was set back, and without the sittings that are left out. A guest has none.
func (s *Store) History(id ChildID) (tutor.History, error) {
	return view(s, func(t tables) (tutor.History, error) {
		h, leftOut, err := t.history(id)
		if len(leftOut) == 0 {
			return h, err
		}
		out := func(stamp tutor.Stamp) bool { return leftOut[keyOfSitting(stamp.Sitting)].Value }
		pieces := h.Pieces()
		kept := tutor.History{
			Answers: slices.DeleteFunc(h.Answers, func(a tutor.Answer) bool { return out(a.Stamp) }),
			Recalls: slices.DeleteFunc(h.Recalls, func(r tutor.Recall) bool { return out(r.Stamp) }),
			Results: slices.DeleteFunc(h.Results, func(r tutor.Result) bool { return out(r.Stamp) }),
			Lessons: slices.DeleteFunc(h.Lessons, func(l tutor.LessonEnd) bool { return out(l.Stamp) }),
			Runs:    slices.DeleteFunc(h.Runs, func(r tutor.Run) bool { return out(r.Stamp) }),
		}
		kept.LeftOut = pieces - kept.Pieces()
		return kept, err
	})
}

// Sittings returns all of a child's sittings, newest first.
func (s *Store) Sittings(id ChildID) ([]Sitting, error) {
	return view(s, func(t tables) ([]Sitting, error) {
		h, leftOut, err := t.history(id)
		sittings := sittingsOf(h)
		for i, sitting := range sittings {
			sittings[i].LeftOut = leftOut[keyOfSitting(sitting.ID)].Value
		}
		return sittings, err
	})
}

// LeaveOut keeps a sitting out of a child's history, or lets it back in. Its facts stay stored.
func (s *Store) LeaveOut(id ChildID, sitting tutor.ID, out bool) error {
	return s.arrange(func(t tables) error {
		p, err := t.person(id)
		if err != nil {
			return err
		}
		p[0].mergeLeftOut(map[sittingKey]edited[bool]{keyOfSitting(sitting): {out, after(p...)}})
		return t.putRecords(p[0])
	})
}

// history returns all of a child's facts, and what grown-ups chose about their sittings.
func (t tables) history(id ChildID) (tutor.History, map[sittingKey]edited[bool], error) {
	if id == Guest {
		return tutor.History{}, nil, nil
	}
	p, err := t.person(id)
	if err != nil {
		return tutor.History{}, nil, err
	}
	var all []facts.Fact
	var together record
	for _, r := range p {
		together.mergeLeftOut(r.LeftOut)
		if all, err = t.appendFacts(all, r.ID); err != nil {
			return tutor.History{}, nil, err
		}
	}
	if len(p) > 1 { // a change retried across a join is stored under both records
		slices.SortFunc(all, func(a, b facts.Fact) int {
			return cmp.Or(bytes.Compare(a.ID[:], b.ID[:]), cmp.Compare(a.Order, b.Order), bytes.Compare(a.Bytes, b.Bytes))
		})
		all = slices.CompactFunc(all, func(a, b facts.Fact) bool { return a.ID == b.ID })
	}
	h, err := facts.Decode(all)
	return h, together.LeftOut, err
}

// appendFacts adds a record's own facts, in the order of their IDs. They die with the transaction.
func (t tables) appendFacts(all []facts.Fact, id ChildID) ([]facts.Fact, error) {
	table, err := t.Table(factsTable(id))
	if err != nil {
		return nil, err
	}
	all = slices.Grow(all, table.Len())
	err = table.Each(func(key, value []byte) error {
		fact, err := facts.Parse(key, value)
		all = append(all, fact)
		return err
	})
	return all, err
}

func sittingsOf(h tutor.History) []Sitting {
	var sittings []Sitting
	places := map[tutor.ID]int{}
	meet := func(stamp tutor.Stamp) *Sitting {
		place, met := places[stamp.Sitting]
		if !met {
			place, places[stamp.Sitting] = len(sittings), len(sittings)
			sittings = append(sittings, Sitting{ID: stamp.Sitting, Start: stamp.At, End: stamp.At})
		}
		sitting := &sittings[place]
		if stamp.At.Before(sitting.Start) {
			sitting.Start = stamp.At
		}
		if stamp.At.After(sitting.End) {
			sitting.End = stamp.At
		}
		return sitting
	}
	for _, a := range h.Answers {
		meet(a.Stamp).Answers++
	}
	for _, r := range h.Recalls {
		meet(r.Stamp)
	}
	for _, r := range h.Results {
		meet(r.Stamp)
	}
	for _, l := range h.Lessons {
		meet(l.Stamp)
	}
	for _, r := range h.Runs {
		meet(r.Stamp)
	}
	slices.SortStableFunc(sittings, func(a, b Sitting) int { return b.Start.Compare(a.Start) })
	return sittings
}
