package profiles

import (
	"encoding/hex"
	"slices"

	"beaver-gang/tutor"
)

// Children returns every child, archived ones too. The order is stable, but not any language's own.
func (s *Store) Children() ([]Child, error) {
	return view(s, func(t tables) ([]Child, error) {
		records, err := t.records()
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
	r.edit(child, after())
	if err := s.arrange(func(t tables) error { return t.putRecords(r) }); err != nil {
		return Child{}, err
	}
	return r.child(), nil
}

// UpdateChildren stores changes to children: all of them, or none.
func (s *Store) UpdateChildren(children ...Child) error {
	return s.arrange(func(t tables) error {
		for _, child := range children {
			child = child.tidied()
			if err := child.check(); err != nil {
				return invalid(err)
			}
			p, err := t.person(child.ID)
			if err != nil {
				return err
			}
			p[0].edit(child, after(p...))
			if err := t.putRecords(p[0]); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteChild removes a child, their facts and every saved game that they sit in.
// The next Maintain erases the last traces from the disk, snapshots included.
func (s *Store) DeleteChild(id ChildID) error {
	return s.arrange(func(t tables) error {
		p, err := t.person(id)
		if err != nil {
			return err
		}
		// All that stays is a mark, by which a restore knows to archive the child if they come back.
		mark := edited[bool]{true, after(p...)}
		for _, r := range p {
			if err := t.putRecords(&record{ID: r.ID, Archived: mark}); err != nil {
				return err
			}
		}
		return t.clearUpAfterDeleting()
	})
}

// Join makes one child of two, with the profile of keep and the facts and games
// of both. From then on either ID means that child. A join cannot be undone.
func (s *Store) Join(keep, other ChildID) error {
	return s.arrange(func(t tables) error {
		kept, err := t.person(keep)
		if err != nil || kept.has(other) {
			return err
		}
		joining, err := t.person(other)
		if err != nil {
			return err
		}
		a, b := kept[0], joining[0]
		a.Kept = after(slices.Concat(kept, joining)...)
		a.Joined = union(a.Joined, []ChildID{b.ID})
		b.Joined = union(b.Joined, []ChildID{a.ID})
		return t.putRecords(a, b)
	})
}
