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
	var latest facts.Latest
	for _, r := range p {
		own, err := get(t.latest, string(r.ID), facts.Latest{})
		if err != nil {
			return err
		}
		for kind, order := range own {
			latest[kind] = max(latest[kind], order)
		}
	}
	encoded, err := facts.Encode(history, latest)
	if err != nil {
		return invalid(err)
	}
	_, err = t.putFacts(p[0].ID, encoded)
	return err
}

// putFacts adds facts to a record's own, and returns how many answers were new.
func (t tables) putFacts(id ChildID, all []facts.Fact) (answers int, err error) {
	table, err1 := t.Table(factsTable(id))
	latest, err2 := get(t.latest, string(id), facts.Latest{})
	if err := errors.Join(err1, err2); err != nil {
		return 0, err
	}
	for _, fact := range all {
		value, err := table.Get(fact.ID[:])
		if err != nil {
			return 0, err
		}
		if value != nil {
			stored, err := facts.Parse(fact.ID[:], value)
			if err != nil {
				return 0, fmt.Errorf("a stored fact: %w", err)
			}
			if !comesFirst(fact, stored) {
				continue
			}
		} else if fact.Kind == facts.Answer {
			answers++
		}
		if err := table.Put(fact.ID[:], fact.Bytes); err != nil {
			return 0, err
		}
		latest[fact.Kind] = max(latest[fact.Kind], fact.Order)
	}
	return answers, put(t.latest, string(id), latest)
}

// comesFirst settles which of two copies of a fact stands, alike on every tablet.
func comesFirst(a, b facts.Fact) bool {
	return a.Order < b.Order || a.Order == b.Order && bytes.Compare(a.Bytes, b.Bytes) < 0
}
