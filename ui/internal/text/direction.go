//go:build !js

package text

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

// inVisualOrder splits a line into parts of one font and one direction, and lists them from left to right.
func inVisualOrder(splitter *shaping.Segmenter, letters []rune, fonts shaping.Fontmap) []shaping.Input {
	// A mark in front sets the direction. Otherwise the first letter would, and an Arabic name
	// would turn round the English sentence that it begins.
	mark, backwards := leftToRightMark, readsRightToLeft(string(letters))
	if backwards {
		mark = rightToLeftMark
	}
	var parts []shaping.Input
	stretch := 0 // where the latest stretch that runs right to left begins in parts
	island := 0  // in a line that runs right to left, how many of the first parts run the other way
	for _, part := range splitter.Split(shaping.Input{Text: append([]rune(mark), letters...), RunEnd: 1 + len(letters)}, fonts) {
		part.Text, part.RunStart, part.RunEnd = letters, max(0, part.RunStart-1), part.RunEnd-1 // without the mark
		if part.Direction == di.DirectionRTL {
			parts, island = slices.Insert(parts, stretch, part), 0
			continue
		}
		if backwards {
			parts = slices.Insert(parts, island, part)
			island++
			continue
		}
		if stretch < len(parts) { // a number goes on with the stretch that it follows
			number := part
			number.RunEnd = part.RunStart + numberLength(letters[part.RunStart:part.RunEnd])
			parts, part.RunStart = slices.Insert(parts, stretch, number), number.RunEnd
		}
		if part.RunStart != part.RunEnd {
			parts = append(parts, part)
			stretch = len(parts)
		}
	}
	return slices.DeleteFunc(parts, func(part shaping.Input) bool { return part.RunStart == part.RunEnd })
}

// readsRightToLeft reports whether a line is marked so, or has letters that run right to left and no others.
func readsRightToLeft(line string) bool {
	forwards, backwards := directionsIn(line)
	return strings.HasPrefix(line, rightToLeftMark) || backwards && !forwards
}

// numberLength counts the letters of a number such as "1.5%" at the start.
func numberLength(letters []rune) (length int) {
	for i, letter := range letters {
		switch classOf(letter) {
		case bidi.EN, bidi.AN, bidi.ET:
			length = i + 1
		case bidi.ES, bidi.CS: // part of it only if a digit follows
		default:
			return length
		}
	}
	return length
}
