package report

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// The heights of the page's parts, from the top. The skills take the rest.
const (
	wordsHeight   = 53
	figuresHeight = 21
	chartsHeight  = 72
)

// childPage is for a parent: words first, then pictures. It is given no other child.
func (b booklet) childPage(child *Child) {
	p := &child.Progress
	name := b.orElse(child.Name, "corner.no-name")
	y := b.beginPage(art.Face(int(child.Face)), name, b.classAndDate(child.Class), b.sampleNote(child.Child))
	if !b.export.ForParents {
		b.Bookmark(name)
	}

	area := paper.Rect{X: left, Y: y, W: width, H: wordsHeight}
	b.inWords(area, p)

	area = area.Below(3, chartsHeight)
	halves := area.Columns(8, 110, 64)
	b.growth(halves[0], p)
	b.grid(halves[1], p)

	area = area.Below(2, 0)
	area.H = bottom - figuresHeight - 2 - area.Y
	b.skills(area, p)
	b.figures(area.Below(2, figuresHeight), p)
}

var noteColours = [...]struct{ ink, tint color.NRGBA }{
	{palette.DeepLeaf, palette.Leaf}, {palette.DeepLeaf, palette.Leaf}, {palette.Amber, palette.Sun}, {palette.DeepPond, palette.Pond},
}

// inWords draws four cards, with their text at one size.
func (b booklet) inWords(at paper.Rect, p *tutor.Progress) {
	const between = 2.5
	at.H = (at.H - between) / 2
	notes, boxes := Notes(b.Words, p), append(at.EqualColumns(between, 2), at.Below(between, at.H).EqualColumns(between, 2)...)
	inside := paper.Rect{W: boxes[0].W - 7, H: at.H - 9.5}
	style := body.Sized(10)
	for _, note := range notes {
		style = style.Fitted(inside, []string{strings.Join(note.Sentences, " ")})
	}
	for i, note := range notes {
		b.Box(boxes[i], 4, paper.Tint(noteColours[i].tint, 0.14))
		head := paper.Rect{X: boxes[i].X + 3.5, Y: boxes[i].Y + 2, W: inside.W, H: 5.5}
		picture, title := head.Split(5.5)
		_, title = title.Split(1.5)
		b.Picture(note.Icon, picture)
		b.Line(title, note.Title, heading.In(noteColours[i].ink))
		b.Paragraphs(head.Below(0.5, inside.H), []string{strings.Join(note.Sentences, " ")}, style)
	}
}

// figures are all that is of the period, so its dates head them.
func (b booklet) figures(at paper.Rect, p *tutor.Progress) {
	at.H = 6
	dates, remark := at.Split(at.W / 2)
	b.Line(dates, Dates(b.Words, p), heading)
	b.Line(remark, b.Say("export.adapts"), small.Right())
	figures := Figures(b.Words, p)
	for i, cell := range at.Below(0.5, 4).EqualColumns(gap, len(figures)) {
		if i > 0 {
			b.Stroke(0.25, palette.Sand, paper.Point{X: cell.X - gap/2, Y: cell.Y + 1}, paper.Point{X: cell.X - gap/2, Y: cell.Y + 13})
		}
		b.Line(cell, figures[i].Label, small.In(palette.Bark).Heavy().Centred())
		b.Line(cell.Below(0, 6), figures[i].Value, heading.Sized(14).Centred())
		b.Line(cell.Below(6, 4), figures[i].Basis, small.Centred())
	}
}

// grid is an addition table, with each total coloured by its state.
func (b booklet) grid(at paper.Rect, p *tutor.Progress) {
	b.Line(paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 6}, b.Say("export.grid"), heading)
	side := at.W / float64(1+len(p.Grid)) // with the addends along its edge
	cell := func(row, column int) paper.Rect {
		return paper.Rect{X: at.X + float64(column+1)*side, Y: at.Y + 4.8 + float64(row+1)*side, W: side - 0.6, H: side - 0.6}
	}
	edge := body.Sized(8.5).Heavy().Centred()
	b.Line(cell(-1, -1), "+", edge)
	for first, row := range p.Grid {
		b.Line(cell(first, -1), strconv.Itoa(first), edge)
		b.Line(cell(-1, first), strconv.Itoa(first), edge)
		for second, sum := range row {
			b.Chip(cell(first, second), strconv.Itoa(first+second), 7, stateLooks[sum.State])
		}
	}
	b.stateKey(paper.Rect{X: at.X, Y: at.Y + at.H - 3, W: at.W, H: 4}, func(state tutor.State) string {
		return fmt.Sprintf("%s: %d", b.phrase(state.Name()), p.SumsIn(state))
	})
}

// skills runs down the left half and then the right.
func (b booklet) skills(at paper.Rect, p *tutor.Progress) {
	head := paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 7}
	title, key := head.Split(40)
	b.Line(title, b.Say("export.skills"), heading)
	b.Line(key, b.Say("export.bars")+" "+b.Say("progress.standards"), small.Right())
	rows := (len(p.Syllabus) + 1) / 2
	height := (at.H - head.H) / float64(rows)
	for i, skill := range p.Syllabus {
		b.skill(head.Below(height*float64(i%rows), height).EqualColumns(6, 2)[i/rows], skill)
	}
}

func (b booklet) skill(at paper.Rect, skill tutor.SkillProgress) {
	b.Rule(at, 0.15, palette.Sand)
	cells := paper.Rect{X: at.X, Y: at.Y + 0.3, W: at.W, H: at.H * 0.52}.Columns(2, 46, 21, 17)
	under := func(cell paper.Rect) paper.Rect { return cell.Below(0, at.H*0.4) }
	b.Line(cells[0], b.phrase(skill.Skill.Name()), body.Sized(8.5))
	example, standards := under(cells[0]).Split(18)
	b.Line(example, Example(skill.Skill), small.Sized(7).In(palette.Bark))
	b.Line(standards, strings.Join(skill.Skill.Standards(), ", "), small.Sized(6.5))
	b.Chip(paper.Rect{X: cells[1].X, Y: at.Y, W: cells[1].W, H: at.H}.Thinned(4.2), StateOf(b.Words, skill), 7, stateLooks[Shown(skill)])
	if percent, ok := skill.Alone.Percent(); ok && !skill.Skipped {
		bar := cells[2].Thinned(1.8)
		b.Box(bar, 0.9, paper.Tint(palette.Sand, 0.6))
		bar.W *= float64(percent) / 100
		b.Box(bar, 0.9, palette.Pond)
		b.Line(under(cells[2]), b.outOf(skill.Alone), small.Sized(7).In(palette.Bark).Centred())
	}
}
