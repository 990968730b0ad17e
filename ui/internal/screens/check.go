package screens

import (
	"time"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// check hosts the check that a grown-up asked for, between a welcome and a thank-you. The child sees no score.
type check struct {
	*adding.Check
	app   *App
	gate  *commit.Gate
	begun bool
}

func newCheck(a *App) *check {
	pupil, gate := a.sitting.pupil, commit.NewGate(a.sitting.stamp)
	return &check{Check: adding.NewCheck(commit.ChildID(pupil.ID), a.sitting.past(), pupil.Guidance.Check, gate), app: a, gate: gate}
}

func (c *check) Draw(s *scene.Scene) {
	s.Pond(s.H - 150)
	guide, bubble := scene.Around(s.W/2, s.H/2-130, 300, 300), scene.Around(s.W/2, s.H/2+100, s.W-48, 130)
	onward := scene.Around(s.W/2, s.H-90, 128, 128)
	switch f := c.Frame(); {
	case !c.begun:
		s.Picture(art.GuideHappy, guide.Move(-110, 0))
		pass, begin := guide.Sized(170, 170).Move(150, 20), func() { c.begun = true }
		sums.DrawPass(s, pass)
		s.OnTap("pass", pass, scene.AsButton(s.Say("check.pass")), begin) // a child will try it
		s.Bubble(bubble, s.Say("check.start"))
		s.Onward("onward", onward, art.GoOn, "label.onward", begin)
	case c.Done():
		s.Sound = scene.Sound{Effect: f.Effect, Serial: f.Serial}
		s.Picture(art.GuideCheering, guide)
		s.Bubble(bubble, s.Say("check.end"))
		s.Onward("onward", onward, art.GoOn, "label.onward", c.app.sitting.goHome)
	default:
		sums.DrawPractice(s, f, c.app.dressed(s, c.app.sitting.pupil), c.tap)
	}
	s.WayBack(art.Home, "label.home", c.app.sitting.goHome)
}

func (c *check) Moving() bool { return c.begun && c.Check.Moving() }

// Think leaves the welcome out of the first answer's time.
func (c *check) Think(elapsed time.Duration) {
	if c.begun {
		c.Check.Think(elapsed)
	}
}

func (c *check) tap(tap adding.Tap) {
	c.Tap(tap)
	c.app.sitting.save(c.gate, func() bool { return c.app.screen == c })
}
