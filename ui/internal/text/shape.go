//go:build !js

package text

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"beaver-gang/ui/internal/art"
)

// fontsKept is how many fonts the shaper keeps ready: Andika's two, and those of a class's names.
const fontsKept = 8

// Fallback is a font's files, by weight. One may be missing.
type Fallback [Bold + 1][]byte

// shaper is the Typesetter of a system whose fonts can be read.
type shaper struct {
	families [Bold + 1]family
	harfbuzz shaping.HarfbuzzShaper
	splitter shaping.Segmenter
}

func defaultTypesetter() Typesetter { return NewShaper() }

// NewShaper returns a typesetter that takes each letter from the app's own fonts, or else from the first
// fallback that has it, or else from the system's fonts. Without fallbacks it is the default.
func NewShaper(fallbacks ...Fallback) Typesetter {
	s := new(shaper)
	s.harfbuzz.SetFontCacheSize(fontsKept)
	for _, w := range []Weight{Regular, Bold} {
		s.families[w] = family{weight: w, andika: parseLater(w.file()), arabic: parseLater(Fallback{art.Arabic, art.ArabicBold}[w])}
		for _, files := range fallbacks {
			s.families[w].fallbacks = append(s.families[w].fallbacks, parseLater(files[w]))
		}
	}
	return s
}

func (s *shaper) Has(letter rune) bool { return has(s.families[Regular].face(letter), letter) }

func (s *shaper) Ems(line string, w Weight) (ems float32) {
	for _, run := range s.shape(line, w) {
		ems += inEms(run.Advance)
	}
	return ems
}

func (s *shaper) Paint(onto *image.RGBA, line string, w Weight, size float32, ink color.NRGBA) {
	fromCorner := *onto // the renderer takes a bitmap to begin at 0, 0
	fromCorner.Rect = onto.Rect.Sub(onto.Rect.Min)
	x, baseline := float32(-onto.Rect.Min.X), -onto.Rect.Min.Y
	pen := render.Renderer{FontSize: size, PixScale: 1, Color: ink}
	for _, run := range s.shape(line, w) {
		for i := range run.Glyphs {
			g := &run.Glyphs[i]
			for _, length := range []*fixed.Int26_6{&g.XAdvance, &g.XOffset, &g.YOffset, &g.Width, &g.Height, &g.XBearing, &g.YBearing} {
				*length = fixed.Int26_6(math.Round(float64(*length) * float64(size) / unitsPerEm))
			}
		}
		pen.DrawShapedRunAt(run, &fromCorner, int(x+0.5), baseline)
		x += inEms(run.Advance) * size
	}
}

func inEms(length fixed.Int26_6) float32 { return float32(length) / float32(fixed.I(unitsPerEm)) }

// shape returns a line's runs from left to right, each in one font and one direction. They are
// as large as Andika's own grid, so nothing is rounded.
func (s *shaper) shape(line string, w Weight) []shaping.Output {
	var runs []shaping.Output
	for _, part := range inVisualOrder(&s.splitter, []rune(line), &fontPicker{family: &s.families[w]}) {
		part.Size = fixed.I(unitsPerEm)
		runs = append(runs, s.harfbuzz.Shape(part))
	}
	return runs
}
