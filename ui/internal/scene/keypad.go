package scene

import (
	"strconv"

	"beaver-gang/ui/internal/art"
)

// Keypad is the digits, with erase and enter.
type Keypad struct {
	Digit func(digit int)
	Erase func()
	Enter func()
	Ready bool // there is something to enter
	Due   bool // it is the next thing to tap
}

// Keypad fills r with the targets key/0 to key/9, key/erase and key/enter.
func (s *Scene) Keypad(r Rect, pad Keypad) { s.FromTheLeft(r, func() { s.keypad(r, pad) }) }

func (s *Scene) keypad(r Rect, pad Keypad) {
	const erase, enter = -1, -2
	keys, cells := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, erase, 0, enter}, r.Grid(3, 4, 16)
	if pad.Due {
		s.Glow(r, 28)
	}
	for i, key := range keys {
		cell := cells[i]
		switch key {
		case erase:
			s.Panel(cell, 28, Sand)
			s.Picture(art.Erase, cell.Scale(0.6))
			s.Add(Target{ID: "key/erase", Rect: cell, Meaning: asKey(s.Say("label.erase")), Tap: pad.Erase, Key: KeyErase, Repeat: true})
		case enter:
			if pad.Ready {
				s.Glow(cell, 28)
			}
			s.Panel(cell, 28, Leaf)
			s.Picture(art.Tick, cell.Scale(0.6))
			s.Add(Target{ID: "key/enter", Rect: cell, Meaning: asKey(s.Say("label.done")), Tap: pad.Enter, Key: KeyEnter})
			if pad.Ready {
				s.Ranked(ScannedFirst)
			}
		default:
			s.Panel(cell, 28, Paper)
			s.Text(strconv.Itoa(key), cell, Strong(min(cell.W, cell.H)*0.55, Bark))
			s.Add(Target{
				ID: Nth("key", key), Rect: cell, Meaning: asKey(strconv.Itoa(key)),
				Tap: func() { pad.Digit(key) }, Key: Key('0' + key), Repeat: true,
			})
		}
	}
}
