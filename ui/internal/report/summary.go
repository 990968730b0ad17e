package report

import (
	"slices"
	"strings"
	"time"

	"beaver-gang/tutor"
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
	rows, columns := make([][]any, len(children)), widthsUnder(header)
	for i := range children {
		rows[i] = b.summaryRow(&children[i])
		columns.fit(rows[i]...)
	}

	b.beginSheet(sheet, 3, columns)
	b.addRow([]any{styled(appName+": "+b.Say("export.summary"), b.styles.title)})
	subtitle := b.period(now, children...)
	if slices.ContainsFunc(children, func(c Child) bool { return c.Sample }) {
		subtitle += " · " + b.Say("export.samples")
	}
	b.addRow([]any{subtitle})
	b.addHeader(header)
	for _, row := range rows {
		b.addRow(row)
	}
}

func (b *workbook) summaryRow(child *Child) []any {
	p := &child.Progress
	var lastPlayed any
	if !p.LastSeen.IsZero() {
		lastPlayed = styled(localDay(p.LastSeen), b.styles.date)
	}
	cells := append(b.who(child.Child), p.FirstTime.Of, b.share(p.FirstTime), b.share(p.Helped), p.Recall.Of, b.share(p.Recall),
		p.SumsIn(tutor.Secure), len(p.Lessons), p.Games, p.Minutes, lastPlayed)
	for _, skill := range p.Skills {
		text := b.phrase(skill.State.Name())
		if skill.State != tutor.NotMet {
			text += " (" + b.outOf(skill.FirstTime) + ")"
		}
		cells = append(cells, styled(text, b.styles.states[skill.State]))
	}
	return append(cells, strings.Join(b.sentences(p.InWords.CanDo...), " "), strings.Join(b.hard(p), " "), b.sentences(p.InWords.AtHome)[0])
}

// share is a number that a spreadsheet can use, or else "no answers".
func (b *workbook) share(t tutor.Tally) any {
	percent, ok := t.Percent()
	if !ok {
		return styled(b.outOf(t), b.styles.percent)
	}
	return styled(float64(percent)/100, b.styles.percent)
}
