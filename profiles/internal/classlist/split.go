package classlist

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n")
	separatorLine = pattern(`^(?i)"?sep=([\t;,|:])"?[\t;, ]*\n`)
	paddedQuote   = pattern(`(?m)([^"])" +([\t;,|]|$)`)
)

// split cuts text into cells at the separator that finds the fullest header,
// or else at the one that most lines have. Columns is how many were named, if any.
func split(text string, columns int) (table, error) {
	text = lineEnds.Replace(text)
	if strings.Contains(text, `" `) {
		text = paddedQuote().ReplaceAllString(text, `$1"$2`)
	}
	if line := separatorLine().FindStringSubmatch(text); line != nil {
		t, err := cut(text[len(line[0])-1:], rune(line[1][0]))
		t.empty--
		return t, err
	}
	start := text[:min(len(text), 64<<10)]
	best, bestScore := '\t', 0
	for _, separator := range "\t;,|" {
		t, _ := cutRows(start, separator, true)
		score := 0
		if h, found := findHeader(t); found {
			score = 1000*h.known + min(h.width, 999)
		} else if isCutThroughout(t) {
			score = 2
		} else if columns > 1 && widthOf(t.rows) >= columns {
			score = 1
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return cut(text, best)
}

// isCutThroughout reports whether most rows have several cells, and these are
// not the two halves of "Family, Given".
func isCutThroughout(t table) bool {
	several := 0
	for _, r := range t.rows {
		if len(r.cells) > 1 {
			several++
		}
	}
	return several*2 > len(t.rows) && (!t.commas || t.spacedPairs < several)
}

// cut forgives a stray quote, unless it would swallow the next line.
func cut(text string, separator rune) (table, error) {
	t, err := cutRows(text, separator, false)
	var stray *csv.ParseError
	if !errors.As(err, &stray) {
		return t, err
	}
	t, err = cutRows(text, separator, true)
	if err == nil && t.spansLines {
		return table{}, &Error{Problem: BrokenRow, Row: stray.StartLine}
	}
	return t, err
}

func cutRows(text string, separator rune, lazy bool) (table, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = lazy
	reader.TrimLeadingSpace = separator != '\t'
	t := table{commas: separator == ','}
	if strings.Count(text, string(separator)) > maxCells {
		return t, &Error{Problem: TooManyChildren}
	}
	for next := 1; ; {
		from := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return t, err
		}
		line, _ := reader.FieldPos(0)
		raw := text[from:reader.InputOffset()]
		t.empty += line - next
		next += strings.Count(raw, "\n")
		for _, cell := range cells {
			t.spansLines = t.spansLines || strings.Contains(cell, "\n")
		}
		if len(cells) == 2 && strings.Contains(raw, ", ") && shapeOf(clean(cells[0])) == wordy && shapeOf(clean(cells[1])) == wordy {
			t.spacedPairs++
		}
		if err := t.add(line, cells); err != nil {
			return t, err
		}
	}
}
