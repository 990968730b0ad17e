package screens

import (
	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

var (
	deedSigns = map[flow.Deed]art.Picture{flow.ThrewAway: art.LetGo, flow.PutIn: art.ArrowDown, flow.Peeked: art.Eye, flow.Swapped: art.Swapped}
	deedNames = map[flow.Deed]locales.ID{
		flow.ThrewAway: "table.beaver-discards", flow.PutIn: "trace.put-in", flow.Peeked: "trace.peeked", flow.Swapped: "trace.swapped",
	}
)

// drawTraces pins a sign on each card that a beaver has touched since the child's last move.
func (v scenery) drawTraces(lay seating) {
	for i, trace := range v.Traces {
		beaver := rules.Seat(i + 1)
		switch trace.Deed {
		case flow.NoDeed:
		case flow.ThrewAway:
			face := lay.seats[i].face
			sign := scene.Around(face.X+face.W*0.8, face.Bottom()-face.H*0.06, 44, 44)
			v.drawDeed(trace.Deed, sign)
			v.Describe(sign, v.Say(deedNames[trace.Deed], locales.Text("name", v.called(beaver))))
		case flow.Swapped:
			v.drawTrace(beaver, trace.Deed, trace.Other, lay)
			fallthrough
		default:
			v.drawTrace(beaver, trace.Deed, trace.Own, lay)
		}
	}
}

// drawTrace keeps to the card's top edge, clear of its number and its memory mark.
func (v scenery) drawTrace(beaver rules.Seat, deed flow.Deed, place rules.Place, lay seating) {
	spot := flow.Tap{On: flow.HandCard, Place: place}
	if !v.Board.Hands[place.Seat-1][place.Slot-1].There {
		return
	}
	card := lay.spot(spot)
	size := min(max(card.W*0.45, 38), 52)
	sign := scene.Around(card.Centre().X, card.Y, size, size)
	if place.Seat != beaver { // say who took it
		sign = sign.Move(size*0.45, 0)
		v.Panel(scene.At(sign.X-size*0.9, sign.Y, size*1.9, size), scene.Round, scene.Paper)
		v.Portrait(v.players[beaver-1], sign.Move(-size*0.85, 0))
		v.Picture(deedSigns[deed], sign.Scale(0.76))
	} else {
		v.drawDeed(deed, sign)
	}
	if !v.Unread {
		v.Describe(sign, v.Pair(v.spotName(spot), v.Say(deedNames[deed], locales.Text("name", v.called(beaver)))))
	}
}

func (v scenery) drawDeed(deed flow.Deed, r scene.Rect) {
	v.Panel(r, scene.Round, scene.Paper)
	v.Picture(deedSigns[deed], r.Scale(0.8))
}
