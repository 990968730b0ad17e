package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// setup is where seats, dealer, length and open edges are chosen. It starts ready to play, at the pupil's last table.
type setup struct {
	app     *App
	players []flow.Player
	rules   rules.Setup
	curtain bool // private cards show behind one
}

func newSetup(a *App) *setup {
	players := []flow.Player{playerOf(a.sitting.pupil.ID), a.sitting.rival()}
	u := &setup{app: a, players: players, rules: rules.Setup{Players: 2, Dealer: 2}}
	u.recallLastTable()
	return u
}

func (u *setup) start() {
	players := slices.Clone(u.players)
	for i := range players {
		players[i].Curtain = u.curtain && players[i].Beaver == ""
	}
	u.app.sitting.start(u.rules, players)
	u.rememberTable()
}

// seat puts a player at a seat or a new one.
func (u *setup) seat(i int, player flow.Player) {
	if i == len(u.players) {
		u.players = append(u.players, flow.Player{})
		if int(u.rules.Dealer) == i {
			u.rules.Dealer++ // so that the first seat still starts
		}
	}
	u.players[i], u.rules.Players = u.withOwnHat(i, player), len(u.players)
}

func (u *setup) unseat(i int) {
	u.players = slices.Delete(u.players, i, i+1)
	if u.rules.Players--; int(u.rules.Dealer) > i {
		u.rules.Dealer--
	}
}

func (u *setup) Draw(s *scene.Scene) {
	bar, seats := scene.At(24, 124, s.W-48, s.H-140).CutBottom(176, 50)
	if s.Tall() {
		bar, seats = scene.At(24, 124, s.W-48, s.H-140).CutBottom(370, 50)
	}
	s.Pond(bar.Y - 14)
	s.WayBack(art.Home, "label.home", u.app.sitting.goHome)
	s.Bubble(s.TopBubble(), s.Say("setup.title"))
	u.drawSeats(s, seats)

	play, options := bar.CutRight(200, 20)
	if s.Tall() {
		play, options = bar.CutBottom(176, 18)
	}
	cells := options.Sized(min(options.W, 900), options.H).Grid(3, 1, 16)
	if people(u.players) > 1 {
		cells = options.Sized(min(options.W, 1200), options.H).Grid(4, 1, 16)
		if s.Tall() {
			cells = options.Grid(3, 1, 16)
			corner, rest := play.CutLeft(cells[0].W, 16)
			cells, play = append(cells, corner), rest
		}
		u.drawLooks(s, option(s, cells[3], "setup.looks"))
	}
	u.drawDealer(s, option(s, cells[0], "setup.dealer"))
	u.drawRounds(s, option(s, cells[1], "setup.rounds"))
	u.drawEdges(s, option(s, cells[2], "setup.open-edges"))
	s.Onward("start", play.Sized(150, 150), art.GoOn, "home.play", u.start)
}

func (u *setup) drawSeats(s *scene.Scene, area scene.Rect) {
	for i, cell := range area.Pack(min(len(u.players)+1, rules.MaxPlayers), 0.84, 230, 22) {
		choose := func() { u.app.show(newSeatChoice(u, i)) }
		if i == len(u.players) {
			s.Box(cell, 40, scene.Alpha(scene.DeepPond, 0.55))
			s.Outline(cell, 40, 5, scene.Paper)
			s.Button("seat/new", cell.Sized(120, 120), art.Plus, "label.add-player", choose)
			continue
		}
		if i == 0 {
			choose = func() {}
		}
		player := u.app.player(s, u.players[i])
		label := s.Pair(s.Say("label.seat", locales.Number("seat", i+1)), playerLabel(s, player, u.players[i].Beaver))
		drawTile(s, scene.Nth("seat", i+1), cell, player, label, choose)
		drawLevel(s, cell, u.players[i].Beaver)
		if i > 0 && len(u.players) > rules.MinPlayers {
			s.Button(scene.Nth("unseat", i+1), scene.Around(cell.Right()-20, cell.Y+14, 64, 64), art.Cross, "label.unseat", func() { u.unseat(i) })
			s.About(s.Called(player))
		}
	}
}

// drawLevel pins one to three rising bars on a beaver's card, or a heart on the rival's.
func drawLevel(s *scene.Scene, cell scene.Rect, level tutor.Level) {
	badge := scene.At(cell.X+12, cell.Y+14, cell.W*0.2, cell.W*0.2)
	if level.IsRival() {
		s.Picture(art.Heart, badge)
	}
	strength := slices.Index(levels, level) + 1
	for i, bar := range badge.Grid(len(levels), 1, 3) {
		colour := scene.Berry
		if i >= strength {
			colour = scene.Sand
		}
		if bar, _ = bar.CutBottom(bar.H*float32(i+1)/float32(len(levels)), 0); strength > 0 {
			s.Box(bar, 3, colour)
		}
	}
}
