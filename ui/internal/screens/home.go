package screens

import (
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/scene"
)

// keptGames is how many unfinished games home offers.
const keptGames = 3

// home is the day's path to the child's river, with free play and unfinished games below it.
type home struct {
	app       *App
	games     []savedGame
	languages bool // the list is open

	from   int           // where the animal stood when home was last seen
	hopped time.Duration // of hopTime
}

type door struct {
	id      scene.TargetID
	name    locales.ID
	picture art.Picture
	open    func()
}

func newHome(a *App) *home {
	s := a.sitting
	s.river(s.pupil.ID) // so that Draw need not work it out
	h := &home{app: a, games: s.freeGames(), from: s.stood}
	if s.stood, s.onPath = standing(s.today()), false; h.from >= s.stood || a.access().calm {
		h.hopped = hopTime
	}
	return h
}

// freeGames are the pupil's unfinished games, without the lessons. In a class those that
// others began come last, so that no classmate can crowd out the pupil's own.
func (s *sitting) freeGames() []savedGame {
	var first, last []savedGame
	for _, game := range s.games {
		switch {
		case game.Lesson != "":
		case s.app.liberties.InClass && childOf(game.Players[0]) != s.pupil.ID:
			last = append(last, game)
		default:
			first = append(first, game)
		}
	}
	return append(first, last...)
}

func (h *home) Moving() bool { return h.hopped < hopTime }

func (h *home) Tick(elapsed time.Duration) { h.hopped += elapsed }

// homeLayout is where the parts of home go.
type homeLayout struct{ path, river, doors, games scene.Rect }

func (h *home) layOut(s *scene.Scene) (l homeLayout) {
	area := scene.At(24, 126, s.W-48, s.H-144)
	l.doors, area = area.CutBottom(156, 44)
	if !s.Tall() {
		if len(h.games) > 0 {
			l.doors, l.games = l.doors.CutLeft(660, 20)
		}
		l.river, l.path = area.CutRight(290, 16)
		l.river = l.river.Sized(l.river.W, min(l.river.H, 460))
		return l
	}
	if len(h.games) > 0 {
		l.games, area = area.Move(0, 24).CutBottom(96, 60)
		area = area.Move(0, -12)
	}
	l.river, l.path = area.CutBottom(220, 16)
	l.river = l.river.Sized(min(l.river.W, 680), l.river.H)
	return l
}

func (h *home) Draw(s *scene.Scene) {
	a, l, day := h.app, h.layOut(s), h.app.sitting.today()
	shore := l.doors.Y
	if s.Tall() && len(h.games) > 0 {
		shore = l.games.Y
	}
	s.Pond(shore)
	s.WayBack(art.Friends, "who.title", a.leave)
	mayPick := a.liberties.MayPickLanguage(a.sitting.pupil.ID)
	if mayPick {
		s.Button("language", s.FarCorner(), art.Globe, "settings.language", func() { h.languages = true })
	}

	gameWaits := h.gameWaits(day)
	if gameWaits {
		s.Bubble(s.TopBubble(), s.Say("home.game-waits"))
	} else {
		s.Bubble(s.TopBubble(), s.Say(invitation(day)))
	}
	places := pathPlaces(l.path, len(day)+1)
	h.drawPath(s, day, places, !gameWaits)
	atRiver := h.drawRiver(s, l.river)
	h.drawAnimal(s, day, places, atRiver)
	h.drawDoors(s, l.doors)
	h.drawGames(s, l.games, gameWaits)
	if next := day.Next(); next < len(day) && !gameWaits && (s.Waited || isNew(day[next])) {
		s.Paw(stoneID(day, next))
	}
	if h.languages && mayPick {
		drawLanguages(s, &h.languages, h.setLanguage)
	}
}

// gameWaits puts a game before the path only if it is the last thing that the child did, and that was today.
func (h *home) gameWaits(day tutor.Day) bool {
	if len(h.games) == 0 || day[0].Activity == tutor.TakeCheck && !day[0].Done {
		return false
	}
	now, earnings := h.app.host.Now(), h.app.sitting.past().Earnings
	left := h.games[0].At.In(now.Location())
	since := len(earnings) > 0 && earnings[len(earnings)-1].At.After(left)
	return tutor.DateOf(left) == tutor.DateOf(now) && !since && day.Next() < len(day)
}

// drawRiver is the end of the path: a glimpse of the river, with the purse and the next prize.
// It returns where the child's animal rests.
func (h *home) drawRiver(s *scene.Scene, card scene.Rect) scene.Rect {
	own := h.app.ownRiver()
	s.Panel(card, 44, scene.Sand)
	savings, view := card.Inset(14).CutBottom(190, 10)
	if s.Tall() {
		savings, view = card.Inset(14).CutRight(290, 14)
	}
	river.DrawPostcard(s, view, own)
	s.OnTap("dam", card, scene.AsButton(s.Say("day.river")), h.app.openRiver)

	purse, prize := savings.CutTop(66, 10)
	if _, saves := own.NextPrize(); !saves {
		purse = savings.Sized(savings.W, 100)
	}
	river.DrawPurse(s, purse.Sized(min(purse.W, purse.H*2.6), purse.H), own.Logs())
	river.DrawNextPrize(s, prize.Move(0, -4), own)
	return scene.Around(view.X+34, view.Y+56, 130, 130)
}

// drawDoors offers free play, whatever the path says.
func (h *home) drawDoors(s *scene.Scene, shelf scene.Rect) {
	a := h.app
	doors := []door{
		{"learn", "home.learn", art.TileLearn, a.sitting.openPath},
		{"play", "home.play", art.TilePlay, func() { a.show(newSetup(a)) }},
		{"practise", "home.practise", art.TilePractise, func() { a.show(newPractice(a)) }},
		{"puzzles", "day.puzzles", art.TilePuzzle, a.sitting.openPuzzle},
	}
	const gap = 14
	for i, cell := range shelf.Row(len(doors), min(190, (shelf.W+gap)/float32(len(doors))-gap), shelf.H, gap) {
		s.Panel(cell, 32, scene.Paper)
		name, picture := cell.Inset(6).CutBottom(40, 0)
		s.Picture(doors[i].picture, picture)
		s.Text(s.Say(doors[i].name), name, scene.Strong(26, scene.Bark))
		s.OnTap(doors[i].id, cell, scene.AsButton(s.Say(doors[i].name)), doors[i].open)
	}
}

func (h *home) drawGames(s *scene.Scene, shelf scene.Rect, firstGlows bool) {
	const gap = 18
	offered := h.games[:min(len(h.games), keptGames)]
	if len(offered) == 0 {
		return
	}
	for i, cell := range shelf.Row(len(offered), min(320, (shelf.W+gap)/float32(len(offered))-gap), min(shelf.H, 120), gap) {
		if i == 0 && firstGlows {
			s.Glow(cell, 32)
		}
		s.Panel(cell, 32, scene.Paper)
		arrow, faces := cell.Inset(10).CutRight(min(72, cell.W/4), 2)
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
		a.host.Work(func() { err = a.host.Store.PickLanguage(child.ID, language) }, func() { a.keeper.stopped = a.keeper.stopped || err != nil })
	}
}
