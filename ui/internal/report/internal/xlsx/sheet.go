package xlsx

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Excel's limits.
const (
	MostRows     = 1 << 20
	widestColumn = 255
	longestName  = 31
)

// Sheet is a table whose first column, and rows down to the header, stay in view.
type Sheet struct {
	Number       int // its place among the sheets, from 1; they may be written in any order
	Name         string
	HeaderRow    int   // from 1
	HeaderHeight int   // in points
	Widths       []int // in digits
}

// SheetName keeps a text within what Excel allows for a name, with room for a number after it.
func SheetName(text string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]`, r) {
			return ' '
		}
		return r
	}, text))
	return strings.Trim(string(letters[:min(len(letters), longestName-len(" 999"))]), "' ")
}

// Cell is a text, which is never read as a formula, or a number. The zero Cell is empty.
type Cell struct {
	text     string
	number   float64
	isNumber bool
	style    StyleID
}

// Text returns a cell with a text, or an empty one.
func Text(text string) Cell { return Cell{text: text} }

// Number returns a cell with a number.
func Number[N int | float64](number N) Cell { return Cell{number: float64(number), isNumber: true} }

// Time returns a cell with a time as UTC has it, to the second. One before Excel's calendar is a text.
func Time(t time.Time) Cell {
	const day, unixEpoch, firstYear = 24 * 60 * 60, 25569, 1901
	if t.Year() < firstYear {
		return Text(t.UTC().Format(time.DateTime))
	}
	return Number(float64(t.Unix()+unixEpoch*day) / day)
}

// In returns the cell in a style.
func (c Cell) In(style StyleID) Cell { c.style = style; return c }

// Text is the cell's text, if it has one.
func (c Cell) Text() string { return c.text }

// BeginSheet ends the present sheet and begins another.
func (b *Book) BeginSheet(sheet Sheet) {
	b.endSheet()
	b.sheets, b.inSheet, b.rows = append(b.sheets, sheet), true, 0
	b.beginPart(fmt.Sprintf("xl/worksheets/sheet%d.xml", sheet.Number))
	b.printf(`<worksheet xmlns="%s"><sheetViews><sheetView%s workbookViewId="0">`, mainSchema, when(sheet.Number == 1, ` tabSelected="1"`))
	b.printf(`<pane xSplit="1" ySplit="%d" topLeftCell="B%d" activePane="bottomRight" state="frozen"/>`, sheet.HeaderRow, sheet.HeaderRow+1)
	b.printf(`</sheetView></sheetViews><cols>`)
	for i, width := range sheet.Widths {
		b.printf(`<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, min(width, widestColumn))
	}
	b.printf(`</cols><sheetData>`)
}

func (b *Book) endSheet() {
	if b.inSheet {
		b.printf(`</sheetData></worksheet>`)
	}
}

// Rows counts those of the present sheet.
func (b *Book) Rows() int { return b.rows }

// AddRow writes the next row. It is called millions of times, so it does without fmt.
func (b *Book) AddRow(cells ...Cell) {
	if b.rows++; b.err != nil {
		return
	}
	row := strconv.Itoa(b.rows)
	line := append(append(b.line[:0], `<row r="`...), row...)
	if sheet := &b.sheets[len(b.sheets)-1]; b.rows == sheet.HeaderRow {
		line = fmt.Appendf(line, `" ht="%d" customHeight="1`, sheet.HeaderHeight)
	}
	line = append(line, `">`...)
	for column, cell := range cells {
		if cell.isNumber || cell.text != "" {
			line = append(appendColumn(append(line, `<c r="`...), column), row...)
			line = b.appendValue(line, cell)
		}
	}
	line = append(line, `</row>`...)
	_, b.err = b.part.Write(line)
	b.line = line // its room serves the next row
}

// appendColumn names a column from 0: A to Z, and then AA.
func appendColumn(line []byte, column int) []byte {
	const letters = 26
	if column >= letters {
		line = appendColumn(line, column/letters-1)
	}
	return append(line, 'A'+byte(column%letters))
}

// appendValue goes on from the end of a cell's address.
func (b *Book) appendValue(line []byte, cell Cell) []byte {
	if cell.style != 0 {
		line = strconv.AppendInt(append(line, `" s="`...), int64(cell.style), 10)
	}
	switch whole := int64(cell.number); {
	case !cell.isNumber:
		line = strconv.AppendInt(append(line, `" t="s"><v>`...), int64(b.indexOf(cell.text)), 10)
	case float64(whole) == cell.number:
		line = strconv.AppendInt(append(line, `"><v>`...), whole, 10)
	default:
		line = strconv.AppendFloat(append(line, `"><v>`...), cell.number, 'f', -1, 64)
	}
	return append(line, `</v></c>`...)
}

// indexOf finds a text in the table that the sheets share, or adds it.
func (b *Book) indexOf(text string) int {
	index, known := b.textAt[text]
	if !known {
		index = len(b.texts)
		b.textAt[text], b.texts = index, append(b.texts, text)
	}
	return index
}
