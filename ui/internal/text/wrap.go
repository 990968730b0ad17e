package text

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Ellipsis ends a line that was cut short.
const Ellipsis = "…"

// spaces are dropped at the ends of a line. A no-break space is not among them.
const spaces = " \t\r\n\u3000"

// Column is the room that lines are fitted to.
type Column struct {
	Width, Size float32 // of the room and of an em, in any one unit
	Weight      Weight
	// Anywhere is for text such as a path, of which nothing may be lost: a word that is too wide
	// goes on in the next line.
	Anywhere bool
}

// Fits reports whether a line is narrow enough.
func (c Column) Fits(line string) bool { return c.Weight.Ems(line)*c.Size <= c.Width }

// Wrap breaks text into lines where Unicode allows it: after a space, a hyphen or a slash, between
// Chinese or Japanese letters, and always at a newline. A word that is too wide has a line to itself.
func (c Column) Wrap(text string) []string { return c.WrapTo(0, text) }

// WrapTo is Wrap that stops at so many lines: the last holds all the rest, however wide that is.
func (c Column) WrapTo(most int, text string) []string {
	var lines []string
	text = strings.Trim(text, spaces)
	for start := 0; start < len(text); {
		if len(lines)+1 == most {
			return append(lines, strings.ReplaceAll(text[start:], "\n", " "))
		}
		line := c.lineAt(text, start)
		lines = append(lines, line)
		start = len(text) - len(strings.TrimLeft(text[start+len(line):], spaces))
	}
	return lines
}

// lineAt is as many words as fit from an offset on, and at least one.
func (c Column) lineAt(text string, start int) string {
	if start == 0 && !strings.Contains(text, "\n") && c.Fits(text) {
		return text // nearly every label
	}
	line := ""
	ends := lineBreaks(text)
	for _, end := range ends[sort.SearchInts(ends, start+1):] {
		longer := strings.TrimRight(text[start:end], spaces)
		if line != "" && (strings.Contains(longer, "\n") || !c.Fits(longer)) {
			break
		}
		line = longer
	}
	if c.Anywhere && !c.Fits(line) {
		return c.startOfWord(line)
	}
	return line
}

// startOfWord is as many letters as fit and at least one, or up to the last backslash among them.
func (c Column) startOfWord(word string) string {
	ends := graphemeEnds(word)
	end := max(ends[0], c.lastFitting(ends, func(end int) string { return word[:end] }))
	if backslash := strings.LastIndexByte(word[:end], '\\'); backslash > 0 {
		end = backslash + 1
	}
	return word[:end]
}

// Cut ends a line that is too wide with an ellipsis. It never parts a letter from its accents.
func (c Column) Cut(line string) string {
	if line == "" || c.Fits(line) {
		return line
	}
	cutAt := func(end int) string { return strings.TrimRight(line[:end], spaces) + Ellipsis }
	return cutAt(c.lastFitting(graphemeEnds(line), cutAt))
}

// lastFitting returns the last of the ends that gives a line which fits, or 0.
func (c Column) lastFitting(ends []int, lineTo func(end int) string) int {
	fitting := sort.Search(len(ends), func(i int) bool { return !c.Fits(lineTo(ends[i])) })
	if fitting == 0 {
		return 0
	}
	return ends[fitting-1]
}

// Shorten keeps the first letters of a text, as a reader counts them, and an ellipsis for the rest.
// It takes at least one.
func Shorten(text string, letters int) string {
	if utf8.RuneCountInString(text) > letters {
		if ends := graphemeEnds(text); len(ends) > letters {
			return text[:ends[letters-1]] + Ellipsis
		}
	}
	return text
}
