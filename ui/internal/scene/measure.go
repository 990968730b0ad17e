package scene

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"beaver-gang/ui/internal/art"
)

// typeface measures text without a window. Kerning is left out: it only tightens.
type typeface struct {
	mu       sync.Mutex
	font     *sfnt.Font
	advances map[rune]float32 // in ems; negative where Andika lacks the letter
}

func loadTypeface(data []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // embedded, and every test of a screen reads it
		}
		return &typeface{font: parsed, advances: map[rune]float32{}}
	})
}

var regular, bold = loadTypeface(art.Andika), loadTypeface(art.AndikaBold)

// measure returns the width in ems, and whether another font must help out.
func measure(text string, heavy bool) (ems float32, foreign bool) {
	face := regular
	if heavy {
		face = bold
	}
	f := face()
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, letter := range text {
		advance := f.advance(letter)
		foreign = foreign || advance < 0
		ems += max(advance, -advance)
	}
	return ems, foreign
}

func (f *typeface) advance(letter rune) float32 {
	if advance, ok := f.advances[letter]; ok {
		return advance
	}
	const em = 1000
	advance := float32(-1.1)
	if glyph, err := f.font.GlyphIndex(nil, letter); err == nil && glyph != 0 {
		width, _ := f.font.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone)
		advance = float32(width.Ceil()) / em
	}
	f.advances[letter] = advance
	return advance
}

// Width is how much room a line of text takes in a style.
func (st Style) Width(text string) float32 {
	ems, _ := measure(text, st.Bold)
	return ems * st.Size
}
