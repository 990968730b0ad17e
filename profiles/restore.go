package profiles

import (
	"errors"
	"io"
	"math"
	"slices"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/profiles/internal/kv"
)

// restoreStep is how many bytes of a backup are merged at a time: a few children's year.
const restoreStep = 1 << 20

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
//
// It merges as it reads, so the share of r that was read is its progress, and an
// error from r cancels it. Other changes wait until it ends.
func (s *Store) Restore(r io.Reader) (Restored, error) {
	backup, err := openBackup(s.paced(r))
	if err != nil {
		return Restored{}, err
	}
	m := merger{oldest: math.MaxInt64}
	if err := s.db.Batch(func(update kv.Updater) error { return m.run(backup, update) }); err != nil {
		return Restored{}, err
	}
	s.copyArrangements()
	return m.restored, nil
}

// merger is one restore under way.
type merger struct {
	before   map[ChildID]person
	deleted  map[ChildID]bool // here, before
	incoming []*record
	oldest   int64 // the time of the oldest fact that was not here
	restored Restored
}

func (m *merger) run(backup *backupReader, update kv.Updater) error {
	if err := update(writing(m.begin)); err != nil {
		return err
	}
	for {
		arrivals, err := backup.next(restoreStep)
		if err != nil {
			return err
		}
		if len(arrivals) == 0 {
			return update(writing(m.finish))
		}
		if err := update(writing(func(t tables) error { return m.receive(t, arrivals) })); err != nil {
			return err
		}
	}
}

func (m *merger) begin(t tables) error {
	records, err := t.records()
	m.before, m.deleted = people(records), map[ChildID]bool{}
	for _, r := range records {
		m.deleted[r.ID] = !r.Present
	}
	return err
}

func (m *merger) receive(t tables, arrivals []arrival) error {
	for _, a := range arrivals {
		m.incoming = append(m.incoming, &record{ID: a.record.ID, Present: a.record.Present, Joined: a.record.Joined})
		r, err := t.record(a.record.ID)
		if err != nil {
			return err
		}
		r.merge(a.record)
		if err := t.putRecords(r); err != nil {
			return err
		}
		if len(a.facts) > 0 {
			if err := t.putFacts(r.ID, a.facts, m.count); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *merger) count(fresh *facts.Fact) {
	m.oldest = min(m.oldest, fresh.Time())
	if fresh.Kind.IsAnswer() {
		m.restored.Answers++
	}
}

func (m *merger) finish(t tables) error {
	records, err := t.records()
	if err != nil {
		return err
	}
	everyone := people(records)
	for _, child := range shown(records) {
		p := everyone[child.ID]
		if !slices.ContainsFunc(p, func(r *record) bool { return m.before[r.ID] != nil }) {
			m.restored.Added++
		}
		if child.Archived && m.deletedOnOneSide(p) {
			m.restored.Archived = append(m.restored.Archived, child)
		}
	}
	m.restored.Children = len(shown(m.incoming))
	if m.oldest != math.MaxInt64 {
		err = t.noteRestore(m.oldest)
	}
	return errors.Join(err, t.forgetLatest())
}

// deletedOnOneSide reports whether any of a child's records was deleted here, or was in use here and deleted there.
func (m *merger) deletedOnOneSide(p person) bool {
	deletedThere := slices.ContainsFunc(p, (*record).deletionStands)
	return slices.ContainsFunc(p, func(r *record) bool {
		before := m.before[r.ID]
		return m.deleted[r.ID] || deletedThere && before != nil && !before.archived()
	})
}
