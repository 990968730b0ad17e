package screens

import (
	"image/color"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

var (
	bandMarks = map[tutor.Band]art.Picture{
		tutor.NoBand: art.MarkSeen, tutor.Low: art.MarkLow, tutor.Middle: art.MarkMiddle,
		tutor.High: art.MarkHigh, tutor.SpecialBand: art.MarkSpecial,
	}
	bandInks = map[tutor.Band]color.NRGBA{tutor.Low: scene.DeepLeaf, tutor.Middle: scene.Amber, tutor.High: scene.Berry}
)

func drawCard(s *scene.Scene, card flow.Shown, r scene.Rect) {
	s.Box(r.Move(0, r.H/36), r.W/9, scene.Shadow)
	s.Stretch(art.Card(card.Face), r)
	if card.Face == rules.Unseen && card.Mark.Seen && r.W > r.H*0.68 {
		drawMark(s, card.Mark, r.Sized(r.W*0.8, r.W*0.8))
	}
}

func drawMark(s *scene.Scene, mark tutor.Mark, r scene.Rect) {
	if !mark.Card.IsNumber() {
		s.Picture(bandMarks[mark.Band], r)
		return
	}
	s.Picture(art.MarkBlank, r)
	r = r.Scale(0.78).Move(0, -r.H/40)
	size := float32(int(r.W*0.7/12+0.5) * 12) // few sizes, so that a flying mark is not set anew each frame
	s.Name(mark.Card.String(), r.Inset(-12), scene.Style{Size: size, Colour: bandInks[mark.Band]})
}

// drawFlight draws the nth card in the air. Two that cross pass on either side.
func (v scenery) drawFlight(flight flow.Flight, lay seating, nth int) {
	from, to, part := lay.spot(flight.From), lay.spot(flight.To), v.eased()
	if flight.Dropped {
		from = v.table.dropped
	}
	if v.Calm && !flight.Dropped {
		v.Outline(from.Inset(-6), 18, 5, scene.White)
		v.Outline(to.Inset(-6), 18, 5, scene.White)
	}
	r, card := from.Toward(to, part), flight.Before
	turns := flight.Before.Face != flight.After.Face
	if lift := scene.Hop(part); from == to && !turns {
		r = r.Move(0, -r.H*0.25*lift)
	} else if len(v.Flights) == 2 && !flight.Dropped {
		r = r.Move(float32(nth*2-1)*r.W*0.45*lift, 0)
	}
	if turns {
		r = r.Scale(1 + 0.1*scene.Hop(part))
		r = r.Sized(max(2, r.W*flipWidth(part, flight)), r.H)
	}
	if part >= flipMiddle(flight) {
		card = flight.After
	}
	drawCard(v.Scene, card, r)
}

// flipMiddle is when a card shows its other side: late for one that is being put away, so
// that it can be followed, and early for one that is turning up.
func flipMiddle(flight flow.Flight) float32 {
	switch {
	case flight.From == flight.To:
		return 0.5
	case flight.After.Face == rules.Unseen:
		return 0.75
	}
	return 0.3
}

func flipWidth(part float32, flight flow.Flight) float32 {
	middle := flipMiddle(flight)
	away := max(part-middle, middle-part) / min(middle, 1-middle)
	return scene.Hop(min(away, 1) / 2)
}
