package scene

import (
	"math"
	"slices"
	"time"
	"unicode"

	"beaver-gang/ui/internal/text"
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

// NumberRow is what a key means that typed a letter and has a digit on an American keyboard.
// French and Lithuanian ones have letters there, which a keypad takes as digits and a name does not.
func (s *Scene) NumberRow(letter, digit Key) Key {
	_, wanted := s.topmost(func(t Target) bool { return t.Key == digit })
	if digit == 0 || !wanted || s.editing != "" || unicode.IsDigit(rune(letter)) {
		return letter
	}
	return digit
}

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
	if target.steady && in.tremor.repeats(near || target.ID == in.lastID, now) {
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

// Press handles a key, and returns the target that it tapped, if any.
func (in *Input) Press(s *Scene, key Key) (Target, bool) {
	if in.typeInto(s, key) {
		return Target{}, false
	}
	if key <= KeyTab {
		in.editing, in.focus = "", in.moveFocus(s, key)
		return Target{}, false
	}
	target, ok := s.Find(in.focus)
	if !ok || key != KeyEnter && key != ' ' {
		in.focus = ""
		target, ok = s.topmost(func(t Target) bool { return key != 0 && t.Key == plainKey(key) })
	}
	if ok {
		in.fire(target)
	}
	return target, ok
}

// plainKey is what a key of an Arabic keyboard means to a keypad.
func plainKey(key Key) Key {
	if key == '؟' {
		return '?'
	}
	return Key(text.PlainDigit(rune(key)))
}

// typeInto gives the key to the field in use. A letter that nothing else wants starts the first field.
func (in *Input) typeInto(s *Scene, key Key) bool {
	if in.editing == "" && key > ' ' {
		if i := slices.IndexFunc(s.Targets, func(t Target) bool { return t.field != nil }); i >= 0 {
			in.editing = s.Targets[i].ID
		}
	}
	target, ok := s.Find(in.editing)
	if !ok || target.field == nil {
		return false
	}
	if key == KeyBack || key == KeyEnter {
		in.editing, in.focus = "", ""
		return key == KeyBack
	}
	return target.field.press(key)
}

func (in *Input) moveFocus(s *Scene, key Key) TargetID {
	if len(s.Targets) == 0 {
		return ""
	}
	at := slices.IndexFunc(s.Targets, func(t Target) bool { return t.ID == in.focus })
	if at < 0 || key == KeyTab {
		return s.Targets[(at+1)%len(s.Targets)].ID
	}
	way := map[Key]Point{KeyLeft: {-1, 0}, KeyRight: {1, 0}, KeyUp: {0, -1}, KeyDown: {0, 1}}[key]
	from, nearest, least := s.Targets[at].Centre(), in.focus, float32(math.MaxFloat32)
	for _, target := range s.Targets {
		x, y := target.Centre().X-from.X, target.Centre().Y-from.Y
		along, across := x*way.X+y*way.Y, x*way.Y-y*way.X
		if far := along + 2*max(across, -across); along > 1 && far < least {
			nearest, least = target.ID, far
		}
	}
	return nearest
}
