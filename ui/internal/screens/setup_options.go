package screens

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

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
