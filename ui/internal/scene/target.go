package scene

import "strconv"

// TargetID names a target, for the keyboard's focus, the paw and the tests.
type TargetID string

// Nth names one of a family of targets: Nth("card", 2, 4) is "card/2/4".
func Nth(family TargetID, numbers ...int) TargetID {
	for _, n := range numbers {
		family += TargetID("/" + strconv.Itoa(n))
	}
	return family
}

// Target is an area that answers a tap. A later one lies over an earlier one.
type Target struct {
	ID TargetID
	Rect
	Meaning
	Glows bool // it is a choice that the screen is waiting for; Add sets it

	Rank Rank // in a scan

	Tap    func()
	Key    Key  // taps it too
	Repeat bool // two quick taps are meant as two, as on a digit
	Small  bool // a cell of a grown-up's chart, exempt from the least size

	Hold func(held bool)   // if set, a finger holds it and does not tap it; a key still taps
	Drop func(Landing)     // if set, a finger can drag it, and this is told where it was let go
	Lift func(lifted bool) // if set, it is told when a drag begins, and when it is over for any reason

	field          *field
	ignoresRepeats bool // it was drawn for a child who has that setting
}

// Add makes an area tappable. Draw its Glow first.
func (s *Scene) Add(target Target) {
	target.Glows = s.glowsAt(target.Centre())
	if target.ignoresRepeats = s.Aids.IgnoreRepeats; s.Aids.HighContrast && !s.Aids.Switches { // a scan's frame would be lost among rings
		s.ring(target)
	}
	s.Targets = append(s.Targets, target)
}

// OnTap is Add for a plain target.
func (s *Scene) OnTap(id TargetID, r Rect, meaning Meaning, tap func()) {
	s.Add(Target{ID: id, Rect: r, Meaning: meaning, Tap: tap})
}

// Find returns the target of that name.
func (s *Scene) Find(id TargetID) (Target, bool) {
	return s.topmost(func(t Target) bool { return t.ID == id })
}

// Under returns the target that a finger at p means, forgiving a near miss.
func (s *Scene) Under(p Point) (Target, bool) {
	const nearMiss = 10
	if target, ok := s.topmost(func(t Target) bool { return t.Holds(p) }); ok {
		return target, true
	}
	return s.topmost(func(t Target) bool { return t.Inset(-nearMiss).Holds(p) })
}

func (s *Scene) topmost(match func(Target) bool) (Target, bool) {
	for i := len(s.Targets) - 1; i >= 0; i-- {
		if match(s.Targets[i]) {
			return s.Targets[i], true
		}
	}
	return Target{}, false
}
