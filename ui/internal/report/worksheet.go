package report

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

const (
	sheetColumns = 2
	mostOnASheet = 16 // about ten minutes' work

	equationHeight, countersHeight = 24.0, 15.0
	stackedHeight                  = 28.0 // of two ten frames, one above the other
	// sheetRoom is what Letter, the shorter paper, has for questions. A4 gets the same ones, further apart.
	sheetRoom = 220.0
)

// forPencil leaves a gap for two figures as a six-year-old writes them.
var forPencil = lettering{size: 30, gapW: 22, gapH: 17}

// worksheets are a page for each child, and after them all the key.
func (b booklet) worksheets() error {
	var sheets []worksheet
	err := b.export.each(func(child Child, history tutor.History) error {
		sheet := worksheet{child.Child, fitted(b.exercises(child, history, (*tutor.Model).Worksheet, mostOnASheet))}
		b.inLanguageOf(child.Child).worksheet(sheet)
		sheets = append(sheets, sheet)
		return b.Err()
	})
	if err == nil {
		b.answerKey(sheets)
	}
	return err
}

// worksheet is a child's exercises, row by row.
type worksheet struct {
	child profiles.Child
	rows  [][]exercise
}

// fitted takes as many of the first exercises as a page holds. Those without counters come first, and each sort
// skill by skill. Within a skill they stay shuffled: from the easiest, the answers would run 1, 2, 3.
func fitted(exercises []exercise) [][]exercise {
	place := func(e exercise) int { return slices.Index(tutor.Syllabus(), e.Skill()) }
	for count := len(exercises); ; count = (count - 1) / sheetColumns * sheetColumns {
		rows := slices.Collect(slices.Chunk(slices.SortedStableFunc(slices.Values(exercises[:count]), func(a, b exercise) int {
			return cmp.Or(cmp.Compare(a.height(), b.height()), cmp.Compare(place(a), place(b)))
		}), sheetColumns))
		if heightOf(rows...) <= sheetRoom {
			return rows
		}
	}
}

func (e exercise) height() float64 {
	switch {
	case e.stacked():
		return equationHeight + stackedHeight
	case len(e.heaps) > 0:
		return equationHeight + countersHeight
	}
	return equationHeight
}

func heightOf(rows ...[]exercise) (height float64) {
	for _, row := range rows {
		height += row[len(row)-1].height()
	}
	return height
}

func (b booklet) worksheet(sheet worksheet) {
	const mostSpread = 12 // added to a row, on a page with few
	area := b.beginChildsHandout(sheet.child)
	b.Bookmark(b.orElse(sheet.child.Name, "corner.no-name"))
	task, area := area.CutTop(8, 1)
	b.task(task, sheet)
	spread := min(mostSpread, (area.H-heightOf(sheet.rows...))/float64(len(sheet.rows)))
	for _, row := range sheet.rows {
		var line paper.Rect
		line, area = area.CutTop(heightOf(row)+spread, 0)
		for i, cell := range line.EqualColumns(0, sheetColumns)[:len(row)] {
			b.exercise(cell.Inset(1, 1), row[i])
		}
	}
}

func (b booklet) exercise(at paper.Rect, e exercise) {
	b.Outline(at, 4, 0.3, paper.Tint(palette.Timber, 0.6))
	const between = 2
	if len(e.heaps) == 0 {
		b.equation(at.Inset(3, 0), e.Question, forPencil)
		return
	}
	equation, counters := at.Inset(3, 0).Thinned(forPencil.gapH+between+e.height()-equationHeight).CutTop(forPencil.gapH, between)
	b.equation(equation, e.Question, forPencil)
	b.heaps(counters, e)
}

// task says what to do: with a pencil for a child who cannot read, and in dots what the signs mean.
func (b booklet) task(at paper.Rect, sheet worksheet) {
	pencil, at := at.Split(at.H + 2)
	b.Picture(art.Pencil, pencil)
	words, signs := at.Split(at.W * 0.42)
	b.Line(words, b.Say("print.fill-in"), body.Sized(14))
	if !slices.ContainsFunc(slices.Concat(sheet.rows...), func(e exercise) bool { return e.Form() == tutor.MoreOrLess }) {
		return
	}
	for i, example := range []string{"o < ooo", "oo = oo", "ooo > o"} {
		cell := signs.EqualColumns(2, 3)[i]
		b.Box(cell, cell.H, paper.Tint(palette.Sand, 0.5))
		b.Line(cell, strings.ReplaceAll(example, "o", "●"), body.Sized(14).Centred())
	}
}
