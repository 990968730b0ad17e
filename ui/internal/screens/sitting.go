package screens

import (
	"maps"
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// sitting lasts from choosing a face until "who is playing" comes back.
type sitting struct {
	id    tutor.ID
	pupil profiles.Child
	pasts map[profiles.ChildID]tutor.History // of everyone who has played in it, kept up to date
	games []savedGame                        // the pupil's, newest first
}

type savedGame struct {
	profiles.SavedGame
	flow.Summary
}

var guest = profiles.Child{ID: profiles.Guest}

// sitDown starts a sitting.
func (a *App) sitDown(child profiles.Child) {
	next := &sitting{id: tutor.NewID(), pupil: child, pasts: map[profiles.ChildID]tutor.History{}}
	a.load(next, []profiles.ChildID{child.ID}, func() {
		a.sitting = next
		a.show(newHome(a))
		a.warm(append(art.InPlay(), damPictures(a.past())...))
	})
}

// warm has pictures decoded in the background, so that no animation waits for one.
func (a *App) warm(pictures []art.Picture) { a.host.Work(func() { art.Warm(pictures) }, func() {}) }

func (a *App) goHome() { a.load(a.sitting, nil, func() { a.show(newHome(a)) }) }

// load reads the pupil's saved games, and the past of each child who is new to the sitting.
// What cannot be read is played without, under the sign that the store is in trouble.
func (a *App) load(s *sitting, children []profiles.ChildID, then func()) {
	children = slices.DeleteFunc(slices.Clone(children), func(id profiles.ChildID) bool {
		_, known := s.pasts[id]
		return known || id == profiles.Guest
	})
	pupil, pasts, failed := s.pupil.ID, map[profiles.ChildID]tutor.History{}, false
	var games []profiles.SavedGame
	a.catchUp()
	a.work(func() {
		var err error
		games, err = a.backlog.savedGames(a.host.Store, pupil)
		failed = err != nil
		for _, id := range children {
			pasts[id], err = a.backlog.history(a.host.Store, id)
			failed = failed || err != nil
		}
	}, func() {
		maps.Copy(s.pasts, pasts)
		s.games, a.stopped = nil, a.stopped || failed
		for _, game := range games {
			if summary, err := flow.Summarise(game); err == nil && a.mayResume(pupil, game) {
				s.games = append(s.games, savedGame{game, summary})
			}
		}
		then()
	})
}

// mayResume keeps a guest, who may be anyone, out of a named child's game.
// It also puts aside a game whose children have since been archived, or joined into one.
func (a *App) mayResume(pupil profiles.ChildID, game profiles.SavedGame) bool {
	for i, id := range game.Children {
		if id != profiles.Guest && (pupil == profiles.Guest || a.child(id).Archived || slices.Index(game.Children, id) < i) {
			return false
		}
	}
	return true
}

// leave ends the sitting at once, and then catches up with what grown-ups may have changed.
func (a *App) leave() {
	a.sitting, a.picking = nil, false
	a.show(newWho(a))
	a.catchUp()
	a.Reload()
}

// Reload reads the children again, as after the store has mended itself.
func (a *App) Reload() {
	var children []profiles.Child
	var err error
	var damaged bool
	a.host.Work(func() {
		children, err = a.host.Store.Children()
		_, damaged = a.host.Store.Damage()
	}, func() {
		if err == nil {
			a.children, a.damaged = children, damaged
		}
		if screen, ok := a.screen.(*who); ok {
			screen.arrange()
		}
	})
}

func (a *App) past() tutor.History { return a.sitting.pasts[a.sitting.pupil.ID] }

func (s *sitting) stamp(now time.Time) tutor.Stamp {
	return tutor.Stamp{ID: tutor.NewID(), At: now, Sitting: s.id}
}

// about is a change that stores facts about the pupil.
func (a *App) about(facts tutor.History) profiles.Change {
	return profiles.Change{Facts: map[profiles.ChildID]tutor.History{a.sitting.pupil.ID: facts}}
}

// child finds a child. One who is no longer listed plays on as a guest would.
func (a *App) child(id profiles.ChildID) profiles.Child {
	if a.sitting != nil && a.sitting.pupil.ID == id {
		return a.sitting.pupil
	}
	if i := slices.IndexFunc(a.children, func(c profiles.Child) bool { return c.ID == id }); i >= 0 {
		return a.children[i]
	}
	return guest
}

func portrait(s *scene.Scene, child profiles.Child) scene.Player {
	if child.ID == profiles.Guest {
		return scene.Player{Name: s.Say("who.guest"), Face: art.Guest}
	}
	return scene.Player{Name: child.Name, Face: art.Face(int(child.Face))}
}
