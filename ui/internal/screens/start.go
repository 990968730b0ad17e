package screens

import (
	"encoding/hex"
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
)

func (a *App) world() flow.World {
	sitting := a.sitting // the game may outlive it by one save
	return flow.World{
		Seed:  a.host.Seed(),
		Stamp: func() tutor.Stamp { return sitting.stamp(a.host.Now()) },
		Past: func(id profiles.ChildID) (tutor.History, tutor.Guidance) {
			return sitting.pasts[id], a.child(id).Guidance
		},
	}
}

func newGameID() profiles.GameID {
	id := tutor.NewID()
	return profiles.GameID(hex.EncodeToString(id[:]))
}

// sitAt opens the table once the players' pasts are read. A game that cannot be opened is dropped.
func (a *App) sitAt(players []flow.Player, id profiles.GameID, open func(flow.World) (*flow.Game, error)) {
	var children []profiles.ChildID
	for _, player := range players {
		if player.Beaver == "" {
			children = append(children, player.Child)
		}
	}
	a.load(a.sitting, children, func() {
		game, err := open(a.world())
		if err != nil {
			a.commit(profiles.Change{Remove: id}, func() {})
			a.show(&notice{text: "home.game-lost", onward: a.goHome})
			return
		}
		t := &table{Game: game, app: a, sitting: a.sitting}
		a.show(t)
		a.warm(t.faces())
		t.save()
	})
}

func (a *App) start(setup rules.Setup, players []flow.Player) {
	players, id := slices.Clone(players), newGameID()
	a.sitAt(players, id, func(world flow.World) (*flow.Game, error) {
		a.makeRoom()
		return flow.New(id, setup, players, world)
	})
}

// makeRoom drops the games that home will no longer offer, unless a friend may want them.
func (a *App) makeRoom() {
	games := newHome(a).games
	for _, game := range games[min(len(games), keptGames-1):] {
		friend := func(id profiles.ChildID) bool { return id != a.sitting.pupil.ID && id != profiles.Guest }
		if !slices.ContainsFunc(game.Children, friend) {
			a.commit(profiles.Change{Remove: game.ID}, func() {})
		}
	}
}

func (a *App) resume(game savedGame) {
	a.sitAt(game.Players, game.ID, func(world flow.World) (*flow.Game, error) { return flow.Resume(game.SavedGame, world) })
}

// learn opens a lesson where the pupil left it. A guest may be anyone, and so starts afresh.
func (a *App) learn(lesson tutor.Lesson, afresh bool) {
	pupil, id := a.sitting.pupil.ID, newGameID()
	if left, ok := a.leftLesson(lesson.ID); ok {
		if id = left.ID; !afresh && pupil != profiles.Guest {
			a.resume(left)
			return
		}
	}
	a.sitAt(nil, id, func(world flow.World) (*flow.Game, error) { return flow.NewLesson(id, lesson, pupil, world) })
}

func (a *App) leftLesson(id tutor.LessonID) (savedGame, bool) {
	i := slices.IndexFunc(a.sitting.games, func(g savedGame) bool { return g.Lesson == id })
	if i < 0 {
		return savedGame{}, false
	}
	return a.sitting.games[i], true
}
