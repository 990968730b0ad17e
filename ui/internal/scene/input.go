package scene

import (
	"time"
)

const (
	doubleTapTime  = 400 * time.Millisecond
	doubleTapReach = 48
	bounceTime     = 90 * time.Millisecond // faster than anyone means two taps
)

// Input turns fingers and keys into what the targets do. It outlives the scenes.
type Input struct {
	focus   TargetID // of the keyboard; none until an arrow or Tab is pressed
	editing TargetID
	lastAt  Point
	lastID  TargetID
	last    time.Time
	lastKey Key
	tremor  tremor
	fingers []*finger
}

// Draw fills the scene from the screen, and marks the keyboard's focus.
func (in *Input) Draw(s *Scene, screen Screen) {
	s.editing, s.Drag = in.editing, in.drag()
	screen.Draw(s)
	if _, ok := s.Find(in.editing); !ok {
		in.editing = ""
	}
	in.shadePressed(s)
	if target, ok := s.Find(in.focus); ok {
		s.Outline(target.Inset(-9), 30, 9, Bark)
		s.Outline(target.Inset(-7), 28, 5, White)
	}
}

// Typing reports whether a field has the keyboard.
func (in *Input) Typing() bool { return in.editing != "" }

// Tap taps what lies at p, and returns it. The second half of a double tap is
// dropped, whatever has come to lie under it.
func (in *Input) Tap(s *Scene, p Point, now time.Time) (Target, bool) {
	target, ok := s.Under(p)
	in.focus = ""
	if !ok {
		in.editing = ""
		return target, false
	}
	near := distance(p, in.lastAt) < doubleTapReach
	if target.ignoresRepeats && in.tremor.repeats(near || target.ID == in.lastID, now) {
		return target, false
	}
	wait := doubleTapTime
	if target.Repeat && target.ID == in.lastID {
		wait = bounceTime
	}
	if since := now.Sub(in.last); near && since >= 0 && since < wait {
		return target, false
	}
	in.lastAt, in.lastID, in.last = p, target.ID, now
	in.fire(target)
	return target, true
}

func (in *Input) fire(target Target) {
	in.editing = ""
	if target.field != nil {
		in.editing = target.ID
	}
	target.Tap()
}
