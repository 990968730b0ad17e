package profiles

import (
	"encoding/hex"
	"errors"
	"slices"

	"beaver-gang/tutor"
)

// Children returns every child, archived ones too. The order is stable, but not any language's own.
func (s *Store) Children() ([]Child, error) {
	return view(s, func(t tables) ([]Child, error) {
		records, err := t.recordsWithoutWork()
		return shown(records), err
	})
}

// AddChild stores a new child under a new ID, and returns them as stored.
func (s *Store) AddChild(child Child) (Child, error) {
	child = child.tidied()
	if err := child.check(); err != nil {
		return Child{}, invalid(err)
	}
	id := tutor.NewID()
	r := &record{ID: ChildID(hex.EncodeToString(id[:]))}
	err := s.edit(func(t tables, now editTime) error {
		r.edit(child, now.after)
		person{r}.setArchived(child.Archived, now)
		return t.putRecords(r)
	})
	if err != nil {
		return Child{}, err
	}
	return r.child(), nil
}

// UpdateChildren stores changes to children: all of them, or none.
func (s *Store) UpdateChildren(children ...Child) error {
	return s.edit(func(t tables, now editTime) error {
		if slices.ContainsFunc(children, t.changesClass) {
			if err := t.handOutPlans(); err != nil {
				return err
			}
		}
		for _, child := range children {
			child = child.tidied()
			if err := child.check(); err != nil {
				return invalid(err)
			}
			p, err := t.person(child.ID)
			if err != nil {
				return err
			}
			p[0].edit(child, now.after)
			p.setArchived(child.Archived, now)
			if err := t.putRecords(p[0]); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tables) changesClass(child Child) bool {
	r, err := t.record(child.ID)
	return err != nil || r.Class.Value != child.Class
}

// DeleteChild removes a child, their facts and every saved game that they sit in.
// The next Maintain erases the last traces from the disk, snapshots included.
// A child of a shared class only goes into the Bin.
func (s *Store) DeleteChild(id ChildID) error {
	return s.edit(func(t tables, now editTime) error {
		p, err := t.parting(id)
		if err != nil {
			return err
		}
		if sharing, err := t.sharing(); err != nil {
			return err
		} else if sharing.covers(p) {
			return t.setBin(p, true, now)
		}
		// All that stays is a mark, by which a restore knows to archive the child if they come back.
		deleted := now.after(p.archivings()...)
		for _, r := range p {
			if err := t.putRecords(&record{ID: r.ID, Copy: r.Copy, Archived: edited[bool]{true, deleted}, Deleted: deleted}); err != nil {
				return err
			}
		}
		return t.clearUpAfterDeleting()
	})
}

// parting returns a child who is about to go, once nothing of another child's rests on their records.
func (t tables) parting(id ChildID) (person, error) {
	if err := errors.Join(t.handOutPlans(), t.handOverSittings(id)); err != nil {
		return nil, err
	}
	return t.person(id)
}

// Join makes one child of two, with the profile of keep and the facts and games
// of both. From then on either ID means that child. A join cannot be undone.
func (s *Store) Join(keep, other ChildID) error {
	return s.edit(func(t tables, now editTime) error { return t.join(keep, other, now) })
}

func (t tables) join(keep, other ChildID, now editTime) error {
	kept, err := t.person(keep)
	if err != nil || kept.has(other) {
		return err
	}
	joining, err := t.person(other)
	if err != nil {
		return err
	}
	a, b := kept[0], joining[0]
	both := slices.Concat(kept, joining)
	both.setArchived(kept.archived(), now)
	a.setKept(now.after(a.kept(), b.kept()))
	a.Joined = union(a.Joined, []ChildID{b.ID})
	b.Joined = union(b.Joined, []ChildID{a.ID})
	return errors.Join(t.putRecords(a, b), t.forgetLatest())
}
