package classlist

import (
	"errors"
	"slices"
	"strings"
)

// codePage is the name of an encoding with a byte for each letter.
type codePage string

const (
	anyPage  codePage = "" // English headers are written in every country
	western  codePage = "windows-1252"
	baltic   codePage = "windows-1257"
	central  codePage = "windows-1250"
	cyrillic codePage = "windows-1251"

	turkishPage codePage = "windows-1254"
)

// codePages ends with those of Excel's Macintosh and MS-DOS formats.
var codePages = []codePage{western, baltic, central, cyrillic, turkishPage, arabicPage, vietnamesePage, "macintosh", "ibm850"}

var (
	// misspelt matches what the wrong code page makes of a name: a symbol, a
	// capital inside a word, two alphabets in one word, or more accents in a row than Żółć has.
	misspelt = pattern(`[^\x00-\x7F\pL\pM’‘´–“”„«»]|[ƒˆµªº]|\pL[‘–“”„«»]\pL|\p{Ll}[^\P{Lu}A-Z]|\p{Lu}[^\P{Lu}A-Z]\p{Ll}` +
		`|\p{Latin}\p{Cyrillic}|\p{Cyrillic}\p{Latin}|[^\P{Latin}A-Za-z]{5}`)

	// eastern matches what Baltic, Central European, Turkish and Vietnamese letters become when they
	// are read as Western: Eglë, Rièardas, Kamiñski and Vãn, unlike Zoë, Hélène, Muñoz and João.
	eastern = pattern(`(?i)[ðþæøûàâœÿýìùòîõšž]|ã[cmnpt]|[^aeiou]ë|è([aeiouy]|\PL|$)|(^|\PL)è|ñ([^aeiouáéíóú]|$)|ê([^ns]|s\pL|$)|ï([^aeiouscdln]|$)`)
)

// reading is a file as one code page has it.
type reading struct {
	page  codePage
	votes int // header words in a language that uses this page
	list  List
	err   error
}

// accented returns the names and classes that depend on the code page.
func (r reading) accented() []string {
	var texts []string
	for _, child := range r.list.Children {
		texts = append(texts, child.Name, child.Class)
	}
	return slices.DeleteFunc(texts, isASCII)
}

func (r reading) wellSpelt() bool {
	return r.err == nil && !slices.ContainsFunc(r.list.Children, func(c Child) bool {
		return misspelt().MatchString(c.Name) || misspelt().MatchString(ordinals.Replace(c.Class))
	})
}

var ordinals = strings.NewReplacer("º", " ", "ª", " ", "°", " ", "№", " ")

// readCodePage reads text that is not Unicode, if something settles its code page.
func readCodePage(data []byte, roles []Role) (List, error) {
	readings := make([]reading, len(codePages))
	headed := false
	for i, page := range codePages {
		from, _ := encodingNamed(string(page))
		t, err := decode(data, from, len(roles))
		if err != nil {
			return List{}, err
		}
		h, found := findHeader(t)
		headed = headed || found
		r := reading{page: page, votes: h.votes[page]}
		r.list, r.err = readTable(t, roles)
		if refusal := (*Error)(nil); errors.As(r.err, &refusal) && refusal.Problem == TooManyChildren {
			return List{}, r.err
		}
		readings[i] = r
	}
	west, balt, centre := readings[0], readings[1], readings[2]
	slices.SortStableFunc(readings, func(a, b reading) int { return b.votes - a.votes })
	switch best := readings[0]; {
	case best.votes > readings[1].votes:
		if best.wellSpelt() || best.err != nil && !isLostLetters(best.err) {
			return best.list, best.err
		}
	case !west.wellSpelt():
	case slices.Equal(west.list.Children, balt.list.Children) && slices.Equal(west.list.Children, centre.list.Children),
		headed && !slices.ContainsFunc(west.accented(), eastern().MatchString):
		return west.list, nil
	}
	return ask(readings)
}

func isLostLetters(err error) bool {
	var refusal *Error
	return errors.As(err, &refusal) && refusal.Problem == LostLetters
}

// ask offers each reading that differs from the others, the well spelt first.
func ask(readings []reading) (List, error) {
	var likely, unlikely []Choice
	var offered [][]string
	for _, r := range readings {
		texts := r.accented()
		if len(texts) == 0 || slices.ContainsFunc(offered, func(o []string) bool { return slices.Equal(o, texts) }) {
			continue
		}
		offered = append(offered, texts)
		choice := Choice{Encoding: string(r.page), Preview: texts[:min(len(texts), 3)]}
		if r.wellSpelt() {
			likely = append(likely, choice)
		} else {
			unlikely = append(unlikely, choice)
		}
	}
	if len(offered) == 0 {
		return readings[0].list, readings[0].err
	}
	return List{}, &Error{Problem: WhichEncoding, Choices: append(likely, unlikely...)}
}
