package report

import (
	"fmt"
	"image/color"
	"io"
	"iter"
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
	err := e.eachWithAnswers(func(child Child, answers iter.Seq[tutor.Try]) error {
		children = append(children, child)
		b.addAnswers(child.Child, len(children), answers)
		return b.Err()
	})
	if err != nil {
		return err
	}
	for i, t := range []table{b.skillsTable(), b.growthTable(children), b.checksTable(children)} {
		b.addTable(summarySheet+b.answerSheets+1+i, t, children)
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
	b.addHeader(b.fullAnswerHeader())
}

// measureAnswers goes by what the rows can hold, since they are written as they come.
func (b *workbook) measureAnswers(children []profiles.Child) {
	b.answerWidths = widthsUnder(b.fullAnswerHeader())
	for _, child := range children {
		b.answerWidths.fit(b.who(child))
	}
	const longest = "10 + 10 + 10 + ? = 40"
	for _, skill := range tutor.Syllabus() {
		for source := tutor.InGame; source <= tutor.InShop; source++ {
			b.answerWidths.fit(textCells(0, "", "", "", "", time.DateTime, b.source(source), b.phrase(skill.Name()), longest,
				"", "", "", "", b.phrase(skill.Typical().Form().Name())))
		}
	}
}

// fullAnswerHeader has the CSV's columns, and then the workbook's own.
func (b *workbook) fullAnswerHeader() []string {
	return append(b.answerHeader(), b.each("column.form", "column.story", "column.solution")...)
}

func answerCell(q tutor.Question, answer int) xlsx.Cell {
	if text, ok := inSigns(q, answer); ok {
		return xlsx.Text(text)
	}
	return xlsx.Number(answer)
}

func (b *workbook) addAnswers(child profiles.Child, number int, answers iter.Seq[tutor.Try]) {
	cells := append(b.who(child), xlsx.Number(number))
	who := len(cells)
	for a := range answers {
		if b.Rows() == b.mostRows {
			b.beginAnswers()
		}
		cells = append(cells[:who], xlsx.Time(wallClock(a.At)).In(b.styles.time),
			xlsx.Text(b.source(a.Source)), xlsx.Text(b.phrase(a.Question.Skill().Name())), xlsx.Text(Asked(a.Question)),
			answerCell(a.Question, a.Typed), xlsx.Number(oneIf(a.Right())), xlsx.Number(int(a.Help)), xlsx.Number(seconds(a)),
			xlsx.Text(b.phrase(a.Question.Form().Name())), xlsx.Number(oneIf(a.Question.Setting() == tutor.Story)), answerCell(a.Question, a.Question.Solution()))
		b.AddRow(cells...)
	}
}
