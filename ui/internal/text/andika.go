package text

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"beaver-gang/ui/internal/art"
)

// unitsPerEm is the grid that Andika is drawn on.
const unitsPerEm = 2048

// alphabetSize leaves out Andika's few letters beyond 16 bits, which the PDF has no codes for.
const alphabetSize = 0xFFFF

// alphabet is the part of a font that measuring needs. Parsing the whole would delay the first frame.
type alphabet struct {
	glyphs  [alphabetSize]tables.GlyphID // by letter; 0 where the font has none
	metrics tables.Hmtx
}

var andika = [...]func() *alphabet{
	Regular: sync.OnceValue(func() *alphabet { return readAlphabet(Regular) }),
	Bold:    sync.OnceValue(func() *alphabet { return readAlphabet(Bold) }),
}

func (w Weight) file() []byte {
	if w == Bold {
		return art.AndikaBold
	}
	return art.Andika
}

// sound is for reading Andika, which is embedded, and which every test of a screen reads.
func sound(err error) {
	if err != nil {
		panic("text: Andika is damaged: " + err.Error())
	}
}

// table returns a copy of one table of the font.
func (w Weight) table(name string) []byte {
	file, err := opentype.NewLoader(bytes.NewReader(w.file()))
	sound(err)
	table, err := file.RawTable(opentype.MustNewTag(name))
	sound(err)
	return table
}

func (w Weight) glyphCount() int {
	maxp, _, err := tables.ParseMaxp(w.table("maxp"))
	sound(err)
	return int(maxp.NumGlyphs)
}

func readAlphabet(w Weight) *alphabet {
	a := new(alphabet)
	hhea, _, err := tables.ParseHhea(w.table("hhea"))
	sound(err)
	withWidths := int(hhea.NumOfLongMetrics)
	a.metrics, _, err = tables.ParseHmtx(w.table("hmtx"), withWidths, w.glyphCount()-withWidths)
	sound(err)
	cmap, _, err := tables.ParseCmap(w.table("cmap"))
	sound(err)
	letters, _, err := font.ProcessCmap(cmap, tables.FPNone)
	sound(err)
	for each := letters.Iter(); each.Next(); {
		if letter, glyph := each.Char(); letter < alphabetSize {
			a.glyphs[letter] = tables.GlyphID(glyph)
		}
	}
	return a
}

func (a *alphabet) glyph(letter rune) tables.GlyphID {
	if letter >= alphabetSize {
		return 0
	}
	return a.glyphs[letter]
}

// measure adds up the letters, a missing one as wide as the box that stands for it. Andika has
// no kerning, so shaping would differ only by ligatures such as "fi", which are narrower.
func (a *alphabet) measure(line string) (extent Extent) {
	units := 0
	for _, letter := range line {
		glyph := a.glyph(letter)
		extent.Foreign = extent.Foreign || glyph == 0
		units += int(a.metrics.Advance(glyph))
	}
	extent.Ems = float32(units) / unitsPerEm
	return extent
}
