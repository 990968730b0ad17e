package report

import (
	"slices"
	"strings"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report/internal/xlsx"
)

const (
	summarySheet     = 1
	summaryHeaderRow = 3 // under the title and the period
)

// addSummary fills the first sheet with a row for each child. It has no row of
// totals, so that it can be sorted, and read back as a class list.
func (b *workbook) addSummary(sheet string, children []Child, now time.Time) {
	header := b.each("column.name", "column.class", "column.id", "column.answers", "export.first-time", "export.helped",
		"column.recalls", "export.recall", "column.secure", "export.lessons", "export.games", "export.minutes", "column.last-played")
	for _, skill := range tutor.Skills() {
		header = append(header, b.phrase(skill.Name()))
	}
	header = append(header, b.each("export.can-do", "export.hard", "export.at-home")...)
	rows, columns := make([][]xlsx.Cell, len(children)), widthsUnder(header)
	for i := range children {
		rows[i] = b.summaryRow(&children[i])
		columns.fit(rows[i])
	}

	b.beginSheet(summarySheet, sheet, summaryHeaderRow, columns)
	b.AddRow(xlsx.Text(appName + ": " + b.Say("export.summary")).In(b.styles.title))
	subtitle := b.period(now, children...)
	if slices.ContainsFunc(children, func(c Child) bool { return c.Sample }) {
		subtitle += " · " + b.Say("export.samples")
	}
	b.AddRow(xlsx.Text(subtitle))
	b.addHeader(header)
	for _, row := range rows {
		b.AddRow(row...)
	}
}

func (b *workbook) summaryRow(child *Child) []xlsx.Cell {
	p := &child.Progress
	var lastPlayed xlsx.Cell
	if !p.LastSeen.IsZero() {
		lastPlayed = xlsx.Time(localDay(p.LastSeen)).In(b.styles.date)
	}
	cells := append(b.who(child.Child), xlsx.Number(p.FirstTime.Of), b.share(p.FirstTime), b.share(p.Helped), xlsx.Number(p.Recall.Of), b.share(p.Recall),
		xlsx.Number(p.SumsIn(tutor.Secure)), xlsx.Number(len(p.Lessons)), xlsx.Number(p.Games), xlsx.Number(p.Minutes), lastPlayed)
	for _, skill := range p.Skills {
		text := b.phrase(skill.State.Name())
		if skill.State != tutor.NotMet {
			text += " (" + b.outOf(skill.FirstTime) + ")"
		}
		cells = append(cells, xlsx.Text(text).In(b.styles.states[skill.State]))
	}
	return append(cells, xlsx.Text(strings.Join(b.sentences(p.InWords.CanDo...), " ")),
		xlsx.Text(strings.Join(b.hard(p), " ")), xlsx.Text(b.sentences(p.InWords.AtHome)[0]))
}

// share is a number that a spreadsheet can use, or else "no answers".
func (b *workbook) share(t tutor.Tally) xlsx.Cell {
	percent, ok := t.Percent()
	if !ok {
		return xlsx.Text(b.outOf(t)).In(b.styles.percent)
	}
	return xlsx.Number(float64(percent) / 100).In(b.styles.percent)
}
