package screens

import (
	"errors"
	"log"
	"maps"
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// backlog is what is not stored yet: one change for each game, and one for each child's practice.
type backlog []profiles.Change

func gameOf(change profiles.Change) profiles.GameID {
	if change.Save != nil {
		return change.Save.ID
	}
	return change.Remove
}

// sameWork reports whether two changes belong to one game, or to one child's practice.
func sameWork(a, b profiles.Change) bool {
	sameChildren := maps.EqualFunc(a.Facts, b.Facts, func(_, _ tutor.History) bool { return true })
	return gameOf(a) == gameOf(b) && (gameOf(a) != "" || sameChildren)
}

func (b *backlog) add(change profiles.Change) {
	i := slices.IndexFunc(*b, func(c profiles.Change) bool { return sameWork(c, change) })
	if i < 0 {
		i, *b = len(*b), append(*b, profiles.Change{Facts: map[profiles.ChildID]tutor.History{}})
	}
	waiting := &(*b)[i]
	addFacts(waiting.Facts, change.Facts)
	waiting.Save, waiting.Remove = change.Save, change.Remove
}

// flush stores all that it can, and keeps what is worth another try. It reports whether
// it had to give up on something that can never be stored, and whether anything still waits.
func (b *backlog) flush(store *profiles.Store) (lost, waiting bool) {
	var left backlog
	try := func(change profiles.Change) (invalid error) {
		err := store.Commit(change)
		if errors.Is(err, profiles.ErrInvalid) {
			return err
		}
		if err != nil {
			left.add(change)
		}
		return nil
	}
	for _, change := range *b {
		if try(change) == nil {
			continue
		}
		for _, part := range partsOf(change) {
			if invalid := try(part); invalid != nil {
				log.Print("not stored: ", invalid)
				lost = true
			}
		}
	}
	*b = left
	return lost, len(left) > 0
}

// partsOf takes a change apart, so that one bad fact costs no other.
func partsOf(change profiles.Change) []profiles.Change {
	var parts []profiles.Change
	for id, facts := range change.Facts {
		for fact := range facts.OneByOne() {
			parts = append(parts, profiles.Change{Facts: map[profiles.ChildID]tutor.History{id: fact}})
		}
	}
	return append(parts, profiles.Change{Save: change.Save, Remove: change.Remove})
}

// history is a child's past as if the backlog were stored.
func (b backlog) history(store *profiles.Store, id profiles.ChildID) (tutor.History, error) {
	var past tutor.History
	plans, err := store.Plans()
	if err == nil {
		past, err = store.HistoryWith(plans, id)
	}
	for _, change := range b {
		past.Add(change.Facts[id])
	}
	return past, err
}

// savedGames is a child's games as if the backlog were stored.
func (b backlog) savedGames(store *profiles.Store, id profiles.ChildID) ([]profiles.SavedGame, error) {
	games, err := store.SavedGames(id)
	for _, change := range b {
		games = slices.DeleteFunc(games, func(g profiles.SavedGame) bool { return g.ID == gameOf(change) })
		if change.Save != nil && slices.Contains(change.Save.Children, id) {
			games = slices.Insert(games, 0, *change.Save)
		}
	}
	return games, err
}

func addFacts(to, more map[profiles.ChildID]tutor.History) {
	for id, facts := range more {
		all := to[id]
		all.Add(facts)
		to[id] = all
	}
}
