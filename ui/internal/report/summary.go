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
	header = append(header, b.each("export.can-do", "export.hard", "export.at-home", "export.new", "export.next", "corner.needs", "column.skills")...)
	header = append(header, b.checkHeading())
	reasons := map[int]string{}
	for _, concern := range needHelp(children) {
		reasons[concern.Child] = Reason(b.Words, concern, &children[concern.Child].Progress)
	}
	rows, columns := make([][]xlsx.Cell, len(children)), widthsUnder(header)
	for i := range children {
		rows[i] = b.summaryRow(&children[i], reasons[i])
		columns.fit(rows[i])
	}

	b.beginSheet(summarySheet, sheet, summaryHeaderRow, columns)
	b.AddRow(xlsx.Text(appName + ": " + b.Say("export.summary")).In(b.styles.title))
	subtitle := b.period(now, children...)
	if slices.ContainsFunc(children, func(c Child) bool { return c.Sample }) {
		subtitle += ". " + b.Say("export.samples")
	}
	b.AddRow(xlsx.Text(subtitle))
	b.addHeader(header)
	for _, row := range rows {
		b.AddRow(row...)
	}
}

func (b *workbook) summaryRow(child *Child, needsHelp string) []xlsx.Cell {
	p := &child.Progress
	var lastPlayed xlsx.Cell
	if !p.LastSeen.IsZero() {
		lastPlayed = xlsx.Time(localDay(p.LastSeen)).In(b.styles.date)
	}
	cells := append(b.who(child.Child), xlsx.Number(p.FirstTime.Of), b.share(p.FirstTime), b.share(p.Helped), xlsx.Number(p.Recall.Of), b.share(p.Recall),
		xlsx.Number(p.SumsIn(tutor.Secure)), xlsx.Number(p.LessonsInPeriod), xlsx.Number(p.Games), xlsx.Number(p.Minutes), lastPlayed)
	for _, skill := range p.Skills {
		cells = append(cells, b.skillCell(skill, skill.FirstTime))
	}
	prose := func(sentences []string) string { return strings.Join(sentences, " ") }
	cells = append(cells, textCells(0, prose(b.sentences(p.InWords.CanDo...)), b.hard(p), prose(b.sentences(p.InWords.AtHome)),
		prose(b.news(p)), prose(b.nextStep(p)), needsHelp)...)
	if cells = append(cells, xlsx.Number(SkillsSecure(p))); len(p.Checks) > 0 {
		cells = append(cells, xlsx.Number(p.Checks[len(p.Checks)-1].Score))
	}
	return cells
}

// share is a number that a spreadsheet can use, or else "no answers".
func (b *workbook) share(t tutor.Tally) xlsx.Cell {
	percent, ok := t.Percent()
	if !ok {
		return xlsx.Text(b.outOf(t)).In(b.styles.percent)
	}
	return xlsx.Number(float64(percent) / 100).In(b.styles.percent)
}
