package scene

import (
	"math"
	"slices"
	"unicode"

	"beaver-gang/ui/internal/text"
)

// Key is a key of a real keyboard: a letter, a digit, or one of these.
type Key rune

// The keys that are not letters.
const (
	KeyEnter Key = -1 - iota
	KeyErase
	KeyBack // Escape, or a tablet's Back
	KeyTab
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
)

// NumberRow is what a key means that typed a letter and has a digit on an American keyboard.
// French and Lithuanian ones have letters there, which a keypad takes as digits and a name does not.
func (s *Scene) NumberRow(letter, digit Key) Key {
	_, wanted := s.topmost(func(t Target) bool { return t.Key == digit })
	if digit == 0 || !wanted || s.editing != "" || unicode.IsDigit(rune(letter)) {
		return letter
	}
	return digit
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

// Takes reports whether a key may mean something just now.
func (in *Input) Takes(s *Scene, key Key) bool {
	return in.Focused() != "" || slices.ContainsFunc(s.Targets, func(t Target) bool { return t.Key == key })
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
