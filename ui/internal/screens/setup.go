package screens

import (
	"slices"
	"strconv"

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

// withOwnHat gives a beaver, a guest or a grown-up for seat i a hat that no other seat has.
// A beaver's name goes with its hat, so those of the levels also leave the rival's alone.
func (u *setup) withOwnHat(i int, player flow.Player) flow.Player {
	others := slices.Concat(u.players[:i], u.players[min(i+1, len(u.players)):])
	if player.Beaver.IsRival() {
		player = withRoomForOneMore(player, others)
	} else if player.Beaver != "" {
		others = append(others, u.withOwnHat(i, u.app.sitting.rival()))
	}
	sameHat := func(other flow.Player) bool {
		if player.Beaver != "" {
			return other.Beaver != "" && ageOf(other) == ageOf(player) && other.Nth%art.Hats == player.Nth%art.Hats
		}
		other.Name = player.Name
		return other == player
	}
	for slices.ContainsFunc(others, sameHat) {
		player.Nth++
	}
	return player
}

// withRoomForOneMore gives the rival another age if it would take the last hat of its own, which that age's level needs.
func withRoomForOneMore(rival flow.Player, others []flow.Player) flow.Player {
	taken := 0
	for _, other := range others {
		if other.Beaver != "" && ageOf(other) == ageOf(rival) {
			taken++
		}
	}
	if taken >= art.Hats-1 {
		rival.Age = (rival.Age + 1) % len(levels)
	}
	return rival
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
	s.Bubble(topBubble(s), s.Say("setup.title"))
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
		drawFace(s, scene.Nth("seat", i+1), cell, player, label, choose)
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

// option draws a labelled panel, and returns the room in it.
func option(s *scene.Scene, cell scene.Rect, label locales.ID) scene.Rect {
	s.Panel(cell, 32, scene.Paper)
	title, room := cell.Inset(10).CutTop(52, 2)
	s.Text(s.Say(label), title, scene.Strong(26, scene.Bark))
	return room
}

func (u *setup) drawDealer(s *scene.Scene, room scene.Rect) {
	pair := room.Row(2, 92, 92, 10)
	s.Picture(art.Dealer, pair[0])
	dealer := u.app.player(s, u.players[u.rules.Dealer-1])
	s.Portrait(dealer, pair[1])
	s.OnTap("dealer", room, scene.AsButton(s.Pair(s.Say("setup.dealer"), s.Called(dealer))), func() { u.rules.Dealer = u.rules.Next(u.rules.Dealer) })
	s.Repeats()
}

func (u *setup) drawRounds(s *scene.Scene, room scene.Rect) {
	cells := room.Row(3, 68, 68, 4)
	for i, by := range []int{-1, 1} {
		s.Box(cells[2*i], scene.Round, scene.Sand)
		s.Picture([]art.Picture{art.Minus, art.Plus}[i], cells[2*i].Scale(0.7))
		label := s.Say([]locales.ID{"label.fewer-rounds", "label.more-rounds"}[i])
		s.OnTap([]scene.TargetID{"rounds/fewer", "rounds/more"}[i], cells[2*i], scene.AsButton(label), func() {
			u.rules.Rounds = min(max(u.rules.Length()+by, 1), rules.MaxRounds)
		})
		s.Repeats()
	}
	s.Text(strconv.Itoa(u.rules.Length()), cells[1], scene.Strong(52, scene.Bark))
	s.Describe(cells[1], s.Pair(s.Say("setup.rounds"), strconv.Itoa(u.rules.Length())))
}

// alternative is one of an option's two pictures.
type alternative struct {
	id      scene.TargetID
	picture art.Picture
	label   locales.ID
}

func drawEither(s *scene.Scene, room scene.Rect, value *bool, off, on alternative) {
	for i, cell := range room.Row(2, 100, 96, 8) {
		one, means := []alternative{off, on}[i], i == 1
		if means == *value {
			s.Box(cell, 24, scene.Sun)
			s.Outline(cell, 24, 3, scene.Bark)
		}
		s.Picture(one.picture, cell.Inset(6))
		s.OnTap(one.id, cell, scene.AsChoice(s.Say(one.label), means == *value), func() { *value = means })
	}
}

func (u *setup) drawEdges(s *scene.Scene, room scene.Rect) {
	drawEither(s, room, &u.rules.OpenEdges,
		alternative{"edges/closed", art.EdgesClosed, "label.closed-edges"}, alternative{"edges/open", art.EdgesOpen, "setup.open-edges"})
}

func (u *setup) drawLooks(s *scene.Scene, room scene.Rect) {
	drawEither(s, room, &u.curtain,
		alternative{"looks/hold", art.Paw, "label.hold-to-look"}, alternative{"looks/curtain", art.GuideHiding, "label.curtain"})
}
