package sums

import (
	"strconv"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// call shows whose turn it is to add.
func (p page) call() {
	child := p.player(p.f.Seat)
	card := p.body.Sized(560, 500).Scale(0.8 + 0.2*scene.Ease(p.f.Arrival))
	p.Panel(card, corner, scene.Paper)
	face := card.Inset(44)
	if child.Name != "" {
		var name scene.Rect
		name, face = face.CutBottom(80, 8)
		p.Name(child.Name, name, scene.Strong(56, scene.Bark))
		p.Sentence = child.Name + ". " + p.Sentence
	}
	p.Disc(face, scene.Sun)
	p.Portrait(child, face.Inset(16))
}

// rows draws a plank for each seat, with its face, and returns the room left on each.
func (p page) rows(area scene.Rect) []scene.Rect {
	n := len(p.f.Rows)
	const gap = 26
	planks := area.Sized(min(area.W-24, 900), min(area.H-16, float32(n)*(160+gap)-gap)).Grid(1, n, gap)
	for i, row := range p.f.Rows {
		plank, colour := planks[i], scene.Sand
		tap := adding.Tap{Control: adding.Player, N: int(row.Seat)}
		if row.Open {
			p.Glow(plank, 28)
			p.on(tap, plank, scene.AsButton(p.rowLabel(row)))
		} else {
			p.DescribeAs(TargetOf(tap), plank, p.rowLabel(row))
		}
		if row.Open || row.Crowned {
			colour = scene.Paper
		}
		p.Box(plank, 28, colour)
		var face scene.Rect
		face, planks[i] = plank.Pad(14, 5).CutLeft(min(plank.H-10, 130), 14)
		p.Portrait(p.player(row.Seat), face)
	}
	return planks
}

// extras offers the beavers' hands.
func (p page) extras() {
	button, area := p.body.CutRight(190, 8)
	if p.Tall() {
		button, area = p.body.CutBottom(190, 8)
	}
	p.AsSums(area, func() {
		for i, room := range p.rows(area) {
			row := p.f.Rows[i]
			h := min(room.H-6, 128)
			result, hand := room.CutRight(150, 0)
			cards := hand.Row(len(row.Hand), h*cardAspect, h, 16)
			for n, value := range row.Hand {
				p.card(value, cards[n], true)
			}
			if row.Open {
				p.Picture(art.Question, result.Sized(h*0.7, h*0.7))
			} else {
				p.numeral("= "+strconv.Itoa(row.Total), result, 60)
			}
		}
	})
	p.onward(button.Sized(140, 140))
}

// totals asks who has the least. Each total is also a log of that length, notched at every ten.
func (p page) totals() {
	most := 20
	for _, row := range p.f.Rows {
		most = max(most, row.Total)
	}
	aside, area := p.body.CutRight(270, 8)
	if p.Tall() {
		aside, area = p.body.CutBottom(280, 8)
	}
	p.asker(aside)
	for i, room := range p.rows(area) {
		row := p.f.Rows[i]
		number, rest := room.CutLeft(130, 14)
		crown, track := rest.CutRight(84, 8)
		p.numeral(strconv.Itoa(row.Total), number, 84)
		name, track := track.Sized(track.W, 74).CutTop(34, 4)
		p.Name(p.player(row.Seat).Name, name, scene.Style{Size: 27, Bold: true, Align: scene.Left})
		unit := track.W / float32(most) * scene.Ease(p.f.Arrival)
		for done := 0; done < row.Total; done += 10 {
			length := unit * float32(min(10, row.Total-done))
			p.Box(scene.At(track.X+unit*float32(done), track.Y, max(length-3, 2), track.H-4), 9, scene.Timber)
		}
		if row.Crowned {
			p.Picture(art.Crown, crown.Scale(scene.Ease(4*p.f.Cheer)))
			p.sparkle(crown.Fit(1), 2*p.f.Cheer)
		}
	}
}

// shortestWins asks the question without words: of three logs, the crown is by the shortest.
func (p page) shortestWins(r scene.Rect) {
	p.Panel(r, 28, scene.Paper)
	lengths := [...]float32{1, 0.25, 0.7}
	for i, row := range r.Inset(22).Grid(1, len(lengths), 16) {
		p.Box(scene.At(row.X, row.Y, row.W*lengths[i], row.H), 9, scene.Timber)
	}
	p.Picture(art.Crown, r.Sized(50, 42))
}

// asker shows the guide, and the child who is asked.
func (p page) asker(r scene.Rect) {
	guide := r.Sized(260, 260)
	mood := art.GuideThinking
	if p.f.Cheer > 0 {
		mood = art.GuideCheering
	}
	p.Picture(mood, guide.Move(0, -24*scene.Hop(3*p.f.Cheer)))
	face, sign := guide.Sized(110, 110).Move(0, 200), guide.Sized(190, 150).Move(0, -220)
	if p.Tall() {
		face, sign = face.Move(-230, -200), sign.Move(250, 220)
	}
	if p.f.Cheer == 0 {
		p.shortestWins(sign)
	}
	p.Disc(face, scene.Sun)
	p.Portrait(p.player(p.f.Seat), face.Inset(6))
}
