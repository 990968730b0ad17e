package scene

import (
	"slices"
	"time"
)

// PointerID tells the fingers apart. A host may use one again once its finger is gone.
type PointerID int

// Phase is what a finger did.
type Phase uint8

// The phases of a finger, or of a mouse with its button down.
const (
	PointerDown Phase = iota
	PointerMove
	PointerUp
	PointerCancel // the system took it away, so it does nothing
)

// Pointer is a host's report of one finger.
type Pointer struct {
	ID    PointerID
	Phase Phase
	At    Point
	Age   time.Duration // how long the report has waited, if the host knows, so that a stall does not make a press look slow
}

// Six units are about a millimetre on a ten-inch tablet.
const (
	grip        = 16  // a card starts to follow, though this may still be a tap
	wobble      = 48  // a child's press slides this far without meaning to
	leastSwipe  = 96  // twice that, so that a doubtful slide does nothing
	handBreadth = 480 // what lands together within this is one hand

	slowestPress = 3 * time.Second        // longer than this, it is a hand at rest
	slowestPat   = 500 * time.Millisecond // the same for several fingers that landed together
	together     = 120 * time.Millisecond // a hand's contacts land within this of each other

	flickSpeed = 1000                  // units a second, about 17 cm: faster than a card is put down
	flickTime  = 80 * time.Millisecond // over which the speed is taken
)

// Point follows one finger, and makes taps, holds, drags and swipes of it.
// It returns the target that was tapped, if any.
func (in *Input) Point(s *Scene, p Pointer, now time.Time) (Target, bool) {
	now = now.Add(-p.Age)
	var f *finger
	if i := slices.IndexFunc(in.fingers, func(f *finger) bool { return f.id == p.ID }); i >= 0 {
		f = in.fingers[i]
	}
	switch {
	case p.Phase == PointerDown:
		if f != nil { // its lift was lost
			in.forget(f)
		}
		in.land(s, p, now)
	case f == nil:
	case p.Phase == PointerMove:
		in.slide(f, p.At, now)
	case p.Phase == PointerUp:
		in.slide(f, p.At, now)
		if f.carrying && f.left && f.slid {
			in.drop(s, f, now)
			in.forget(f)
			break
		}
		in.forget(f)
		return in.lift(s, f, now)
	default:
		in.forget(f)
	}
	return Target{}, false
}

// CancelPointers lets go of every finger, as when the app goes out of sight.
func (in *Input) CancelPointers() {
	for len(in.fingers) > 0 {
		in.forget(in.fingers[0])
	}
}

// Dragging reports whether something follows a finger. Otherwise a move changes nothing on screen.
func (in *Input) Dragging() bool { return in.drag().Target != "" }

// shadePressed answers a finger as it lands, since a small child may take half a second to lift it.
// What is held or carried answers by itself.
func (in *Input) shadePressed(s *Scene) {
	for _, f := range in.fingers {
		if f.target.Hold != nil || f.carrying || f.slid || f.resting || f.withHand {
			continue
		}
		if under, ok := s.Under(f.from); ok && under.ID == f.target.ID {
			s.Box(under.Rect, s.radiusOf(under.Rect), Alpha(Bark, 0.18))
		}
	}
}

func (in *Input) drag() Drag {
	for _, f := range in.fingers {
		if f.carrying {
			return Drag{Target: f.target.ID, By: f.by(), At: f.at}
		}
	}
	return Drag{}
}

func (in *Input) land(s *Scene, p Pointer, now time.Time) {
	f := &finger{id: p.ID, from: p.At, at: p.At, landed: now, trail: [2]trace{{p.At, now}, {p.At, now}}}
	f.target, _ = s.Under(p.At)
	for _, other := range in.fingers {
		if f.sameHand(other) {
			f.withHand, other.withHand = true, true
		}
	}
	first := !in.touches(f.target.ID)
	in.fingers = append(in.fingers, f)
	if f.target.Hold != nil && first {
		f.target.Hold(true)
	}
}

func (in *Input) touches(id TargetID) bool {
	return slices.ContainsFunc(in.fingers, func(f *finger) bool { return f.target.ID == id })
}

func (in *Input) forget(f *finger) {
	in.fingers = slices.DeleteFunc(in.fingers, func(other *finger) bool { return other == f })
	f.letGo()
	if f.target.Hold != nil && !in.touches(f.target.ID) {
		f.target.Hold(false)
	}
}

func (in *Input) slide(f *finger, to Point, now time.Time) {
	if now.Sub(f.trail[1].when) >= flickTime {
		f.trail = [2]trace{f.trail[1], {to, now}}
	}
	if to != f.at {
		f.stirred = now
	}
	far := distance(f.from, to)
	f.at, f.slid, f.left = to, f.slid || far > wobble, f.left || !f.target.Holds(to)
	if f.gripped || f.target.Drop == nil || far <= grip || f.target.Hold != nil && !f.slid {
		return
	}
	f.gripped = true
	// A finger may hold a card for as long as it likes before it moves it.
	rests := f.resting || f.target.Hold == nil && f.rests(now)
	if f.carrying = !f.withHand && !rests && !in.Dragging(); f.carrying && f.target.Lift != nil {
		f.target.Lift(true)
	}
}

func (in *Input) lift(s *Scene, f *finger, now time.Time) (Target, bool) {
	stayed := f.target.Drop != nil && !f.left // a card that never left its place had a very wobbly tap
	switch under, _ := s.Under(f.from); {
	case f.target.Hold != nil || f.rests(now):
	case f.slid && !stayed:
		if swipe, ok := s.swipeAt(f.from); ok && distance(f.from, f.at) >= leastSwipe {
			in.acted(f)
			swipe(direction(f.from, f.at))
		}
	case under.ID == f.target.ID: // and not what has come to lie there since
		if under.ID != "" {
			in.acted(f)
		}
		return in.Tap(s, f.from, now)
	}
	return Target{}, false
}

func (in *Input) drop(s *Scene, f *finger, now time.Time) {
	carried, ok := s.Find(f.target.ID)
	if !ok || carried.Drop == nil {
		return
	}
	in.focus = ""
	carried.Drop(Landing{Onto: s.landingAt(f.at, carried.ID), By: f.by(), Flicked: f.flicks(now)})
	in.acted(f)
}

// acted puts to rest the fingers that lay there all through f's gesture, and the rest of its hand.
// One that landed later is the next of two quick thumbs.
func (in *Input) acted(f *finger) {
	for _, other := range in.fingers {
		if other.landed.Before(f.landed) || f.sameHand(other) {
			other.resting = true
			other.letGo()
		}
	}
}
