package screens

import (
	"image/color"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var (
	nightSky  = color.NRGBA{R: 0x1F, G: 0x2B, B: 0x5B, A: 0xFF}
	sunsetSky = color.NRGBA{R: 0xF6, G: 0xA8, B: 0x6B, A: 0xFF}
)

// evening is the warning that a child's time is nearly over. It stands in front of a screen, which goes on afterwards.
type evening struct {
	app    *App
	child  profiles.Child
	onward func()
}

func (e *evening) Draw(s *scene.Scene) {
	shore := s.H - 200
	s.Ground(s.Bounds(), 0, sunsetSky)
	sun := scene.Around(s.W/2, shore, 380, 380)
	s.Disc(sun.Inset(-50), scene.Alpha(scene.Sun, 0.4))
	s.Disc(sun, scene.Sun)
	drawMoon(s, scene.Around(s.W-130, 250, 130, 130))
	s.Box(scene.At(0, shore, s.W, 200), 0, scene.DeepPond)
	owner := drawOnShore(s, e.app, e.child, art.GuideHappy, shore)
	s.Bubble(nightBubble(s), s.Say("rest.soon", locales.Text("name", callName(s.Called(owner)))))
	s.Onward("onward", scene.Around(s.W/2, s.H-96, 128, 128), art.GoOn, "label.onward", e.onward)
	s.WayBack(art.Back, "label.back", e.onward)
}

// goodNight is all that a child who rests can see, and where a grown-up lifts the limit.
type goodNight struct {
	app          *App
	child, pupil profiles.Child // the same, unless a friend rests
	gameKept     bool
	onward       func()
}

func (g *goodNight) language() profiles.Language { return g.child.Language }

func (g *goodNight) Draw(s *scene.Scene) {
	shore := s.H - 200
	s.Box(s.Bounds(), 0, nightSky)
	for _, star := range []scene.Point{{X: 0.08, Y: 0.2}, {X: 0.24, Y: 0.06}, {X: 0.5, Y: 0.82}, {X: 0.76, Y: 0.08}, {X: 0.92, Y: 0.26}} {
		s.Picture(art.Sparkle, scene.Around(s.W*star.X, 190+(shore-190)*star.Y, 44, 44))
	}
	drawMoon(s, scene.Around(s.W/2, 130+(shore-300)/2, 220, 220))
	s.Box(scene.At(0, shore, s.W, 200), 0, scene.DeepPond)
	name := locales.Text("name", callName(s.Called(drawOnShore(s, g.app, g.child, art.GuideSleeping, shore))))
	switch {
	case g.child.ID == profiles.Guest:
		s.Bubble(nightBubble(s), s.Say("rest.guest"))
	case g.gameKept:
		s.Bubble(nightBubble(s), s.Say("rest.game-kept", name))
	default:
		s.Bubble(nightBubble(s), s.Say("rest.good-night", name))
	}
	s.WayBack(art.Back, "label.back", g.onward)
	drawLock(s, "limit.lift", func() { g.app.askToLift(g.child, g.pupil) })
	s.Onward("onward", scene.Around(s.W/2, s.H-96, 128, 128), art.GoOn, "label.onward", g.onward)
}

func nightBubble(s *scene.Scene) scene.Rect { return scene.At(120, 14, s.W-240, 140) }

// drawOnShore sets the guide and a child side by side.
func drawOnShore(s *scene.Scene, a *App, child profiles.Child, guide art.Picture, shore float32) scene.Player {
	owner, apart := a.dressed(s, child), min(s.W/4+20, 320)
	s.Picture(guide, scene.Around(s.W/2-apart, shore-100, 280, 280))
	face := scene.Around(s.W/2+apart, shore-90, 220, 220)
	s.Panel(face, scene.Round, scene.Paper)
	s.Portrait(owner, face.Inset(14))
	s.Describe(face, s.Called(owner))
	return owner
}

// drawMoon is a crescent on a round piece of night.
func drawMoon(s *scene.Scene, r scene.Rect) {
	s.Disc(r, nightSky)
	s.Disc(r.Scale(0.72), scene.Sun)
	s.Disc(r.Scale(0.56).Move(r.W*0.16, -r.H*0.1), nightSky)
}

// drawResting dims the face that was just drawn in cell, if its child rests, and hangs a moon on it.
func (a *App) drawResting(s *scene.Scene, id profiles.ChildID, cell scene.Rect, radius float32) {
	if !a.rests(id) {
		return
	}
	s.Box(cell, radius, scene.Alpha(nightSky, 0.35))
	size := max(cell.W*0.36, 40)
	drawMoon(s, scene.At(cell.Right()-size, cell.Y, size, size))
	s.About(s.Say("rest.resting"))
}

// drawEveningSign hangs a moon on the way home, from the warning on.
func (a *App) drawEveningSign(s *scene.Scene) {
	if _, hasWay := s.Find("back"); hasWay && a.evening == nil && a.firstWith(a.atPlay(), eveningLasts) != "" {
		drawMoon(s, scene.Corner.Sized(44, 44).Move(32, 30))
	}
}
