package report

import (
	"fmt"
	"image/color"
	"io"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/xlsx"
)

// workbook is an .xlsx file in the making.
type workbook struct {
	wording
	*xlsx.Book
	styles styles

	mostRows     int
	answerSheets int
	answerWidths widths
}

type styles struct {
	title, header, time, date, percent, text xlsx.StyleID
	states                                   [tutor.Secure + 1]xlsx.StyleID
}

// writeWorkbook streams the answers, on as many sheets of mostRows as they need.
// The summary stands first, and is written last.
func (e Export) writeWorkbook(w io.Writer, mostRows int) error {
	summary := xlsx.SheetName(e.Words.Say("export.summary"))
	b := &workbook{wording: wording{e.Words}, Book: xlsx.New(w, xlsx.Properties{Creator: appName, Title: summary, Created: e.Now}), mostRows: mostRows}
	b.defineStyles()
	b.measureAnswers(e.Children)
	b.beginAnswers()
	var children []Child
	err := e.eachWithAnswers(func(child Child, answers []tutor.Answer) error {
		children = append(children, child)
		b.addAnswers(child.Child, len(children), answers)
		return b.Err()
	})
	if err != nil {
		return err
	}
	b.addSummary(summary, children, e.Now)
	return b.Close()
}

func (b *workbook) defineStyles() {
	paleYellow, paleGreen := color.NRGBA{R: 0xFF, G: 0xEB, B: 0xB0, A: 0xFF}, color.NRGBA{R: 0xBF, G: 0xE3, B: 0xB4, A: 0xFF}
	b.styles = styles{
		title:   b.AddStyle(xlsx.Style{Bold: true, Size: 14}),
		header:  b.AddStyle(xlsx.Style{Bold: true, Ink: palette.White, Fill: palette.DeepPond, Wrapped: true}),
		time:    b.AddStyle(xlsx.Style{Format: xlsx.DateAndTime}),
		date:    b.AddStyle(xlsx.Style{Format: xlsx.ShortDate}),
		percent: b.AddStyle(xlsx.Style{Format: xlsx.WholePercent, Right: true}),
		text:    b.AddStyle(xlsx.Style{Format: xlsx.AlwaysText}),
	}
	b.styles.states[tutor.Learning] = b.AddStyle(xlsx.Style{Fill: paleYellow})
	b.styles.states[tutor.Secure] = b.AddStyle(xlsx.Style{Fill: paleGreen})
}

func (b *workbook) beginSheet(number int, name string, headerRow int, columns widths) {
	const lineHeight = 16 // points
	b.BeginSheet(xlsx.Sheet{Number: number, Name: name, HeaderRow: headerRow, HeaderHeight: lineHeight * headerLines, Widths: columns.inDigits()})
}

func (b *workbook) addHeader(texts []string) { b.AddRow(textCells(b.styles.header, texts...)...) }

func textCells(style xlsx.StyleID, texts ...string) []xlsx.Cell {
	cells := make([]xlsx.Cell, len(texts))
	for i, text := range texts {
		cells[i] = xlsx.Text(text).In(style)
	}
	return cells
}

// who returns the cells that begin each row.
func (b *workbook) who(child profiles.Child) []xlsx.Cell {
	return textCells(b.styles.text, child.Name, child.Class, child.SchoolID)
}

func (b *workbook) beginAnswers() {
	name := xlsx.SheetName(b.Say("column.answers"))
	if b.answerSheets++; b.answerSheets > 1 {
		name = fmt.Sprint(name, " ", b.answerSheets)
	}
	b.beginSheet(summarySheet+b.answerSheets, name, 1, b.answerWidths)
	b.addHeader(b.answerHeader())
}

// measureAnswers goes by what the rows can hold, since they are written as they come.
func (b *workbook) measureAnswers(children []profiles.Child) {
	b.answerWidths = widthsUnder(b.answerHeader())
	for _, child := range children {
		b.answerWidths.fit(b.who(child))
	}
	for _, skill := range tutor.Skills() {
		for _, source := range []tutor.Source{tutor.InGame, tutor.InLesson, tutor.InPractice} {
			b.answerWidths.fit(textCells(0, "", "", "", "", time.DateTime, b.source(source), b.phrase(skill.Name()), SumOf(9, 9, 9, 9)))
		}
	}
}

func (b *workbook) addAnswers(child profiles.Child, number int, answers []tutor.Answer) {
	cells := append(b.who(child), xlsx.Number(number))
	who := len(cells)
	for _, a := range answers {
		if b.Rows() == b.mostRows {
			b.beginAnswers()
		}
		cells = append(cells[:who], xlsx.Time(wallClock(a.At)).In(b.styles.time),
			xlsx.Text(b.source(a.Source)), xlsx.Text(b.phrase(a.Skill().Name())), xlsx.Text(SumOf(a.Addends...)),
			xlsx.Number(a.Typed), xlsx.Number(rightAsNumber(a)), xlsx.Number(int(a.Help)), xlsx.Number(seconds(a)))
		b.AddRow(cells...)
	}
}
