package palette

import (
	"image/color"
	"math"
	"testing"
)

// luminance is as WCAG 2 defines it.
func luminance(c color.NRGBA) float64 {
	linear := func(level uint8) float64 {
		v := float64(level) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestEveryInkHasEnoughContrastWithPaper(t *testing.T) {
	for _, ink := range []color.NRGBA{Bark, DeepPond, DeepLeaf, Amber, Berry, Muted} {
		if contrast := (luminance(Paper) + 0.05) / (luminance(ink) + 0.05); contrast < 4.5 {
			t.Errorf("%v has a contrast of %.2f", ink, contrast)
		}
	}
}
