package profiles

import (
	"bytes"
	"errors"
	"fmt"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// Change is what one step of play stores. Any part may be empty.
type Change struct {
	Facts  map[ChildID]tutor.History
	Save   *SavedGame
	Remove GameID // applied before Save
}

// Commit stores a change in one transaction, and returns when it is on the disk.
// Storing a fact again is harmless, so a failed change can simply be retried, unless it is ErrInvalid.
// What belongs to a guest or a deleted child is dropped, but for a guest's game.
func (s *Store) Commit(change Change) error {
	return s.update(func(t tables) error {
		for id, history := range change.Facts {
			if err := t.addHistory(id, history); err != nil {
				return err
			}
		}
		if change.Remove != "" {
			if err := t.games.Delete([]byte(change.Remove)); err != nil {
				return err
			}
		}
		if change.Save != nil {
			return t.saveGame(*change.Save)
		}
		return nil
	})
}

// deleted reports whether id was once a child here, and is no longer.
func (t tables) deleted(id ChildID) (bool, error) {
	r, err := t.record(id)
	return err == nil && !r.Present && r.Archived.Value, err
}

func (t tables) addHistory(id ChildID, history tutor.History) error {
	if gone, err := t.deleted(id); err != nil || gone || id == Guest {
		return err
	}
	p, err := t.person(id)
	if errors.Is(err, ErrNoChild) {
		return invalid(err)
	} else if err != nil {
		return err
	}
	latest, err := t.latestOf(p)
	if err != nil {
		return err
	}
	encoded, err := facts.Encode(history, latest)
	if err != nil {
		return invalid(err)
	}
	return errors.Join(t.putFacts(p[0].ID, encoded, func(*facts.Fact) {}), put(t.latest, string(p[0].ID), latest))
}

// latestOf reads a child's facts only if what was noted about them is gone or outdated.
func (t tables) latestOf(p person) (*facts.Latest, error) {
	latest, err := get(t.latest, string(p[0].ID), &facts.Latest{})
	if err != nil || latest.Usable() {
		return latest, err
	}
	all, err := t.factsOf(p)
	return facts.LatestOf(all), err
}

// forgetLatest is for when children have gained facts by another way than Commit.
func (t tables) forgetLatest() error {
	var ids [][]byte
	err := t.latest.Each(func(id, _ []byte) error {
		ids = append(ids, bytes.Clone(id))
		return nil
	})
	for _, id := range ids {
		err = errors.Join(err, t.latest.Delete(id))
	}
	return err
}

// putFacts adds facts to a record's own, and tells of each that is new.
func (t tables) putFacts(id ChildID, all []facts.Fact, isNew func(*facts.Fact)) error {
	if err := t.forgetUndo(); err != nil {
		return err
	}
	table, err := t.Table(factsTable(id))
	if err != nil {
		return err
	}
	var fresh []tutor.ID
	for i := range all {
		fact := &all[i]
		value, err := table.Get(fact.ID[:])
		if err != nil {
			return err
		}
		var stored facts.Fact
		if value == nil {
			isNew(fact)
			fresh = append(fresh, fact.ID)
		} else if err := stored.Parse(fact.ID[:], value); err != nil {
			return fmt.Errorf("a stored fact: %w", err)
		} else if facts.Compare(stored, *fact) <= 0 {
			continue
		}
		if err := table.Put(fact.ID[:], fact.Bytes); err != nil {
			return err
		}
	}
	return t.owe(id, fresh)
}
