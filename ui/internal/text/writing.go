package text

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/bidi"

	"beaver-gang/locales"
)

// The marks are unseen letters that have a direction. The first in a line gives the line its own.
const leftToRightMark, rightToLeftMark = "\u200E", "\u200F"

// Writing is how a screen or a page is written. Only what is painted goes through it, so what is
// spoken, stored or exported as a table has neither marks nor Arabic-Indic digits.
type Writing struct {
	Words        *locales.Words // may be nil
	ArabicDigits bool           // ٠١٢٣, in which sums run from right to left
}

// Paragraph is a text that is ready to be wrapped.
type Paragraph struct {
	Text        string
	RightToLeft bool
	ordered     bool // some of it runs from right to left
}

// Paragraph gives a text its digits and its direction. One with letters of both directions runs as its language does.
func (w Writing) Paragraph(text string) Paragraph {
	forwards, backwards := directionsIn(text)
	if !backwards && (forwards || !w.ArabicDigits) {
		return Paragraph{Text: text}
	}
	if forwards && (!w.Words.RightToLeft() || w.Words.TagOf(text) == locales.English) {
		return Paragraph{Text: text, ordered: true}
	}
	written := remembered(&marked.sums, text, withWholeSums)
	if w.ArabicDigits {
		written = remembered(&marked.digits, written, inArabicDigits)
	}
	if strings.ContainsFunc(written, IsArabic) {
		backwards, written = true, arabicPunctuation.Replace(written)
	}
	return Paragraph{Text: written, RightToLeft: backwards, ordered: backwards}
}

// arabicPunctuation is for lists, which are joined in the same way in every language.
var arabicPunctuation = strings.NewReplacer(", ", "، ", ",\u00A0", "،\u00A0", "; ", "؛ ")

// Line marks one line of the paragraph, so that any typesetter that follows Unicode puts it in order.
// A marked line is for the Typesetter, whatever its letters.
func (p Paragraph) Line(line string) (_ string, isMarked bool) {
	switch {
	case !p.ordered:
		return line, false
	case p.RightToLeft:
		return remembered(&marked.backwards, line, markBackwards), true
	}
	return remembered(&marked.forwards, line, markForwards), true
}

func classOf(letter rune) bidi.Class {
	properties, _ := bidi.LookupRune(letter)
	return properties.Class()
}

// directionsIn reports which ways the letters of a text run.
func directionsIn(text string) (forwards, backwards bool) {
	for _, letter := range text {
		class := classOf(letter)
		forwards, backwards = forwards || class == bidi.L, backwards || class == bidi.R || class == bidi.AL
	}
	return forwards, backwards
}

var marked struct {
	sync.Mutex
	sums, digits, forwards, backwards cache[string]
}

func remembered(in *cache[string], text string, compute func(string) string) string {
	marked.Lock()
	defer marked.Unlock()
	return in.get(text, compute)
}

const (
	backwardScripts = `\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}ـ`
	forwardLetter   = `[^\PL` + backwardScripts + `]`
	// forwardWord may be a path, an address or a class such as "2a". Its closing punctuation is the sentence's.
	forwardWord = `[\d/~.-]*` + forwardLetter + `(?:[^\s،؛؟` + backwardScripts + `]*(?:` + forwardLetter + `|[\d/\pM]))?`
	// forwardPhrase keeps a number that follows it, as "Year 1" has.
	forwardPhrase = forwardWord + `(?:\pZ` + forwardWord + `|\pZ\d+(?:[/.:-]\d+)*)*`

	term = `(?:\d+|[?؟]|_+)`
	// A hyphen without spaces makes a range or a date, which run as the sentence does.
	sum = term + `(?:(?:\pZ?[+−=<>]\pZ?|\pZ[-–]\pZ)` + term + `)+`
)

// The patterns are compiled only once something runs from right to left.
var (
	sums           = pattern(sum)
	forwardParts   = pattern(sum + `|` + forwardPhrase)
	wordsOrFigures = pattern(forwardPhrase + `|\d%?|\pZ\?|^\?`)
	// backwardParts keep a number that ends them, as the name of a class may have.
	backwardParts = pattern(`[` + backwardScripts + `](?:[` + backwardScripts + `\pM \x{200C}-]*[` + backwardScripts + `\pM])?(?: \d+(?:[,:]|$))?`)
)

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

// withWholeSums keeps a sum on one line. Its gap is "?", since "؟" would part from a sum that runs forwards.
func withWholeSums(text string) string {
	return sums().ReplaceAllStringFunc(text, strings.NewReplacer(" ", "\u00A0", "؟", "?").Replace)
}

// markBackwards makes an island of each Latin phrase and each sum in 0123.
func markBackwards(line string) string {
	return rightToLeftMark + forwardParts().ReplaceAllString(line, leftToRightMark+"${0}"+leftToRightMark+rightToLeftMark)
}

// markForwards keeps an Arabic or Hebrew name from taking along the number or the name after it.
func markForwards(line string) string {
	return leftToRightMark + backwardParts().ReplaceAllString(line, "${0}"+leftToRightMark)
}
