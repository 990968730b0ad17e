package text

import (
	"slices"
	"strings"
	"unicode"
)

// Missing is the names that no font can write whole, and what would.
type Missing struct {
	Names   []string
	Scripts []string // as Unicode calls them, such as "Devanagari"
}

// MissingFrom looks for letters that no font has.
func MissingFrom(names ...string) (m Missing) {
	for _, name := range names {
		for _, letter := range name {
			if Regular.Glyph(letter) != 0 || !unicode.IsLetter(letter) || anyFontHas(letter) {
				continue
			}
			if !slices.Contains(m.Names, name) {
				m.Names = append(m.Names, name)
			}
			if script := scriptOf(letter); !slices.Contains(m.Scripts, script) {
				m.Scripts = append(m.Scripts, script)
			}
		}
	}
	return m
}

func scriptOf(letter rune) string {
	for script, letters := range unicode.Scripts {
		if unicode.Is(letters, letter) {
			return script
		}
	}
	return "Common"
}

// Fonts names the free fonts that have the letters.
func (m Missing) Fonts() []string {
	return m.each(func(script string) string {
		switch {
		case inCJKFont(script):
			return "Noto Sans CJK"
		case slices.Contains([]string{"Latin", "Greek", "Cyrillic", "Common"}, script):
			return "Noto Sans"
		case script == "Tibetan":
			return "Noto Serif Tibetan"
		}
		return "Noto Sans " + strings.ReplaceAll(script, "_", " ")
	})
}

// Packages names the packages of Debian and Ubuntu that hold those fonts.
func (m Missing) Packages() []string {
	return m.each(func(script string) string {
		if inCJKFont(script) {
			return "fonts-noto-cjk"
		}
		return "fonts-noto-core"
	})
}

func inCJKFont(script string) bool {
	return slices.Contains([]string{"Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"}, script)
}

func (m Missing) each(name func(script string) string) (names []string) {
	for _, script := range m.Scripts {
		names = append(names, name(script))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
