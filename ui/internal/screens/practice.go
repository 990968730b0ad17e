package screens

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// practice hosts a run of sums, which ends at the dam.
type practice struct {
	*adding.Practice
	app     *App
	saving  bool
	counted bool // the run is stored
}

func newPractice(a *App) *practice {
	return &practice{Practice: adding.NewPractice(tutor.Assess(a.past(), a.sitting.pupil.Guidance), a.host.Seed()), app: a}
}

func (p *practice) Draw(s *scene.Scene) {
	s.Pond(s.H - 150)
	sums.DrawPractice(s, p.Frame(), portrait(s, p.app.sitting.pupil), p.tap)
	s.WayBack(art.Home, "label.home", p.app.goHome)
}

func (p *practice) Tick(elapsed time.Duration) {
	p.Practice.Tick(elapsed)
	p.save()
}

func (p *practice) tap(tap adding.Tap) {
	if !p.Moving() {
		p.Practice.Tick(p.app.thought)
	}
	p.Tap(tap)
	p.save()
}

func (p *practice) save() {
	a := p.app
	answers, changed := p.Unsaved()
	run, earned := p.Run()
	switch {
	case p.saving || a.screen != p:
	case changed:
		for i := range answers {
			answers[i].Stamp = a.sitting.stamp(a.host.Now())
		}
		p.store(tutor.History{Answers: answers}, p.Saved)
	case earned && !p.counted:
		run.Stamp, p.counted = a.sitting.stamp(a.host.Now()), true
		p.store(tutor.History{Runs: []tutor.Run{run}}, func() {})
	case p.Done():
		a.show(newDam(a, true))
	}
}

func (p *practice) store(facts tutor.History, then func()) {
	p.saving = true
	p.app.commit(p.app.about(facts), func() {
		p.saving = false
		then()
		p.save()
	})
}
