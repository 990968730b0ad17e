package screens

import (
	"math"
	"slices"

	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// carriedScale lifts a card off the table.
const carriedScale = 1.08

var awayPlace = flow.Tap{On: flow.AwayPlace}

// handle lets a finger hold or carry the card whose target was added last, if the game allows it.
func (v scenery) handle(spot flow.Tap) {
	t, target := v.table, &v.Targets[len(v.Targets)-1]
	if slices.Contains(v.Holdable, spot) {
		target.Hold = func(held bool) { t.Hold(spot, held); t.save() }
	}
	if !slices.Contains(v.Movable, spot) {
		return
	}
	from := target.Rect
	target.Lift = func(lifted bool) {
		if lifted {
			t.carriedFrom = from
			t.PickUp(spot)
			t.save() // trying a special is a lesson's step
		} else {
			t.PutBack()
		}
	}
	target.Drop = func(at scene.Landing) {
		t.dropped = t.carriedFrom.Move(at.By.X, at.By.Y).Scale(carriedScale)
		t.Drop(v.landing(at))
		t.save()
	}
}

// landing is the spot that a drop means. A flick throws the card away, unless it was on its way to the hand.
// A card that is pulled off a pile towards the hand need not get all the way there.
func (v scenery) landing(at scene.Landing) flow.Tap {
	f := v.table.Frame()
	for _, spot := range slices.Concat(f.Choices, f.Offers) {
		if targetOf(spot) == at.Onto {
			return spot
		}
	}
	hand, from := v.seating().seats[f.Front-1].plate, v.table.carriedFrom
	nearer := gap(from.Centre(), hand) - gap(v.table.dropped.Centre(), hand)
	offAPile := slices.Contains(f.Movable, flow.Tap{On: flow.DrawPile}) || slices.Contains(f.Movable, flow.Tap{On: flow.DiscardPile})
	switch {
	case at.Flicked && nearer < 0:
		return awayPlace
	case offAPile && nearer > float64(from.H/2):
		return flow.Tap{On: flow.HeldCard}
	}
	return flow.Tap{}
}

// gap is how far a point is from the nearest part of an area.
func gap(p scene.Point, r scene.Rect) float64 {
	return math.Hypot(float64(max(r.X-p.X, p.X-r.Right(), 0)), float64(max(r.Y-p.Y, p.Y-r.Bottom(), 0)))
}

// cardAt is the card that a finger gets at a spot.
func (v scenery) cardAt(spot flow.Tap) flow.Shown {
	switch spot.On {
	case flow.DrawPile:
		return flow.Shown{There: true}
	case flow.HeldCard:
		return v.Board.Held
	default:
		return v.Board.Hands[spot.Place.Seat-1][spot.Place.Slot-1]
	}
}

// drawGlances slides a held card out from under its finger, so that its number shows. One that a key shows stays in its frame.
func (v scenery) drawGlances(lay seating) {
	for _, spot := range v.Glanced {
		r := lay.spot(spot)
		if slices.Contains(v.Covered, spot) {
			r = r.Move(0, -r.H*0.36)
		}
		drawCard(v.Scene, v.cardAt(spot), r)
	}
}

// drawCarried draws the card that follows a finger, over all else on the table.
func (v scenery) drawCarried() {
	if v.Carried.On != flow.Nothing {
		v.drawUnderFinger(v.cardAt(v.Carried), v.table.carriedFrom)
	}
}

func (v scenery) drawUnderFinger(card flow.Shown, from scene.Rect) {
	r := from.Move(v.Drag.By.X, v.Drag.By.Y).Scale(carriedScale)
	v.Box(r.Move(6, 14), r.W/9, scene.Shadow)
	drawCard(v.Scene, card, r)
}
