package scene

import (
	"image/color"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

// Corner is the top left corner, where every screen has its way back.
var Corner = Rect{16, 12, 88, 88}

// FarCorner is the top right corner.
func (s *Scene) FarCorner() Rect { return Corner.Move(s.W-2*Corner.X-Corner.W, 0) }

// Panel paints a raised box.
func (s *Scene) Panel(r Rect, radius float32, colour color.NRGBA) {
	s.Box(r.Move(0, 6), radius, Shadow)
	s.Box(r, radius, colour)
}

// Glow paints the light behind something that can be tapped now.
func (s *Scene) Glow(r Rect, radius float32) {
	s.Calling, s.glows = true, append(s.glows, r)
	if s.Aids.HighContrast {
		s.studdedGlow(r, radius)
		return
	}
	width := min(8, r.W/12) * (1 + 0.6*s.Pulse)
	s.Box(r.Inset(-2*width), radius+2*width, Alpha(Sun, 0.35))
	s.Box(r.Inset(-width), radius+width, Sun)
}

// Button is a round picture button.
func (s *Scene) Button(id TargetID, r Rect, icon art.Picture, label locales.ID, tap func()) {
	s.Panel(r, Round, Paper)
	s.Picture(icon, r.Scale(0.7))
	s.OnTap(id, r, AsButton(s.Say(label)), tap)
}

// WayBack is the button in the Corner. Escape and a tablet's Back tap it too.
func (s *Scene) WayBack(icon art.Picture, label locales.ID, tap func()) {
	s.Button("back", Corner, icon, label, tap)
	s.Shortcut(KeyBack)
}

// Onward is the glowing button that goes on. Enter taps it too.
func (s *Scene) Onward(id TargetID, r Rect, icon art.Picture, label locales.ID, tap func()) {
	s.Glow(r, Round)
	s.Box(r, Round, Paper)
	s.Picture(icon, r.Scale(0.7))
	s.Add(Target{ID: id, Rect: r, Meaning: AsButton(s.Say(label)), Tap: tap, Key: KeyEnter})
}

// Shortcut gives a key to the target that was added last.
func (s *Scene) Shortcut(key Key) { s.Targets[len(s.Targets)-1].Key = key }

// About adds to the label of the target that was added last whom or what it acts on.
func (s *Scene) About(subject string) {
	target := &s.Targets[len(s.Targets)-1]
	target.Label = s.Pair(target.Label, subject)
}

// Repeats lets the target that was added last be tapped quickly again and again.
func (s *Scene) Repeats() { s.Targets[len(s.Targets)-1].Repeat = true }

// Keypad is the digits, with erase and enter.
type Keypad struct {
	Digit func(digit int)
	Erase func()
	Enter func()
	Ready bool // there is something to enter
	Due   bool // it is the next thing to tap
	Flat  bool // two rows of six, not four of three
}

// Keypad fills r with the targets key/0 to key/9, key/erase and key/enter.
func (s *Scene) Keypad(r Rect, pad Keypad) { s.FromTheLeft(r, func() { s.keypad(r, pad) }) }

func (s *Scene) keypad(r Rect, pad Keypad) {
	const erase, enter = -1, -2
	keys, cells := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, erase, 0, enter}, r.Grid(3, 4, 16)
	if pad.Flat {
		keys, cells = []int{1, 2, 3, 4, 5, erase, 6, 7, 8, 9, 0, enter}, r.Grid(6, 2, 12)
	}
	if pad.Due {
		s.Glow(r, 28)
	}
	for i, key := range keys {
		cell := cells[i]
		switch key {
		case erase:
			s.Panel(cell, 28, Sand)
			s.Picture(art.Erase, cell.Scale(0.6))
			s.Add(Target{ID: "key/erase", Rect: cell, Meaning: AsKey(s.Say("label.erase")), Tap: pad.Erase, Key: KeyErase, Repeat: true})
		case enter:
			if pad.Ready {
				s.Glow(cell, 28)
			}
			s.Panel(cell, 28, Leaf)
			s.Picture(art.Tick, cell.Scale(0.6))
			s.Add(Target{ID: "key/enter", Rect: cell, Meaning: AsKey(s.Say("label.done")), Tap: pad.Enter, Key: KeyEnter})
			if pad.Ready {
				s.Ranked(ScannedFirst)
			}
		default:
			s.Panel(cell, 28, Paper)
			s.Text(strconv.Itoa(key), cell, Strong(min(cell.W, cell.H)*0.55, Bark))
			s.Add(Target{
				ID: Nth("key", key), Rect: cell, Meaning: AsKey(strconv.Itoa(key)),
				Tap: func() { pad.Digit(key) }, Key: Key('0' + key), Repeat: true,
			})
		}
	}
}
