package report

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// workbook is an .xlsx file in the making. It keeps the first error and then does nothing.
type workbook struct {
	wording
	file   *excelize.File
	styles styles
	err    error

	sheet        *excelize.StreamWriter
	row          int
	mostRows     int
	answerSheets int
	answerWidths widths
}

type styles struct {
	title, header, time, date, percent, text int
	states                                   [tutor.Secure + 1]int
}

func (e Export) writeXLSX(w io.Writer) error { return e.writeWorkbook(w, excelize.TotalRows) }

// writeWorkbook streams the answers, on as many sheets of mostRows as they need.
func (e Export) writeWorkbook(w io.Writer, mostRows int) (err error) {
	b := &workbook{wording: wording{e.Words}, file: excelize.NewFile(), mostRows: mostRows}
	defer func() { err = errors.Join(err, b.file.Close()) }()
	b.defineStyles()
	summary := sheetName(b.Say("export.summary"))
	b.note(b.file.SetSheetName(b.file.GetSheetName(0), summary))
	b.note(b.file.SetDocProps(&excelize.DocProperties{Creator: appName, Title: summary, Created: e.Now.UTC().Format(time.RFC3339)}))
	b.measureAnswers(e.Children)
	b.beginAnswers()
	var children []Child
	err = e.eachWithAnswers(func(child Child, answers []tutor.Answer) error {
		children = append(children, child)
		b.addAnswers(&child, len(children), answers)
		return b.err
	})
	if err != nil {
		return err
	}
	b.addSummary(summary, children, e.Now)
	if b.endSheet(); b.err != nil {
		return b.err
	}
	return b.file.Write(w)
}

func (b *workbook) note(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *workbook) defineStyles() {
	const shortDate, wholePercent = 14, 9 // built in, so each reader sees their own country's form
	define := func(style excelize.Style) int {
		id, err := b.file.NewStyle(&style)
		b.note(err)
		return id
	}
	fill := func(hex string) excelize.Fill {
		return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{hex}}
	}
	timeLayout := "yyyy-mm-dd hh:mm:ss"
	right := &excelize.Alignment{Horizontal: "right"}
	b.styles = styles{
		title: define(excelize.Style{Font: &excelize.Font{Bold: true, Size: 14}}),
		header: define(excelize.Style{
			Font: &excelize.Font{Bold: true, Color: "FFFFFF"}, Fill: fill("1B5E66"),
			Alignment: &excelize.Alignment{WrapText: true, Vertical: "center"},
		}),
		time:    define(excelize.Style{CustomNumFmt: &timeLayout}),
		date:    define(excelize.Style{NumFmt: shortDate}),
		percent: define(excelize.Style{NumFmt: wholePercent, Alignment: right}),
		text:    define(excelize.Style{NumFmt: 49}), // stays text when it is edited
	}
	b.styles.states[tutor.Learning] = define(excelize.Style{Fill: fill("FFEBB0")})
	b.styles.states[tutor.Secure] = define(excelize.Style{Fill: fill("BFE3B4")})
}

// beginSheet starts a sheet whose names, and rows down to the header, stay in view.
func (b *workbook) beginSheet(name string, headerRow int, columns widths) {
	b.endSheet()
	_, err := b.file.NewSheet(name)
	if b.note(err); b.err != nil {
		return
	}
	b.sheet, err = b.file.NewStreamWriter(name)
	if b.note(err); b.err != nil {
		return
	}
	b.row = 0
	b.note(b.sheet.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: headerRow, TopLeftCell: fmt.Sprint("B", headerRow+1), ActivePane: "bottomRight"}))
	for i, letters := range columns {
		// The unit is a digit, and letters can be wider.
		b.note(b.sheet.SetColWidth(i+1, i+1, min(float64(letters+3), excelize.MaxColumnWidth)))
	}
}

func (b *workbook) endSheet() {
	if b.sheet != nil && b.err == nil {
		b.note(b.sheet.Flush())
	}
}

// addRow stores a string as text, never as a formula.
func (b *workbook) addRow(cells []any, options ...excelize.RowOpts) {
	if b.row++; b.err == nil {
		b.note(b.sheet.SetRow(fmt.Sprint("A", b.row), cells, options...))
	}
}

func (b *workbook) addHeader(texts []string) {
	cells := make([]any, len(texts))
	for i, text := range texts {
		cells[i] = styled(text, b.styles.header)
	}
	b.addRow(cells, excelize.RowOpts{Height: 16 * headerLines})
}

func styled(value any, style int) excelize.Cell { return excelize.Cell{Value: value, StyleID: style} }

// who returns the cells that begin each row.
func (b *workbook) who(child profiles.Child) []any {
	cells := make([]any, 3)
	for i, text := range []string{child.Name, child.Class, child.SchoolID} {
		if text != "" {
			cells[i] = styled(text, b.styles.text)
		}
	}
	return cells
}

func (b *workbook) beginAnswers() {
	name := sheetName(b.Say("column.answers"))
	if b.answerSheets++; b.answerSheets > 1 {
		name = fmt.Sprint(name, " ", b.answerSheets)
	}
	b.beginSheet(name, 1, b.answerWidths)
	b.addHeader(b.answerHeader())
}

// measureAnswers goes by what the rows can hold, since they are written as they come.
func (b *workbook) measureAnswers(children []profiles.Child) {
	b.answerWidths = widthsUnder(b.answerHeader())
	for _, child := range children {
		b.answerWidths.fit(b.who(child)...)
	}
	for _, skill := range tutor.Skills() {
		for _, source := range []tutor.Source{tutor.InGame, tutor.InLesson, tutor.InPractice} {
			b.answerWidths.fit(nil, nil, nil, nil, time.DateTime, b.source(source), b.phrase(skill.Name()), SumOf(9, 9, 9, 9))
		}
	}
}

func (b *workbook) addAnswers(child *Child, number int, answers []tutor.Answer) {
	who := b.who(child.Child)
	var cells []any
	for _, a := range answers {
		if b.row == b.mostRows {
			b.beginAnswers()
		}
		cells = append(append(cells[:0], who...), number, styled(wallClock(a.At), b.styles.time), b.source(a.Source),
			b.phrase(a.Skill().Name()), SumOf(a.Addends...), a.Typed, rightAsNumber(a), int(a.Help), seconds(a))
		b.addRow(cells)
	}
}

// sheetName keeps a translation within what Excel allows, with room for a number.
func sheetName(text string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]`, r) {
			return ' '
		}
		return r
	}, text))
	return strings.Trim(string(letters[:min(len(letters), excelize.MaxSheetNameLength-4)]), "' ")
}
