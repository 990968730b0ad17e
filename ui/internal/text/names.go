package text

import (
	"slices"
	"strings"
	"unicode"
)

// Calls returns what a classroom shortens a name to, the longest first: "Mary K." and "Mary". The last is what the child is called.
func Calls(name string) []string {
	// Only a plain space parts words, so that a no-break one keeps "Guest 2" whole.
	words := strings.FieldsFunc(name, func(letter rune) bool { return letter == ' ' })
	if len(words) < 2 || isEastAsian(words[0]) { // whose first word is the family's
		return []string{name}
	}
	if calls := VietnameseCalls(name); calls != nil {
		return calls
	}
	length := 1
	if isCompound(words[0], words[1]) {
		length = 2
	}
	given := strings.Join(words[:length], " ")
	if length == len(words) {
		return []string{given}
	}
	return []string{given + " " + initialOf(words[len(words)-1]) + ".", given}
}

func isEastAsian(word string) bool {
	return strings.ContainsFunc(word, func(letter rune) bool {
		return unicode.In(letter, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	})
}

// Some Arabic given names are two words, and half of one is no name: عبد alone is "servant".
var (
	compoundStarts = strings.Fields("عبد أبو ابو أم ام أمة امة abd abdul abdel abu")
	compoundEnds   = strings.Fields("الله الدين الإسلام الاسلام الرحمن الهدى الزهراء العابدين")
)

func isCompound(first, second string) bool {
	return slices.Contains(compoundStarts, strings.ToLower(first)) || slices.Contains(compoundEnds, second)
}

// initialOf passes over the Arabic article, which half a class may share, and a Thai vowel that is written before its consonant.
func initialOf(word string) string {
	if rest := strings.TrimLeft(strings.TrimPrefix(word, "ال"), "เแโใไ"); rest != "" {
		word = rest
	}
	return word[:graphemeEnds(word)[0]]
}
