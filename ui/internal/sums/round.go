package sums

import (
	"strconv"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// cardsTraded shows one card leaving the child, and the other coming in.
func (p page) cardsTraded() {
	numbers := p.f.Question.Numbers()
	places := p.picture.Row(3, 130, 130/cardAspect, 110)
	p.faintly(0.6, func() { p.card(numbers[0], places[0], true) })
	p.Picture(art.Cross, scene.Around(places[0].X+6, places[0].Y+6, 48, 48))
	p.Disc(places[1], scene.Sun)
	p.Portrait(p.player(p.f.Owner), places[1].Inset(6))
	p.card(numbers[1], places[2], true)
	p.Picture(art.TickGreen, scene.Around(places[2].Right()-6, places[2].Y+6, 52, 52))
	for i, left := range places[:2] {
		p.arrow(scene.Point{X: places[i+1].X - 20, Y: left.Centre().Y}, scene.Point{X: left.Right() + 20, Y: left.Centre().Y})
	}
}

// twoHands shows the next best hand above the child's own, which has a tick. The crown is the game's, and may be another's.
func (p page) twoHands() {
	for i, plank := range p.picture.Sized(680, min(p.picture.H-12, 260)).Grid(1, 2, 12) {
		row := p.f.Rows[i]
		p.Box(plank, 28, scene.Sand)
		p.Describe(plank, p.rowLabel(row))
		face, rest := plank.Inset(10).CutLeft(100, 0)
		tick, rest := rest.CutRight(70, 0)
		points, hand := rest.CutRight(130, 0)
		p.Portrait(p.player(row.Seat), face)
		for n, place := range hand.Row(len(row.Hand), hand.H*cardAspect, hand.H, 10) {
			p.card(row.Hand[n], place, true)
		}
		p.numeral("= "+strconv.Itoa(row.Total), points, 56)
		if row.Seat == p.f.Owner {
			p.Picture(art.TickGreen, tick)
		}
	}
}
