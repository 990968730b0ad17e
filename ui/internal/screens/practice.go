package screens

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// practice hosts a run of sums, which ends with what it earned.
type practice struct {
	*adding.Practice
	app  *App
	gate *commit.Gate
}

func newPractice(a *App) *practice {
	pupil, gate := a.sitting.pupil, commit.NewGate(a.sitting.stamp)
	past := a.sitting.past()
	child := adding.Adder{ID: commit.ChildID(pupil.ID), Model: tutor.Assess(past, past.Guide(pupil.Guidance, a.host.Now()))}
	child.Effort = a.sitting.effort(flow.Player{Child: child.ID})
	run := adding.NewPractice(child, a.host.Seed(), gate)
	return &practice{Practice: run, app: a, gate: gate}
}

func (p *practice) Draw(s *scene.Scene) {
	s.Pond(s.H - 150)
	sums.DrawPractice(s, p.Frame(), p.app.dressed(s, p.app.sitting.pupil), p.tap)
	s.WayBack(art.Home, "label.home", p.app.sitting.goHome)
}

func (p *practice) Tick(elapsed time.Duration) {
	if p.Practice.Tick(elapsed); p.Done() {
		p.app.showEarned(p.app.sitting.pupil, p.Logs(), p.app.sitting.goHome)
	}
}

func (p *practice) tap(tap adding.Tap) {
	p.Tap(tap)
	p.app.sitting.save(p.gate, func() bool { return p.app.screen == p })
}
