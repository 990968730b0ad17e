package screens

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// commit stores a change. Play goes on whether it works or not.
func (a *App) commit(change profiles.Change, done func()) {
	addFacts(a.sitting.pasts, change.Facts)
	var stored bool
	a.host.Work(func() {
		a.backlog.add(change)
		stored = a.backlog.flush(a.host.Store)
	}, func() {
		a.stopped = !stored
		done()
	})
}

// catchUp tries again whatever the disk has refused.
func (a *App) catchUp() {
	var mended bool
	a.host.Work(func() { mended = len(a.backlog) > 0 && a.backlog.flush(a.host.Store) }, func() { a.stopped = a.stopped && !mended })
}

// Close gives the disk a last chance. The host must let its work end.
func (a *App) Close() { a.catchUp() }

// backlog is what is not stored yet, as one change for each game. Only the writer touches it.
type backlog []profiles.Change

func gameOf(change profiles.Change) profiles.GameID {
	if change.Save != nil {
		return change.Save.ID
	}
	return change.Remove
}

func (b *backlog) add(change profiles.Change) {
	i := slices.IndexFunc(*b, func(c profiles.Change) bool { return gameOf(c) == gameOf(change) })
	if i < 0 {
		i, *b = len(*b), append(*b, profiles.Change{Facts: map[profiles.ChildID]tutor.History{}})
	}
	waiting := &(*b)[i]
	addFacts(waiting.Facts, change.Facts)
	waiting.Save, waiting.Remove = change.Save, change.Remove
}

func (b *backlog) flush(store *profiles.Store) (stored bool) {
	*b = slices.DeleteFunc(*b, func(c profiles.Change) bool { return store.Commit(c) == nil })
	return len(*b) == 0
}

// history is a child's past as if the backlog were stored.
func (b backlog) history(store *profiles.Store, id profiles.ChildID) (tutor.History, error) {
	past, err := store.History(id)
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
