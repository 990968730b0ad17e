package scene

import (
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"beaver-gang/ui/internal/art"
)

// Letters types a name by touch, since a Linux touch screen has no keyboard of its own.
type Letters struct{ shifted bool }

// capital is true at the start of a word, and the shift key turns it round for one letter.
func (l *Letters) capital(name string) bool {
	starts := name == "" || strings.HasSuffix(name, " ") || strings.HasSuffix(name, "-")
	return starts != l.shifted
}

// Draw fills r with keys that type a name of at most limit letters.
func (l *Letters) Draw(s *Scene, r Rect, name *string, limit int) {
	const (
		controls                 = 3     // space, shift and erase
		wideColumns, tallColumns = 12, 8 // as many as leave each key room for a finger
		tallestRow               = 104
	)
	keys, columns := []rune("1234567890-'"+s.Say("language.letters")), wideColumns
	if s.Tall() {
		columns = tallColumns
	}
	rows := (len(keys) + controls + columns - 1) / columns
	r.H = min(r.H, float32(rows)*tallestRow)
	s.Box(r, 22, DeepPond)
	cells := r.Inset(12).Grid(columns, rows, 8)
	key := func(id TargetID, r Rect, text string, colour color.NRGBA, meaning Meaning, tap func()) {
		s.Box(r, 16, colour)
		s.Text(text, r, Strong(38, Bark))
		s.OnTap(id, r, meaning, tap)
		s.Repeats()
	}
	for i, letter := range keys {
		id := TargetID("letter/" + string(letter))
		if l.capital(*name) {
			letter = unicode.ToUpper(letter)
		}
		key(id, cells[i], string(letter), Paper, AsKey(string(letter)), func() { l.add(name, letter, limit) })
	}

	shift, erase := cells[len(cells)-2], cells[len(cells)-1]
	space := cells[max(len(keys), len(cells)-columns)]
	space.W = cells[len(cells)-controls].Right() - space.X
	key("space", space, "", Paper, AsKey(s.Say("label.space")), func() { l.add(name, ' ', limit) })
	s.Box(space.Sized(space.W/2, 5).Move(0, 14), Round, Bark)
	lit := Sand
	if l.capital(*name) {
		lit = Sun
	}
	key("shift", shift, "Aa", lit, AsSwitch(s.Say("label.capital"), l.capital(*name)), func() { l.shifted = !l.shifted })
	key("erase", erase, "", Sand, AsKey(s.Say("label.erase")), func() { (&field{text: name}).press(KeyErase) })
	s.Picture(art.Erase, erase.Scale(0.65))
}

// ABC is the start of the alphabet, which names the button that shows it.
func (s *Scene) ABC() string {
	return strings.ToUpper(string([]rune(s.Say("language.letters"))[:3]))
}

func (l *Letters) add(name *string, letter rune, limit int) {
	if l.shifted = false; utf8.RuneCountInString(*name) < limit {
		*name += string(letter)
	}
}
