package profiles

import (
	"io"
	"slices"
)

// Restored is what a restore brought.
type Restored struct {
	Children int // in the backup
	Added    int // children who were not here
	Answers  int // that were not here

	// Archived are children who were deleted on one side and kept on the other.
	// Tell the grown-up, who can bring each back or delete them here too.
	Archived []Child
}

// Restore merges a backup in, wholly or not at all, and never removes anything.
// Backups give the same result in any order, and any number of times.
func (s *Store) Restore(r io.Reader) (Restored, error) {
	arrivals, err := unpack(r)
	if err != nil {
		return Restored{}, err
	}
	var restored Restored
	err = s.arrange(func(t tables) (err error) {
		restored, err = t.merge(arrivals)
		return err
	})
	if err != nil {
		return Restored{}, err
	}
	return restored, nil
}

func (t tables) merge(arrivals []arrival) (Restored, error) {
	var restored Restored
	var incoming []*record
	fresh, disputed := map[ChildID]bool{}, map[ChildID]bool{}
	for _, a := range arrivals {
		incoming = append(incoming, a.record)
		r, err := t.record(a.record.ID)
		if err != nil {
			return restored, err
		}
		fresh[r.ID] = !r.Present
		if r.Present { // deleted there, or else here
			disputed[r.ID] = !a.record.Present && !r.Archived.Value
		} else {
			disputed[r.ID] = r.Archived.Value
		}
		r.merge(a.record)
		answers, err := t.receive(r, a.facts)
		if err != nil {
			return restored, err
		}
		restored.Answers += answers
	}
	records, err := t.records()
	everyone := people(records)
	for _, child := range shown(records) {
		if !slices.ContainsFunc(everyone[child.ID], func(r *record) bool { return !fresh[r.ID] }) {
			restored.Added++
		}
		if child.Archived && disputed[child.ID] {
			restored.Archived = append(restored.Archived, child)
		}
	}
	restored.Children = len(shown(incoming))
	return restored, err
}

func (t tables) receive(r *record, list []byte) (answers int, err error) {
	if err := t.putRecords(r); err != nil || len(list) == 0 {
		return 0, err
	}
	all, err := parseFacts(list)
	if err != nil {
		return 0, err
	}
	return t.putFacts(r.ID, all)
}
