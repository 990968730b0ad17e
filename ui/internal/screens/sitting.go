package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/river/world"
)

// sitting lasts from choosing a face until "who is playing" comes back.
type sitting struct {
	app   *App
	id    tutor.ID
	pupil profiles.Child
	pasts map[profiles.ChildID]tutor.History // of everyone who has played in it, kept up to date
	games []savedGame                        // the pupil's, newest first

	outfits outfits
	rivers  map[profiles.ChildID]*world.River // worked out from the pasts when first asked for

	starsShown map[profiles.ChildID]int // for skills: those that each child came with, or has been shown

	stood  int  // the animal's place on the day's path, when home was last seen
	onPath bool // the lesson in hand was begun from there, and leads back

	efforts map[flow.Player]*adding.Effort

	warned []profiles.ChildID // that their time is nearly over
	paidAt time.Time          // when the till was last on screen

	behind bool // a sync has brought facts since the pasts were read
}

type savedGame struct {
	profiles.SavedGame
	flow.Summary
}

var guest = profiles.Child{ID: profiles.Guest}

// sitDown starts a sitting.
func (a *App) sitDown(child profiles.Child) {
	if a.rests(child.ID) {
		a.show(&goodNight{app: a, child: child, pupil: child, onward: a.leave})
		return
	}
	next := &sitting{app: a, id: tutor.NewID(), pupil: child, pasts: map[profiles.ChildID]tutor.History{}, rivers: map[profiles.ChildID]*world.River{}}
	next.starsShown = map[profiles.ChildID]int{}
	next.load([]profiles.ChildID{child.ID}, func() {
		a.sitting, next.stood = next, standing(next.today())
		a.show(newHome(a))
		a.warm(art.InPlay())
	})
}

// warm has pictures decoded in the background, so that no animation waits for one.
func (a *App) warm(pictures []art.Picture) { a.host.Work(func() { art.Warm(pictures) }, func() {}) }

// leave ends the sitting at once, and then catches up with what grown-ups may have changed.
func (a *App) leave() {
	a.sitting, a.picking = nil, false
	a.switching.keys, a.switching.keyed = nil, nil
	a.stopMeter()
	a.show(newWho(a))
	a.keeper.catchUp()
	a.Reload()
}

func (s *sitting) goHome() {
	s.load(nil, func() {
		if s.app.show(newHome(s.app)); s.behind {
			s.catchUp()
		}
	})
}

// load reads the pupil's saved games, and the past of each child who is new to the sitting.
// What cannot be read is played without, under the sign that the store is in trouble.
func (s *sitting) load(children []profiles.ChildID, then func()) {
	children = slices.DeleteFunc(slices.Clone(children), func(id profiles.ChildID) bool {
		_, known := s.pasts[id]
		return known || id == profiles.Guest
	})
	pupil, pasts, failed := s.pupil.ID, map[profiles.ChildID]tutor.History{}, false
	var games []profiles.SavedGame
	s.app.keeper.catchUp()
	s.app.work(func() {
		var err error
		games, err = s.app.keeper.backlog.savedGames(s.app.host.Store, pupil)
		failed = err != nil
		for _, id := range children {
			pasts[id], err = s.app.keeper.backlog.history(s.app.host.Store, id)
			failed = failed || err != nil
		}
	}, func() {
		for id, past := range pasts {
			s.replacePast(id, past)
		}
		s.games, s.app.keeper.stopped = nil, s.app.keeper.stopped || failed
		for _, game := range games {
			if summary, err := flow.Summarise(forPlay(game)); err == nil && s.mayResume(game) {
				s.games = append(s.games, savedGame{game, summary})
			}
		}
		then()
	})
}

// mayResume keeps a guest, who may be anyone, out of a named child's game.
// It also puts aside a game whose children have since been archived, or joined into one.
func (s *sitting) mayResume(game profiles.SavedGame) bool {
	for i, id := range game.Children {
		if id != profiles.Guest && (s.pupil.ID == profiles.Guest || s.app.child(id).Archived || slices.Index(game.Children, id) < i) {
			return false
		}
	}
	return true
}

func (s *sitting) past() tutor.History { return s.pasts[s.pupil.ID] }

// river is a child's river as it is now. Their past must have been loaded.
func (s *sitting) river(child profiles.ChildID) *world.River {
	if s.rivers[child] == nil {
		s.rivers[child] = world.Of(s.pasts[child])
	}
	return s.rivers[child]
}

// replacePast takes in what a child did on other devices. The stars that come with it were shown there.
func (s *sitting) replacePast(child profiles.ChildID, past tutor.History) {
	before := s.river(child).SkillStars()
	s.pasts[child] = past
	delete(s.rivers, child)
	s.starsShown[child] += s.river(child).SkillStars() - before
}

func (s *sitting) stamp() tutor.Stamp {
	return tutor.Stamp{ID: tutor.NewID(), At: s.app.host.Now(), Sitting: s.id}
}

// commit stores a change, and counts its facts at once.
func (s *sitting) commit(change profiles.Change, done func()) {
	addFacts(s.pasts, change.Facts)
	for child := range change.Facts {
		delete(s.rivers, child)
	}
	s.app.keeper.commit(change, done)
}

// save stores what a game or a run has waiting at its gate, for as long as it is being played.
func (s *sitting) save(source commit.Source, playing func() bool) {
	if !playing() {
		return
	}
	if change, unsaved := source.Unsaved(); unsaved {
		s.commit(forStore(change), func() {
			if playing() {
				source.Saved()
				s.save(source, playing)
			}
		})
	}
}
