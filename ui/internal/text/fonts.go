//go:build !js

package text

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// lazyFace parses a font when it is first needed. It gives nil for a file that is no font.
type lazyFace func() *font.Face

func parseLater(file []byte) lazyFace {
	return sync.OnceValue(func() *font.Face {
		face, _ := font.ParseTTF(bytes.NewReader(file))
		return face
	})
}

func has(face *font.Face, letter rune) bool {
	if face == nil {
		return false
	}
	_, ok := face.NominalGlyph(letter)
	return ok
}

// family is the fonts of one weight, in the order in which they are tried.
type family struct {
	weight    Weight
	andika    lazyFace
	arabic    lazyFace
	fallbacks []lazyFace
}

// face returns the font for a letter, or Andika if none has it.
func (f *family) face(letter rune) *font.Face {
	// Andika has a few Greek letters too, for phonetics, but a word looks better in one font.
	if language.LookupScript(letter) != language.Greek && has(f.andika(), letter) {
		return f.andika()
	}
	if IsArabic(letter) && has(f.arabic(), letter) {
		return f.arabic()
	}
	for _, fallback := range f.fallbacks {
		if has(fallback(), letter) {
			return fallback()
		}
	}
	if face := systemFace(letter, f.weight); has(face, letter) {
		return face
	}
	return f.andika()
}

// fontPicker chooses a font for each letter of one line.
type fontPicker struct {
	family *family
	last   *font.Face // of the letter before
}

// ResolveFace is what the shaper calls. An accent stays in the font of its letter.
func (p *fontPicker) ResolveFace(letter rune) *font.Face {
	if language.LookupScript(letter) != language.Inherited || !has(p.last, letter) {
		p.last = p.family.face(letter)
	}
	return p.last
}
