package screens

import (
	"encoding/hex"
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
)

func (s *sitting) world() flow.World {
	return flow.World{
		Seed:   s.app.host.Seed(),
		Stamp:  s.stamp,
		Effort: s.effort,
		Past: func(id commit.ChildID) (tutor.History, tutor.Guidance) {
			past := s.pasts[profiles.ChildID(id)]
			return past, past.Guide(s.app.child(profiles.ChildID(id)).Guidance, s.app.host.Now())
		},
	}
}

// effort follows a child through the sitting. Each guest at a table has their own.
func (s *sitting) effort(player flow.Player) *adding.Effort {
	if s.efforts == nil {
		s.efforts = map[flow.Player]*adding.Effort{}
	}
	who := flow.Player{Child: player.Child, Nth: player.Nth}
	if s.efforts[who] == nil {
		s.efforts[who] = &adding.Effort{Trusted: tapsUnsteadily(s.app.child(childOf(player)))}
	}
	return s.efforts[who]
}

func newGameID() profiles.GameID {
	id := tutor.NewID()
	return profiles.GameID(hex.EncodeToString(id[:]))
}

// sitAt opens the table once the players' pasts are read. A game that cannot be opened is dropped.
func (s *sitting) sitAt(players []flow.Player, id profiles.GameID, open func(flow.World) (*flow.Game, error)) {
	var children []profiles.ChildID
	for _, player := range players {
		if player.Beaver == "" {
			children = append(children, childOf(player))
		}
	}
	if !s.admits(children) {
		return
	}
	s.load(children, func() {
		game, err := open(s.world())
		if err != nil {
			s.commit(profiles.Change{Remove: id}, func() {})
			s.app.show(&notice{text: "home.game-lost", onward: s.goHome})
			return
		}
		t := &table{Game: game, app: s.app, sitting: s}
		s.app.show(t)
		s.app.warm(t.faces())
		t.save()
	})
}

func (s *sitting) start(setup rules.Setup, players []flow.Player) {
	players, id := slices.Clone(players), newGameID()
	s.sitAt(players, id, func(world flow.World) (*flow.Game, error) {
		s.makeRoom()
		s.suitRivals(players)
		return flow.New(commit.GameID(id), setup, players, world)
	})
}

// makeRoom drops the games that home will no longer offer, unless a friend may want them.
func (s *sitting) makeRoom() {
	games := s.freeGames()
	for _, game := range games[min(len(games), keptGames-1):] {
		friend := func(id profiles.ChildID) bool { return id != s.pupil.ID && id != profiles.Guest }
		if !slices.ContainsFunc(game.Children, friend) {
			s.commit(profiles.Change{Remove: game.ID}, func() {})
		}
	}
}

func (s *sitting) resume(game savedGame) {
	s.sitAt(game.Players, game.ID, func(world flow.World) (*flow.Game, error) { return flow.Resume(forPlay(game.SavedGame), world) })
}

// begin opens a lesson from the path. The story comes before the first, until that has been begun or passed.
func (s *sitting) begin(lesson tutor.Lesson) {
	_, begun := s.leftLesson(lesson.ID)
	_, passed := s.past().LessonState(lesson.ID)
	learn := func() { s.learn(lesson, false) }
	if lesson.ID != tutor.Lessons()[0].ID || begun || passed {
		learn()
		return
	}
	s.app.show(&story{back: s.leaveLesson, onward: learn, opens: true})
}

// learn opens a lesson where the pupil left it. A guest may be anyone, and so starts afresh.
func (s *sitting) learn(lesson tutor.Lesson, afresh bool) {
	pupil, id := s.pupil.ID, newGameID()
	if left, ok := s.leftLesson(lesson.ID); ok {
		if id = left.ID; !afresh && pupil != profiles.Guest {
			s.resume(left)
			return
		}
	}
	s.sitAt(nil, id, func(world flow.World) (*flow.Game, error) {
		return flow.NewLesson(commit.GameID(id), lesson, commit.ChildID(pupil), world)
	})
}

func (s *sitting) leftLesson(id tutor.LessonID) (savedGame, bool) {
	i := slices.IndexFunc(s.games, func(g savedGame) bool { return g.Lesson == id })
	if i < 0 {
		return savedGame{}, false
	}
	return s.games[i], true
}
