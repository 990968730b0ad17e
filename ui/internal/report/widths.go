package report

import (
	"strings"
	"time"
	"unicode/utf8"

	"beaver-gang/ui/internal/report/internal/xlsx"
)

// headerLines is how many lines a workbook's header has room for.
const headerLines = 3

// widths are those of a sheet's columns, in letters. A spreadsheet does not widen them itself.
type widths []int

// widthsUnder returns columns in which a header can be read, and a count or a date.
func widthsUnder(header []string) widths {
	const least = len(time.DateOnly)
	w := make(widths, len(header))
	for i, text := range header {
		for w[i] = least; !wraps(text, w[i]); {
			w[i]++
		}
	}
	return w
}

// wraps reports whether a header fits a width with no word broken.
func wraps(text string, width int) bool {
	lines, used := 0, width
	for word := range strings.FieldsSeq(text) {
		letters := utf8.RuneCountInString(word)
		if letters > width {
			return false
		}
		if used += 1 + letters; used > width {
			lines, used = lines+1, letters
		}
	}
	return lines <= headerLines
}

// fit widens the columns for the texts in a row.
func (w widths) fit(row []xlsx.Cell) {
	for i, cell := range row {
		w[i] = max(w[i], utf8.RuneCountInString(cell.Text()))
	}
}

// inDigits is the widths in a spreadsheet's own unit.
func (w widths) inDigits() []int {
	const allowance = 3 // letters can be wider than digits
	digits := make([]int, len(w))
	for i, letters := range w {
		digits[i] = letters + allowance
	}
	return digits
}
