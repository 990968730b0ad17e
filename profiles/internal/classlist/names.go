package classlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	email = pattern(`[\pL\d]@[\pL\d-]+\.\pL`)
	// bullet matches the numbering that a word processor puts before a name.
	bullet = pattern(`^(\d{1,4} ?[.)] ?|\d{1,4} [-–] |[-–*•·] |•)(\pL)`)
	suffix = pattern(`^(?i:jr|sr)\.?$|^I[IV]I?$`)
)

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isGarbled(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }

// clean makes cells that look the same be the same. It cuts one that is far
// too long for a name, or else each later look at it could take seconds.
func clean(cell string) string {
	const longest = 500
	if cell = strings.TrimSpace(cell); len(cell) > longest {
		cell = strings.ToValidUTF8(cell[:longest], "")
	}
	if !isASCII(cell) {
		cell = norm.NFC.String(mend(cell))
	}
	cell = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r >= 0x80 && r < 0xA0:
			return utf8.RuneError
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, cell)
	if strings.Contains(cell, "  ") {
		cell = strings.Join(strings.Fields(cell), " ")
	}
	return strings.TrimSpace(cell)
}

// unguard removes what keeps a spreadsheet from computing a cell: '=1+1, or ="007".
func unguard(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && strings.IndexAny(strings.TrimLeft(rest, "'"), "=+-@＝＋－＠") == 0 {
		return rest
	}
	if rest, ok := strings.CutPrefix(cell, `="`); ok && strings.Count(rest, `"`) == 1 && strings.HasSuffix(rest, `"`) {
		return strings.TrimSpace(strings.TrimSuffix(rest, `"`))
	}
	return cell
}

// wholeName puts the given name first in a name that stands in one cell.
func wholeName(cell string) string {
	cell = bullet().ReplaceAllString(cell, "$2")
	parts := strings.Split(cell, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	switch {
	case len(parts) == 1:
		return parts[0]
	case len(parts) == 0 || slices.ContainsFunc(parts, func(part string) bool { return shapeOf(part) != wordy }):
		return cell
	case len(parts) == 2 && !suffix().MatchString(parts[1]):
		return parts[1] + " " + parts[0]
	case len(parts) == 3 && suffix().MatchString(parts[2]):
		return parts[1] + " " + parts[0] + " " + parts[2]
	case len(parts) == 3 && suffix().MatchString(parts[1]):
		return parts[2] + " " + parts[0] + " " + parts[1]
	}
	return cell
}

// turnedName reads a cell under a header such as "Nom Prénom". Where nothing
// shows where the family name ends, the name stays as it was written.
func turnedName(cell string) string {
	if strings.Contains(cell, ",") {
		return wholeName(cell)
	}
	words := strings.Fields(wholeName(cell))
	capitals := slices.IndexFunc(words, func(word string) bool { return word != strings.ToUpper(word) })
	switch {
	case capitals > 0:
		return strings.Join(slices.Concat(words[capitals:], words[:capitals]), " ")
	case len(words) == 2, len(words) == 3 && patronymic().MatchString(words[2]):
		return words[1] + " " + words[0]
	}
	return strings.Join(words, " ")
}

// capitalsFirst matches "VAUDRIN Maëlle" and "LE GALL Anne", but not "AJ Reid".
var capitalsFirst = pattern(`^(\p{Lu}[\p{Lu}'’-]* )*[\p{Lu}'’-]{3,} (\p{Lu}[\p{Lu}'’-]* )*\p{Lu}\p{Ll}`)

// turnCapitalsLast turns the names in a column where most begin with a family name in capitals.
func turnCapitalsLast(children []Child, rows []row, at int) {
	turned := map[int]bool{}
	for i, child := range children {
		if capitalsFirst().MatchString(child.Name) && !strings.Contains(rows[i].cell(at), ",") {
			turned[i] = true
		}
	}
	if 2*len(turned) <= len(children) {
		return
	}
	for i := range children {
		if name := children[i].Name; turned[i] || shortCapitalsFirst().MatchString(name) {
			children[i].Name = turnedName(name)
		}
	}
}

// shortCapitalsFirst matches "LY Inès", which among such names is no pair of initials.
var shortCapitalsFirst = pattern(`^(\p{Lu}{2} )+\p{Lu}\p{Ll}`)

var patronymic = pattern(`(?i)(ич|іч|вна|чна)$`)

// joinedName joins two cells, one of which may hold the whole name already.
func joinedName(given, family string) string {
	switch {
	case given == "" || family == "":
		return wholeName(given + family)
	case strings.HasPrefix(family, given+" "):
		return family
	case strings.HasSuffix(family, ", "+given):
		return wholeName(family)
	}
	return given + " " + family
}

// words returns the words of a text in lower case and without accents.
func words(text string) []string {
	var folded strings.Builder
	previous := ' '
	for _, r := range norm.NFKD.String(ordinals.Replace(text)) {
		switch {
		case unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’ʼ`´", r) && unicode.Is(unicode.Cyrillic, previous):
			continue
		case unicode.IsLower(previous) && unicode.IsUpper(r), unicode.IsLetter(previous) && unicode.IsDigit(r):
			folded.WriteRune(' ')
		}
		previous = r
		switch r = unicode.ToLower(r); {
		case r == 'ł':
			r = 'l'
		case r == 'ı': // its capital is I
			r = 'i'
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		}
		folded.WriteRune(r)
	}
	return strings.Fields(folded.String())
}

// key is the form in which a text is looked up.
func key(text string) string { return strings.Join(words(text), "") }
