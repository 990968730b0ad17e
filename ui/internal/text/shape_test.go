//go:build !js

package text

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// withGreek has a font with Greek letters, whatever fonts the system has.
func withGreek() Typesetter { return NewShaper(Fallback{Regular: goregular.TTF}) }

func TestAndikaNeedsNoShapingToBeMeasured(t *testing.T) {
	shaper := NewShaper()
	for _, w := range []Weight{Regular, Bold} {
		for _, line := range []string{"AVATAR To Ty", "Ґалина Їжак", "1111 77,7 %", "Zoe\u0308 Žemaitytė"} {
			if added, shaped := w.Ems(line), shaper.Ems(line, w); math.Abs(float64(added-shaped)) > 0.001 {
				t.Errorf("%q adds up to %g ems, and is shaped to %g", line, added, shaped)
			}
		}
		if added, shaped := w.Ems("office fly"), shaper.Ems("office fly", w); shaped > added {
			t.Errorf("ligatures widen a line from %g to %g ems", added, shaped)
		}
	}
}

func TestAForeignLetterIsAsWideAsTheFontThatDrawsItSays(t *testing.T) {
	useTypesetter(t, withGreek())
	greek, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	want := Regular.Ems("Jo ")
	for _, letter := range "Σοφία" {
		glyph, _ := greek.GlyphIndex(nil, letter)
		advance, _ := greek.GlyphAdvance(nil, glyph, fixed.I(1000), font.HintingNone)
		want += float32(advance) / 64 / 1000
	}
	if got := Regular.Measure("Jo Σοφία"); !got.Foreign || math.Abs(float64(got.Ems-want)) > 0.005 {
		t.Errorf("measured %v, want %g ems", got, want)
	}
}

func TestRightToLeftNamesStandInReadingOrder(t *testing.T) {
	for line, want := range map[string][]int{ // the letters' places in the line, as seen from the left
		"אבג won":  {2, 1, 0, 3, 4, 5, 6},
		"אב 12":    {3, 4, 2, 1, 0},
		"אב 12 x":  {3, 4, 2, 1, 0, 5, 6},
		"x א 2, ב": {0, 1, 7, 6, 5, 4, 3, 2},
		"אב, x 1":  {1, 0, 2, 3, 4, 5, 6},
		"a אב גד":  {0, 1, 6, 5, 4, 3, 2},
	} {
		var got []int
		for _, run := range NewShaper().(*shaper).shape(line, Regular) {
			for _, glyph := range run.Glyphs {
				got = append(got, glyph.ClusterIndex)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q stands as %v, want %v", line, got, want)
		}
	}
}

func TestALineIsPaintedOnItsBaselineAndAsWideAsItWasMeasured(t *testing.T) {
	useTypesetter(t, withGreek())
	const line, size = "HΆΞH", 100
	bitmap := Regular.Paint(line, size, color.NRGBA{A: 255})
	var inked image.Rectangle
	for y := bitmap.Rect.Min.Y; y < bitmap.Rect.Max.Y; y++ {
		for x := bitmap.Rect.Min.X; x < bitmap.Rect.Max.X; x++ {
			if bitmap.RGBAAt(x, y).A > 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	const sideBearing = 15
	if right := int(Regular.Ems(line)*size) - inked.Max.X; inked.Max.Y != 0 || inked.Min.X < 0 || inked.Min.X > sideBearing || right < 0 || right > sideBearing {
		t.Errorf("%g ems are painted over %v", Regular.Ems(line), inked)
	}
}
