// Package text measures, shapes and wraps text for screen and paper.
//
// Andika sets nearly every line, and needs no shaping to be measured. A line with a letter that
// Andika lacks is foreign, and goes to a Typesetter: one that shapes it with the system's fonts,
// or in a browser the page's own.
//
// Lengths are in ems, so one measurement serves every size. Nothing is read until it is needed,
// and any goroutine may call any function.
package text

import "strings"

// Weight is one of Andika's two faces.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Bold
)

// WeightOf turns a style's flag into a weight.
func WeightOf(bold bool) Weight {
	if bold {
		return Bold
	}
	return Regular
}

// Andika's proportions, in ems.
const (
	Ascent      = 2500.0 / unitsPerEm // from the top of a line to its baseline
	Descent     = 800.0 / unitsPerEm
	HalfCapital = 0.35 // a baseline this far below the middle of a box centres the line in it
)

// Towers reports whether a line has a capital under two accents, as Vietnamese does, that rises above Ascent.
func Towers(line string) bool {
	return strings.ContainsAny(line, "ǗǙǛǺḮṤṦẤẦẨẮẰẲẾỀỂỐỒỔ")
}

// Extent is what a layout needs to know of a line.
type Extent struct {
	Ems     float32
	Foreign bool // Andika lacks some of its letters
}

// Measure returns the extent of a line.
func (w Weight) Measure(line string) Extent {
	extent := andika[w]().measure(line)
	if extent.Foreign {
		if ems, ok := foreignEms(line, w); ok {
			extent.Ems = ems
		}
	}
	return extent
}

// Ems is the width of a line.
func (w Weight) Ems(line string) float32 { return w.Measure(line).Ems }

// IsArabic reports whether a letter, digit or sign is in the blocks that the app's Arabic font covers.
func IsArabic(letter rune) bool {
	return letter >= 0x0600 && letter <= 0x06FF || letter >= 0x0750 && letter <= 0x077F
}
