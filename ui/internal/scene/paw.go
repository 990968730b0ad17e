package scene

import (
	"math"
	"slices"

	"beaver-gang/ui/internal/art"
)

// pawPose is one of the four ways in which the paw can point.
type pawPose struct {
	picture art.Picture
	way     Point // in which it points
}

var pawPoses = []pawPose{{art.Paw, Point{0, -1}}, {art.PawDown, Point{0, 1}}, {art.PawLeft, Point{-1, 0}}, {art.PawRight, Point{1, 0}}}

// What the paw may choose from, best first.
var (
	pawSizes   = []float32{104, 76}
	pawReaches = []float32{26, 6, -4, -60, -120}      // of its tip into the target; further off only to clear a crowd of dots
	pawSides   = []float32{0, 0.3, -0.3, 0.44, -0.44} // from the middle of the target's edge, in lengths of that edge
)

// pawBob is how far the paw draws back when it calls.
const pawBob = 10

// What a place costs, for each square unit that it covers or loses, and for each step down the lists above.
const (
	costOfHiding     = 1000
	costOfMisleading = 5000 // once, if the tip is on another target
	costOfOffScreen  = 1
	costOfCrowding   = 0.4 // on another target
	costOfAStep      = 250
)

// pawPlace is a paw with its tip at a point.
type pawPlace struct {
	pawPose
	tip  Point
	size float32
}

// part is an area of the paw, in sizes: from left to right of its finger, and from near to far behind its tip.
func (p pawPlace) part(left, right, near, far float32) Rect {
	at := func(side, back float32) Point {
		return Point{p.tip.X - (p.way.Y*side+p.way.X*back)*p.size, p.tip.Y + (p.way.X*side-p.way.Y*back)*p.size}
	}
	a, b := at(left, near), at(right, far)
	return Rect{min(a.X, b.X), min(a.Y, b.Y), max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)}
}

// shape is the finger and the hand, wherever they bob to.
func (p pawPlace) shape() [2]Rect {
	return [2]Rect{p.part(-0.14, 0.14, 0, 0.25), p.part(-0.34, 0.5, 0.22, 0.97+pawBob/p.size)}
}

// Paw points at a target, if the scene has it, from the side where it hides nothing to count or read. Draw it last.
func (s *Scene) Paw(id TargetID) {
	target, ok := s.Find(id)
	if !ok {
		return
	}
	place := s.placePaw(target)
	back := pawBob * s.Pulse
	s.Picture(place.picture, place.part(-0.5, 0.5, -0.03, 0.97).Move(-place.way.X*back, -place.way.Y*back))
	s.Calling, s.Pointed = true, id
}

func (s *Scene) placePaw(target Target) (best pawPlace) {
	legible, least, middle := s.legible(), float32(math.MaxFloat32), target.Centre()
	for i, size := range pawSizes {
		for j, reach := range pawReaches {
			for k, side := range pawSides {
				steps := costOfAStep * float32(2*i+j*j+(k+1)/2)
				for _, pose := range pawPoses {
					way := pose.way
					place := pawPlace{pose, Point{
						middle.X + way.X*(reach-target.W/2) + way.Y*way.Y*side*target.W,
						middle.Y + way.Y*(reach-target.H/2) + way.X*way.X*side*target.H,
					}, size}
					if steps >= least {
						break
					}
					if cost := steps + s.costOf(place, target, legible); cost < least {
						best, least = place, cost
					}
				}
			}
		}
	}
	return best
}

func (s *Scene) costOf(place pawPlace, target Target, legible []Rect) (cost float32) {
	for _, part := range place.shape() {
		cost += costOfOffScreen * (part.W*part.H - overlap(part, s.Bounds()))
		for _, r := range legible {
			cost += costOfHiding * overlap(part, r)
		}
		for _, other := range s.Targets {
			if other.ID != target.ID {
				cost += costOfCrowding * overlap(part, other.Rect)
			}
		}
	}
	if under, ok := s.Under(place.tip); ok && under.ID != target.ID {
		cost += costOfMisleading
	}
	return cost
}

// largestCounter is the size up to which a solid shape is taken for something to count.
const largestCounter = 72

// legible lists what is to be counted or read, above the last veil: text, a card's face or mark, and counters.
func (s *Scene) legible() (areas []Rect) {
	for _, sprite := range slices.Backward(s.Sprites) {
		solid := sprite.Kind == BoxSprite && sprite.Stroke == 0
		switch {
		case solid && sprite.Rect == s.Bounds():
			return areas
		case sprite.Kind == TextSprite:
			areas = append(areas, Rect{sprite.X, sprite.Y - 0.8*sprite.H, sprite.W, sprite.H})
		case sprite.Kind == PictureSprite && sprite.Picture.IsRead():
			areas = append(areas, sprite.Scale(0.9)) // the tip may touch its border
		case solid && sprite.Colour.A == 255 && sprite.Colour != Sun && max(sprite.W, sprite.H) <= largestCounter:
			areas = append(areas, sprite.Rect)
		}
	}
	return areas
}
