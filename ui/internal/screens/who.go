package screens

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/scene"
)

// who is "who is playing?", the screen that the app starts at and comes back to.
type who struct {
	app   *App
	pages []rollPage
}

func newWho(a *App) *who {
	w := &who{app: a}
	w.arrange()
	return w
}

func (w *who) arrange() {
	w.pages = w.app.roll(func(profiles.Child) bool { return false })
	w.app.page = min(w.app.page, len(w.pages)-1)
}

func (w *who) language() profiles.Language { return "" }

func (w *who) Draw(s *scene.Scene) {
	a := w.app
	page := w.pages[a.page]
	s.Pond(s.H - 110)
	s.Picture(art.GuideHappy, scene.Corner.Inset(-8).Move(4, 4))
	s.Bubble(s.TopBubble(), s.Say("who.title"))
	drawLock(s, "corner.title", a.openGate)
	if a.damaged {
		s.Picture(art.Warning, s.FarCorner().Sized(48, 48).Move(-34, 30))
	}
	bar, area := s.Bounds().Pad(20, 12).CutBottom(88, 20)
	_, area = area.CutTop(104, 0)
	add := func() { a.addChild(page.class) }

	if len(page.children) == 0 {
		w.drawWelcome(s, area, add)
		return
	}
	a.drawRoll(s, area, page, a.choose)
	visitor, bar := bar.CutLeft(bar.H, 24)
	s.Panel(visitor, scene.Round, scene.Paper)
	s.Picture(art.Guest, visitor.Inset(4))
	s.OnTap("guest", visitor, scene.AsButton(s.Say("who.guest")), func() { a.sitDown(guest) })
	a.drawResting(s, profiles.Guest, visitor, scene.Round)
	plus, bar := bar.CutRight(bar.H, 24)
	if a.liberties.MayAddTo(page.class) {
		s.Button("new-child", plus, art.Plus, "child.add", add)
		if a.limitsHere() {
			s.Picture(art.Lock, plus.Sized(44, 44).Move(-34, -30))
		}
	}
	drawPager(s, bar.Sized(min(bar.W, 560), bar.H), page.class, &a.page, len(w.pages))
}

// drawWelcome is the first thing that anyone sees.
func (w *who) drawWelcome(s *scene.Scene, area scene.Rect, add func()) {
	a := w.app
	logo, rest := area.CutTop(area.H*0.52, 12)
	if len(a.children) == 0 && !a.hasPIN {
		var offer scene.Rect
		offer, logo = logo.CutTop(72, 6)
		w.drawOffer(s, offer)
	}
	s.Picture(art.Logo, logo)
	s.Text(s.Say("app.name"), scene.At(0, s.H-104, s.W, 96), scene.Strong(60, scene.Paper))
	tiles := 1
	if a.liberties.MayAdd() {
		tiles++
	}
	cells := rest.Row(tiles, 200, 228, 48)
	last := cells[tiles-1]
	drawTile(s, "guest", last, portrait(s, guest), s.Say("who.guest"), func() { a.sitDown(guest) })
	a.drawResting(s, profiles.Guest, last, last.W*0.18)
	if a.liberties.MayAdd() {
		s.Glow(cells[0], 36)
		drawTile(s, "new-child", cells[0], scene.Player{Name: s.Say("who.new"), Face: art.Plus}, s.Say("child.add"), add)
		s.Shortcut(scene.KeyEnter)
	}
}

// drawOffer offers a grown-up the set-up. It is only words, so it does not draw a child away from their face.
func (w *who) drawOffer(s *scene.Scene, r scene.Rect) {
	text, style := s.Say("first.offer"), scene.Strong(26, scene.Paper)
	r = r.Sized(min(r.W, style.Width(text)+72), r.H)
	s.Box(r, scene.Round, scene.DeepPond)
	s.Text(text, r.Pad(28, 4), style)
	s.OnTap("set-up", r, scene.AsButton(text), func() { w.app.openCorner(corner.FirstStart) })
}
