package scene

import "slices"

// Direction is the way that a finger swiped.
type Direction uint8

// The directions.
const (
	Leftward Direction = iota
	Rightward
	Upward
	Downward
)

func direction(from, to Point) Direction {
	x, y := to.X-from.X, to.Y-from.Y
	switch sideways := x*x >= y*y; {
	case sideways && x < 0:
		return Leftward
	case sideways:
		return Rightward
	case y < 0:
		return Upward
	default:
		return Downward
	}
}

// Pages is how far a swipe turns a list: 1 to the left or up, and -1 back.
func (d Direction) Pages() int {
	if d == Leftward || d == Upward {
		return 1
	}
	return -1
}

type swipeArea struct {
	Rect
	swiped func(Direction)
}

// OnSwipe says what a swipe that starts in r does. A button must do the same, since taps are enough.
func (s *Scene) OnSwipe(r Rect, swiped func(Direction)) {
	s.swipes = append(s.swipes, swipeArea{r, swiped})
}

func (s *Scene) swipeAt(p Point) (func(Direction), bool) {
	for _, area := range slices.Backward(s.swipes) {
		if area.Holds(p) {
			return area.swiped, true
		}
	}
	return nil, false
}

// Landing is how a drag ended.
type Landing struct {
	Onto    TargetID // or "" for nowhere
	By      Point    // how far from its place
	Flicked bool     // it was still moving fast
}

// landingAt is the target that a drop at p means. One that glows catches a near miss.
func (s *Scene) landingAt(p Point, carried TargetID) TargetID {
	const catch = 24
	for _, lands := range []func(Target) bool{
		func(t Target) bool { return t.Glows && t.Holds(p) },
		func(t Target) bool { return t.Glows && t.Inset(-catch).Holds(p) },
		func(t Target) bool { return t.Holds(p) },
	} {
		if onto, ok := s.topmost(func(t Target) bool { return t.ID != carried && lands(t) }); ok {
			return onto.ID
		}
	}
	return ""
}

// Drag is the target that follows a finger. It is zero while none does.
type Drag struct {
	Target TargetID
	By     Point // how far from its place to draw it
	At     Point // the finger
}
