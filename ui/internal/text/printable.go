package text

import (
	"strings"
	"unicode"
)

// Printable puts a question mark for each letter that no font has. It drops the invisible marks
// that guide shaping, unless the line is to be shaped. It may wait for a font, so it is not for a screen.
func Printable(line string) string {
	foreign.Lock()
	fetcher, fetches := foreign.typesetter.(Fetcher)
	foreign.Unlock()
	if fetches {
		fetcher.Fetch(line)
	}
	own, shaped := andika[Regular](), false
	line = strings.Map(func(letter rune) rune {
		switch {
		case own.glyph(letter) != 0 || invisible(letter):
			return letter
		case !unicode.IsControl(letter) && anyFontHas(letter):
			shaped = true
			return letter
		}
		return '?'
	}, line)
	if shaped {
		return line
	}
	return strings.Map(func(letter rune) rune {
		if invisible(letter) {
			return -1
		}
		return letter
	}, line)
}

func invisible(letter rune) bool {
	return letter > unicode.MaxASCII && unicode.In(letter, unicode.Cf, unicode.Variation_Selector)
}
