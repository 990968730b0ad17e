package scene

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

// Letters types a name by touch, since a Linux touch screen has no keyboard of its own.
type Letters struct {
	shifted  bool
	alphabet locales.Tag // empty for the scene's
	choosing bool        // the languages stand in place of the keys
}

// capital is true at the start of a word, and the shift key turns it round for one letter.
func (l *Letters) capital(name string) bool {
	starts := name == "" || strings.HasSuffix(name, " ") || strings.HasSuffix(name, "-")
	return starts != l.shifted
}

// Draw fills r with keys that type a name of at most limit letters.
func (l *Letters) Draw(s *Scene, r Rect, name *string, limit int) {
	s.AsRead(r, func() {
		if l.choosing {
			l.drawAlphabets(s, r)
		} else {
			l.draw(s, r, name, limit)
		}
	})
}

func (l *Letters) language(s *Scene) locales.Tag { return cmp.Or(l.alphabet, s.Words.Tag()) }

// drawAlphabets lets a name be spelt in another language than the screen's.
func (l *Letters) drawAlphabets(s *Scene, r Rect) {
	s.Box(r, 22, DeepPond)
	tags := locales.Tags()
	for i, cell := range r.Inset(12).Pack(len(tags), 2.2, 260, 8) {
		colour, chosen := Paper, tags[i] == l.language(s)
		if chosen {
			colour = Sun
		}
		s.Box(cell, 16, colour)
		s.Text(tags[i].Name(), cell.Pad(8, 2), Strong(min(32, cell.H*0.4), Bark))
		s.OnTap("alphabet/"+TargetID(tags[i]), cell, AsChoice(tags[i].Name(), chosen), func() { l.alphabet, l.choosing = tags[i], false })
	}
}

func (l *Letters) draw(s *Scene, r Rect, name *string, limit int) {
	const (
		controls                 = 4     // space, the globe, shift and erase
		wideColumns, tallColumns = 12, 8 // as many as leave each key room for a finger
		tallestRow               = 104
	)
	keys, columns := []rune("1234567890-'"+l.language(s).Letters()), wideColumns
	if s.Tall() {
		columns = tallColumns
	}
	rows := (len(keys) + controls + columns - 1) / columns
	r.H = min(r.H, float32(rows)*tallestRow)
	s.Box(r, 22, DeepPond)
	cells := r.Inset(12).Grid(columns, rows, 8)
	key := func(id TargetID, r Rect, text string, colour color.NRGBA, meaning Meaning, tap func()) {
		s.Box(r, 16, colour)
		s.Text(text, r, Style{Size: 38, Bold: true, asTyped: true})
		s.OnTap(id, r, meaning, tap)
		s.Repeats()
	}
	for i, letter := range keys {
		id := TargetID("letter/" + string(letter))
		if l.capital(*name) {
			letter = upper(l.language(s), letter)
		}
		key(id, cells[i], keyFace(letter), Paper, asKey(string(letter)), func() { l.add(name, letter, limit) })
	}

	globe, shift, erase := cells[len(cells)-3], cells[len(cells)-2], cells[len(cells)-1]
	space := cells[max(len(keys), len(cells)-columns)]
	space.W = cells[len(cells)-controls].Right() - space.X
	key("space", space, "", Paper, asKey(s.Say("label.space")), func() { l.add(name, ' ', limit) })
	s.Box(space.Sized(space.W/2, 5).Move(0, 14), Round, Bark)
	s.Box(globe, 16, Sand)
	s.Picture(art.Globe, globe.Scale(0.65))
	s.OnTap("alphabets", globe, AsButton(s.Say("settings.language")), func() { l.choosing = true })
	lit := Sand
	if l.capital(*name) {
		lit = Sun
	}
	if slices.ContainsFunc(keys, unicode.IsLower) {
		key("shift", shift, "Aa", lit, AsSwitch(s.Say("label.capital"), l.capital(*name)), func() { l.shifted = !l.shifted })
	}
	key("erase", erase, "", Sand, asKey(s.Say("label.erase")), func() { (&field{text: name}).press(KeyErase) })
	s.Picture(art.Erase, erase.Scale(0.65))
}

// ABC is the start of the alphabet, which names the button that shows it.
func (s *Scene) ABC() string {
	first := []rune(s.Say("language.letters"))[:3]
	if s.Words.RightToLeft() { // apart, or they would join into a word
		return strings.Join(strings.Split(string(first), ""), " ")
	}
	return strings.Map(func(letter rune) rune { return upper(s.Words.Tag(), letter) }, string(first))
}

// upper knows that Turkish keeps the dot of an i.
func upper(language locales.Tag, letter rune) rune {
	if language == "tr" {
		return unicode.TurkishCase.ToUpper(letter)
	}
	return unicode.ToUpper(letter)
}

// keyFace shows an accent on a dotted circle.
func keyFace(letter rune) string {
	if unicode.IsMark(letter) {
		return "◌" + string(letter)
	}
	return string(letter)
}

func (l *Letters) add(name *string, letter rune, limit int) {
	l.shifted = false
	longer := *name + string(letter)
	if unicode.IsMark(letter) {
		longer = accented(*name, letter)
	}
	if utf8.RuneCountInString(longer) <= limit {
		*name = longer
	}
}

// accented puts an accent on the last letter, if there is such a letter.
func accented(name string, accent rune) string {
	if joined := norm.NFC.String(name + string(accent)); utf8.RuneCountInString(joined) == utf8.RuneCountInString(name) {
		return joined
	}
	return name
}
