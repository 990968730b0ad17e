package text

import (
	"strings"
	"sync"

	"github.com/go-text/typesetting/segmenter"
)

var segments struct {
	sync.Mutex
	segmenter.Segmenter
	lineBreaks, graphemeEnds cache[[]int]
}

// lineBreaks lists the offsets at which a line may end. The last is the text's length.
func lineBreaks(text string) []int {
	segments.Lock()
	defer segments.Unlock()
	return segments.lineBreaks.get(text, func(text string) (ends []int) {
		offsets := segment(text)
		for words := segments.LineIterator(); words.Next(); {
			// Unicode would part "C:" from the rest of its path.
			if end := offsets[words.Line().Offset+len(words.Line().Text)]; !strings.HasPrefix(text[max(0, end-1):], `:\`) {
				ends = append(ends, end)
			}
		}
		return ends
	})
}

// graphemeEnds lists the offset after each letter with its accents.
func graphemeEnds(text string) []int {
	segments.Lock()
	defer segments.Unlock()
	return segments.graphemeEnds.get(text, func(text string) (ends []int) {
		offsets := segment(text)
		for letters := segments.GraphemeIterator(); letters.Next(); {
			ends = append(ends, offsets[letters.Grapheme().Offset+len(letters.Grapheme().Text)])
		}
		return ends
	})
}

// segment gives a text to the segmenter, which counts in runes, and returns the offset of each and of the end.
func segment(text string) (offsets []int) {
	segments.Init([]rune(text))
	for offset := range text {
		offsets = append(offsets, offset)
	}
	return append(offsets, len(text))
}
