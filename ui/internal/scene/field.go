package scene

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type field struct {
	text  *string
	limit int
}

// Field is a line of text to type, of at most limit letters, labelled by its hint.
// A tap on it brings up a tablet's keyboard, so keep it in the top third of the screen.
func (s *Scene) Field(id TargetID, r Rect, text *string, limit int, hint string) {
	backwards := s.paragraph(cmp.Or(*text, hint), Style{asTyped: true}).RightToLeft
	s.flipIf(backwards != s.flipped, r, func() { s.drawField(id, r, text, limit, hint) })
}

func (s *Scene) drawField(id TargetID, r Rect, text *string, limit int, hint string) {
	edge := Sand
	if s.editing == id {
		edge = Pond
	}
	s.Box(r, 20, White)
	s.Outline(r, 20, 5, edge)
	inner, style := r.Pad(24, 6), Style{Size: min(36, r.H/2), Align: Left, asTyped: true}
	shown := *text
	for style.Width(shown) > inner.W-8 { // the end is where the typing is
		_, size := utf8.DecodeRuneInString(shown)
		shown = shown[size:]
	}
	s.Name(shown, inner, style)
	if shown == "" {
		s.Text(hint, inner.Pad(8, 0), Style{Size: style.Size * 0.8, Align: Left, Colour: Muted})
	}
	if s.editing == id {
		s.Box(Around(inner.X+style.Width(shown)+3, r.Centre().Y, 3, style.Size*1.2), 0, DeepPond)
	}
	s.Add(Target{ID: id, Rect: r, Meaning: Meaning{Role: FieldRole, Label: hint, Value: *text}, Tap: func() {}, field: &field{text, limit}})
}

// SecretField is a Field that shows, and says, only how long its text is.
// It is not for a host whose fields are its own.
func (s *Scene) SecretField(id TargetID, r Rect, text *string, limit int, hint string) {
	stars := strings.Repeat("*", utf8.RuneCountInString(*text))
	s.Field(id, r, &stars, limit, hint)
	s.Targets[len(s.Targets)-1].field.text = text
}

// press types a key, and reports whether it was one for a field.
func (f *field) press(key Key) bool {
	switch {
	case key == KeyErase:
		_, size := utf8.DecodeLastRuneInString(*f.text)
		*f.text = (*f.text)[:len(*f.text)-size]
	case key < 0:
		return false
	case key == ' ' && *f.text == "":
	case unicode.IsGraphic(rune(key)) && utf8.RuneCountInString(*f.text) < f.limit:
		*f.text = norm.NFC.String(*f.text + string(rune(key))) // an accent joins its letter
	}
	return true
}
