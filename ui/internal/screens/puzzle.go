package screens

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/scene"
)

// puzzle is the table with a goal beside it.
type puzzle struct {
	*table
	then func()
}

// openPuzzle deals the pupil a puzzle, and goes home once it is solved and its log has been shown.
func (s *sitting) openPuzzle() {
	past := s.past()
	s.pose(tutor.Assess(past, s.pupil.Guidance).NextPuzzle(past.Puzzles, s.app.host.Seed()), s.goHome)
}

func (s *sitting) pose(dealt tutor.Puzzle, then func()) {
	game, err := flow.NewPuzzle(dealt, commit.ChildID(s.pupil.ID), s.world())
	if err != nil {
		s.app.show(&notice{text: "home.game-lost", onward: s.goHome})
		return
	}
	p := &puzzle{table: &table{Game: game, app: s.app, sitting: s}, then: then}
	s.app.show(p)
	s.app.warm(p.faces())
}

// Moving lasts until the tick that leaves a finished puzzle.
func (p *puzzle) Moving() bool {
	return p.table.Moving() || p.playing() && p.Stage() == flow.Finished
}

func (p *puzzle) Tick(elapsed time.Duration) {
	if p.table.Tick(elapsed); p.Stage() != flow.Finished || p.left {
		return
	}
	p.left = true
	state, _ := p.Puzzle()
	p.app.showEarned(p.sitting.pupil, state.Logs, p.then)
}

func (p *puzzle) Draw(s *scene.Scene) {
	v := p.scenery(s)
	v.drawTable()
	if p.left {
		s.Targets = nil
	}
	s.WayBack(art.Home, "label.home", p.leave)
	s.Paw(targetOf(v.Frame.Paw))
}
