package report

import (
	"slices"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report/internal/xlsx"
)

// table is a sheet with one row for each child, which any release can therefore read back as a class list.
type table struct {
	name, note string
	header     []string
	row        func(*tutor.Progress) []xlsx.Cell
}

// addTable goes over the rows twice, to measure and to write, and keeps none.
func (b *workbook) addTable(number int, t table, children []Child) {
	const headerRow = 2 // under the note
	each := func(use func(...xlsx.Cell)) {
		for i := range children {
			use(append(b.who(children[i].Child), t.row(&children[i].Progress)...)...)
		}
	}
	header := append(b.each("column.name", "column.class", "column.id"), t.header...)
	columns := widthsUnder(header)
	each(func(row ...xlsx.Cell) { columns.fit(row) })
	b.beginSheet(number, xlsx.SheetName(t.name), headerRow, columns)
	b.AddRow(xlsx.Text(t.note))
	b.addHeader(header)
	each(b.AddRow)
}

// skillsTable gives each skill's state, with the answers that it rests on.
func (b *workbook) skillsTable() table {
	t := table{name: b.Say("export.skills"), note: b.Say("export.brackets")}
	for _, skill := range tutor.Syllabus() {
		t.header = append(t.header, b.phrase(skill.Name()))
	}
	t.row = func(p *tutor.Progress) (cells []xlsx.Cell) {
		for _, skill := range p.Syllabus {
			cells = append(cells, b.skillCell(skill, skill.Alone))
		}
		return cells
	}
	return t
}

func (b *workbook) skillCell(skill tutor.SkillProgress, basis tutor.Tally) xlsx.Cell {
	text := StateOf(b.Words, skill)
	if Shown(skill) != tutor.NotMet {
		text += " (" + b.outOf(basis) + ")"
	}
	return xlsx.Text(text).In(b.styles.states[Shown(skill)])
}

// growthTable has a column for each week. Every child's weeks end with this one.
func (b *workbook) growthTable(children []Child) table {
	var longest []tutor.Growth
	for i := range children {
		if weeks := children[i].Progress.Growth; len(weeks) > len(longest) {
			longest = weeks
		}
	}
	t := table{name: b.Say("export.by-week"), note: b.Say("column.secure")}
	for _, week := range longest {
		t.header = append(t.header, week.Start.Format(time.DateOnly))
	}
	t.row = func(p *tutor.Progress) []xlsx.Cell {
		cells := make([]xlsx.Cell, len(longest)-len(p.Growth))
		for _, week := range p.Growth {
			cells = append(cells, xlsx.Number(week.Sums))
		}
		return cells
	}
	return t
}

// checksTable has the day and the score of each check, the oldest first.
func (b *workbook) checksTable(children []Child) table {
	most := 1
	for i := range children {
		most = max(most, len(children[i].Progress.Checks))
	}
	t := table{name: b.Say("source.check"), note: b.Say("checks.note"), header: slices.Repeat([]string{b.Say("column.time"), b.checkHeading()}, most)}
	t.row = func(p *tutor.Progress) (cells []xlsx.Cell) {
		for _, check := range p.Checks {
			cells = append(cells, xlsx.Time(localDay(check.At)).In(b.styles.date), xlsx.Number(check.Score))
		}
		return cells
	}
	return t
}
