package profiles

import (
	"cmp"
	"errors"
	"io"
	"maps"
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

	// Altered are children, as they were here, whose profile is changed by a backup that holds a copy of it.
	// That is how the school's changes reach home. At school it takes a family that joined two profiles.
	Altered []Child

	Doubles []Double // new children who may be ones that were here
	Joined  int      // of the Doubles; these do not count as Added
	Final   bool     // it cannot be undone, since this device shares its children
}

// Restore merges a backup in, wholly or not at all, and never removes anything.
// Backups give the same result in any order, and any number of times.
//
// It merges as it reads, so the share of r that was read is its progress, and an
// error from r cancels it. Other changes wait until it ends.
func (s *Store) Restore(r io.Reader) (Restored, error) {
	return s.RestoreAndJoin(r, func(Double) bool { return false })
}

// RestoreAndJoin is Restore that in the same step joins the doubles of which isOneChild says so.
func (s *Store) RestoreAndJoin(r io.Reader, isOneChild func(Double) bool) (Restored, error) {
	backup, err := openBackup(s.paced(r))
	if err != nil {
		return Restored{}, err
	}
	m := merger{oldest: math.MaxInt64, isOneChild: isOneChild}
	if err := s.db.Batch(func(update kv.Updater) error { return m.run(backup, update) }); err != nil {
		return Restored{}, err
	}
	s.copyArrangements()
	return m.restored, nil
}

// PreviewRestore reads a backup to its end and tells what Restore would do. It changes nothing.
func (s *Store) PreviewRestore(r io.Reader) (Restored, error) {
	backup, err := openBackup(s.paced(r))
	if err != nil {
		return Restored{}, err
	}
	var m merger
	records, err := view(s, m.lookAround)
	if err != nil {
		return Restored{}, err
	}
	merged := map[ChildID]*record{}
	for _, r := range records {
		merged[r.ID] = r
	}
	for {
		arrivals, err := backup.next(restoreStep)
		if err != nil {
			return Restored{}, err
		}
		if len(arrivals) == 0 {
			m.sumUp(slices.Collect(maps.Values(merged)))
			return m.restored, nil
		}
		for _, a := range arrivals {
			answers, err := view(s, a.newAnswers)
			if err != nil {
				return Restored{}, err
			}
			m.restored.Answers += answers
			m.note(a)
			r := &record{ID: a.record.ID}
			if earlier := merged[r.ID]; earlier != nil { // which stays as it was, to compare with
				r.merge(earlier)
				r.Share = earlier.Share
			}
			r.merge(a.record)
			merged[r.ID] = r
		}
	}
}

func (a arrival) newAnswers(t tables) (answers int, err error) {
	count := func(fact *facts.Fact, stored []byte) {
		if stored == nil && fact.Kind.IsAnswer() {
			answers++
		}
	}
	r, err := t.record(a.record.ID)
	if err != nil {
		return 0, err
	}
	if a.facts, err = t.unheld(a); err != nil {
		return 0, err
	}
	if r.Present {
		err = t.eachDifferingFact(r.ID, a.facts, count)
		return answers, err
	}
	for i := range a.facts {
		count(&a.facts[i], nil)
	}
	return answers, nil
}

// merger is one restore under way.
type merger struct {
	isOneChild func(Double) bool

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

// lookAround notes how things stand before the restore, and returns the records.
func (m *merger) lookAround(t tables) ([]*record, error) {
	records, err := t.records()
	m.before, m.deleted = people(records), map[ChildID]bool{}
	for _, r := range records {
		m.deleted[r.ID] = !r.Present
	}
	sharing, err2 := t.sharing()
	m.restored.Final = sharing.Class != ""
	return records, cmp.Or(err, err2)
}

func (m *merger) begin(t tables) error {
	records, err := m.lookAround(t)
	if err := cmp.Or(err, t.forgetUndo()); err != nil || m.restored.Final {
		return err
	}
	return t.startJournal(records)
}

func (m *merger) note(a arrival) {
	m.incoming = append(m.incoming, &record{ID: a.record.ID, Present: a.record.Present, Copy: a.record.Copy, Joined: a.record.Joined})
}

func (m *merger) receive(t tables, arrivals []arrival) error {
	for _, a := range arrivals {
		m.note(a)
		r, err := t.record(a.record.ID)
		if err != nil {
			return err
		}
		if a.facts, err = t.unheld(a); err != nil {
			return err
		}
		if r.Present && len(a.facts) > 0 && !m.restored.Final {
			if err := t.journalFacts(r.ID, a.facts); err != nil {
				return err
			}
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
	m.sumUp(records)
	if err := m.joinDoubles(t); err != nil {
		return err
	}
	if m.oldest != math.MaxInt64 {
		err = t.noteRestore(m.oldest)
	}
	if !m.restored.Final {
		err = errors.Join(err, put(t.device, undoKey, true))
	}
	return errors.Join(err, t.forgetLatest())
}

func (m *merger) joinDoubles(t tables) error {
	chosen := slices.DeleteFunc(slices.Clone(m.restored.Doubles), func(d Double) bool { return !m.isOneChild(d) })
	if len(chosen) == 0 {
		return nil
	}
	m.restored.Joined = len(chosen)
	m.restored.Added -= len(chosen)
	m.restored.Archived = slices.DeleteFunc(m.restored.Archived, func(child Child) bool {
		return slices.ContainsFunc(chosen, func(d Double) bool { return d.Other.ID == child.ID })
	})
	now, err := t.now()
	if err != nil {
		return err
	}
	return t.joinDoubles(chosen, now)
}

// sumUp compares the merged records with how things stood.
func (m *merger) sumUp(records []*record) {
	everyone, inBackup := people(records), people(m.incoming)
	var here, arriving []Child
	for _, child := range shown(records) {
		p := everyone[child.ID]
		if slices.ContainsFunc(p, func(r *record) bool { return m.before[r.ID] != nil }) {
			here = append(here, child)
		} else {
			m.restored.Added++
		}
		if slices.ContainsFunc(p, func(r *record) bool { return inBackup[r.ID] != nil }) {
			arriving = append(arriving, child)
		}
		if child.Archived && m.deletedOnOneSide(p) {
			m.restored.Archived = append(m.restored.Archived, child)
		} else if before, altered := m.alteredByCopy(p, inBackup); altered {
			m.restored.Altered = append(m.restored.Altered, before)
		}
	}
	m.restored.Children = len(shown(m.incoming))
	m.restored.Doubles = FindDoubles(here, arriving)
}

// deletedOnOneSide reports whether any of a child's records was deleted here, or was in use here and deleted there.
func (m *merger) deletedOnOneSide(p person) bool {
	deletedThere := slices.ContainsFunc(p, (*record).deletionStands)
	return slices.ContainsFunc(p, func(r *record) bool {
		before := m.before[r.ID]
		return m.deleted[r.ID] || deletedThere && before != nil && !before.archived()
	})
}
