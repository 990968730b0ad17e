package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// keptGames is how many unfinished games home offers.
const keptGames = 3

// home is a child's four doors, a fifth while a check is due, and their unfinished games.
type home struct {
	app       *App
	games     []savedGame
	languages bool // the list is open
}

type door struct {
	id      scene.TargetID
	name    locales.ID
	picture art.Picture
	open    func()
}

func newHome(a *App) *home {
	games := slices.DeleteFunc(slices.Clone(a.sitting.games), func(g savedGame) bool { return g.Lesson != "" })
	return &home{app: a, games: games}
}

func (h *home) Draw(s *scene.Scene) {
	a := h.app
	s.Pond(s.H - 190)
	s.WayBack(art.Friends, "who.title", a.leave)
	s.Button("language", s.FarCorner(), art.Globe, "settings.language", func() { h.languages = true })

	past := a.sitting.past()
	beginner := len(past.Lessons)+len(past.Results)+len(h.games) == 0
	checkDue := past.CheckIsDue(a.sitting.pupil.Guidance)
	switch {
	case checkDue:
		s.Bubble(topBubble(s), s.Say("home.check-waits"))
	case len(h.games) > 0:
		s.Bubble(topBubble(s), s.Say("home.game-waits"))
	case beginner:
		s.Bubble(topBubble(s), s.Say("home.learn-first"))
	default:
		s.Bubble(topBubble(s), s.Say("home.what"))
	}

	shelf, area := scene.At(28, 130, s.W-56, s.H-150).CutBottom(150, 50)
	if s.Tall() && len(h.games) > 0 {
		shelf, area = scene.At(28, 130, s.W-56, s.H-150).CutBottom(300, 40)
	}
	doors := []door{
		{"learn", "home.learn", art.TileLearn, a.sitting.openPath},
		{"play", "home.play", art.TilePlay, func() { a.show(newSetup(a)) }},
		{"practise", "home.practise", art.TilePractise, func() { a.show(newPractice(a)) }},
		{"dam", "home.dam", art.TileDam, a.openRiver},
	}
	if checkDue {
		doors = slices.Insert(doors, 0, door{"check", "home.check", art.GuideThinking, func() { a.show(newCheck(a)) }})
	}
	for i, cell := range area.Pack(len(doors), 0.82, 340, 28) {
		if (beginner || checkDue) && i == 0 {
			s.Glow(cell, 44)
		}
		s.Panel(cell, 44, scene.Paper)
		name, picture := cell.Inset(14).CutBottom(66, 0)
		if checkDue && i == 0 {
			s.Disc(picture.Scale(0.9), scene.Alpha(scene.Sun, 0.45))
		}
		s.Picture(doors[i].picture, picture)
		s.Text(s.Say(doors[i].name), name, scene.Strong(38, scene.Bark))
		s.OnTap(doors[i].id, cell, scene.AsButton(s.Say(doors[i].name)), doors[i].open)
	}
	h.drawShelf(s, shelf, !checkDue)
	if beginner || checkDue {
		s.Paw(doors[0].id)
	}
	if h.languages {
		drawLanguages(s, &h.languages, h.setLanguage)
	}
}

// drawShelf shows whose home this is, and the games that wait.
func (h *home) drawShelf(s *scene.Scene, shelf scene.Rect, gameIsNext bool) {
	me, games := shelf.CutLeft(400, 16)
	if s.Tall() {
		me, games = shelf.CutBottom(150, 24)
	}
	pupil, style := h.app.dressed(s, h.app.sitting.pupil), scene.Style{Size: 44, Colour: scene.Paper, Bold: true, Align: scene.Left}
	if len(h.games) == 0 {
		me = shelf
	}
	if len(h.games) == 0 || s.Tall() {
		me = me.Sized(min(me.W, 170+style.Width(pupil.Name)), me.H)
	}
	face, name := me.CutLeft(140, 20)
	s.Disc(face, scene.Sun)
	s.Portrait(pupil, face.Fit(1).Inset(7))
	s.Name(shorten(pupil.Name, style, name.W), name, style)
	s.Describe(me, s.Called(pupil))

	offered := h.games[:min(len(h.games), keptGames)]
	width := min(400, (games.W+24)/float32(max(len(offered), 1))-24)
	for i, cell := range games.Row(len(offered), width, 116, 24) {
		if i == 0 && gameIsNext {
			s.Glow(cell, 40)
		}
		s.Panel(cell, 40, scene.Paper)
		arrow, faces := cell.Inset(12).CutRight(72, 4)
		s.Picture(art.GoOn, arrow)
		players := h.app.players(s, offered[i].Players)
		for j, spot := range faces.Pack(len(players), 1, 88, 2) {
			s.Portrait(players[j], spot)
		}
		label := s.Pair(s.Say("label.resume"), namesOf(s, players))
		s.OnTap(scene.Nth("resume", i), cell, scene.AsButton(label), func() { h.app.sitting.resume(offered[i]) })
	}
}

func (h *home) setLanguage(language profiles.Language) {
	a := h.app
	a.sitting.pupil.Language = language
	if child := a.sitting.pupil; child.ID != profiles.Guest {
		var err error
		a.host.Work(func() { err = a.host.Store.UpdateChildren(child) }, func() { a.keeper.stopped = a.keeper.stopped || err != nil })
	}
}
