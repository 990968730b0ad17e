package corner

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// letters types a name by touch, since a Linux touch screen has no keyboard of its own.
type letters struct{ shifted bool }

// capital is true at the start of a word, and the shift key turns it round for one letter.
func (l *letters) capital(name string) bool {
	starts := name == "" || strings.HasSuffix(name, " ") || strings.HasSuffix(name, "-")
	return starts != l.shifted
}

func (l *letters) draw(s *scene.Scene, r scene.Rect, name *string) {
	const controls = 3
	keys, columns := []rune("1234567890-'"+s.Say("language.letters")), held(s, 12, 8)
	rows := (len(keys) + controls + columns - 1) / columns
	r.H = min(r.H, float32(rows)*104)
	s.Box(r, radius, scene.Pond)
	cells := r.Inset(12).Grid(columns, rows, 8)
	key := func(id scene.TargetID, r scene.Rect, text string, w weight, tap func()) {
		s.Box(r, 16, buttonColours[w].fill)
		s.Text(text, r, scene.Strong(38, scene.Bark))
		s.OnTap(id, r, tap)
		s.Repeats()
	}
	for i, letter := range keys {
		id := scene.TargetID("letter/" + string(letter))
		if l.capital(*name) {
			letter = unicode.ToUpper(letter)
		}
		key(id, cells[i], string(letter), onPad, func() { l.add(name, letter) })
	}

	shift, erase := cells[len(cells)-2], cells[len(cells)-1]
	space := cells[max(len(keys), len(cells)-columns)]
	space.W = cells[len(cells)-controls].Right() - space.X
	key("space", space, "", onPad, func() { l.add(name, ' ') })
	s.Box(space.Sized(space.W/2, 5).Move(0, 14), scene.Round, scene.Bark)
	lit := plain
	if l.capital(*name) {
		lit = chosen
	}
	key("shift", shift, "Aa", lit, func() { l.shifted = !l.shifted })
	key("erase", erase, "", plain, func() {
		_, size := utf8.DecodeLastRuneInString(*name)
		*name = (*name)[:len(*name)-size]
	})
	s.Picture(art.Erase, erase.Scale(0.65))
}

// abc is the start of the alphabet, which names the button that shows it.
func abc(s *scene.Scene) string {
	return strings.ToUpper(string([]rune(s.Say("language.letters"))[:3]))
}

func (l *letters) add(name *string, letter rune) {
	if l.shifted = false; utf8.RuneCountInString(*name) < profiles.MaxName {
		*name += string(letter)
	}
}
