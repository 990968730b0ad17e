package report

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// The heights of the page's parts, from the top. The skills take the rest.
const (
	childBannerHeight = 28
	wordsHeight       = 42
	figuresHeight     = 18
	chartsHeight      = 87
)

// childPage is for a parent: words first, then pictures. It is given no other child.
func (b booklet) childPage(child *Child) {
	p := &child.Progress
	name := b.orElse(child.Name, "corner.no-name")
	subtitle, sample := b.period(b.export.Now, *child), ""
	if child.Class != "" {
		subtitle = child.Class + "  ·  " + subtitle
	}
	if child.Sample {
		sample = b.Say("export.sample")
	}
	y := b.beginPage(art.Face(int(child.Face)), name, subtitle, sample, childBannerHeight)
	b.Bookmark(name)

	area := paper.Rect{X: left, Y: y, W: width, H: wordsHeight}
	b.inWords(area, p)

	area = area.Below(gap, figuresHeight)
	b.figures(area, p)

	area = area.Below(gap, chartsHeight)
	halves := area.Columns(8, 76, 98)
	b.grid(halves[0], p)
	b.charts(halves[1], p)

	area = area.Below(3, 0)
	area.H = bottom - area.Y
	b.skills(area, p)
}

// inWords draws three cards, with their text at one size.
func (b booklet) inWords(at paper.Rect, p *tutor.Progress) {
	cards := []struct {
		icon      art.Picture
		title     locales.ID
		ink, tint color.NRGBA
		sentences []string
	}{
		{art.Star, "export.can-do", palette.DeepLeaf, palette.Leaf, b.sentences(p.InWords.CanDo...)},
		{art.Think, "export.hard", palette.Amber, palette.Sun, b.hard(p)},
		{art.Home, "export.at-home", palette.DeepPond, palette.Pond, b.sentences(p.InWords.AtHome)},
	}
	boxes := at.EqualColumns(gap, len(cards))
	inside := paper.Rect{W: boxes[0].W - 7, H: at.H - 13}
	style := body.Sized(11.5)
	for _, card := range cards {
		style = style.Fitted(inside, card.sentences)
	}
	for i, card := range cards {
		b.Box(boxes[i], 4, paper.Tint(card.tint, 0.14))
		head := paper.Rect{X: boxes[i].X + 3.5, Y: at.Y + 2.5, W: inside.W, H: 7}
		picture, title := head.Split(7)
		_, title = title.Split(1.5)
		b.Picture(card.icon, picture)
		b.Line(title, b.Say(card.title), heading.Sized(12.5).In(card.ink))
		b.Paragraphs(head.Below(1, inside.H), card.sentences, style)
	}
}

func (b booklet) figures(at paper.Rect, p *tutor.Progress) {
	figures := []struct {
		label         locales.ID
		figure, basis string
	}{
		{"export.first-time", b.percent(p.FirstTime), b.outOf(p.FirstTime)},
		{"export.helped", b.percent(p.Helped), b.outOf(p.Helped)},
		{"export.recall", b.percent(p.Recall), b.outOf(p.Recall)},
		{"export.lessons", strconv.Itoa(len(p.Lessons)), ""},
		{"export.games", strconv.Itoa(p.Games), ""},
		{"export.minutes", strconv.Itoa(p.Minutes), ""},
	}
	for i, cell := range at.EqualColumns(gap, len(figures)) {
		if i > 0 {
			b.Stroke(0.25, palette.Sand, paper.Point{X: cell.X - gap/2, Y: at.Y + 1}, paper.Point{X: cell.X - gap/2, Y: at.Y + at.H - 1})
		}
		cell.H = 5
		b.Line(cell, b.Say(figures[i].label), small.In(palette.Bark).Heavy().Centred())
		b.Line(cell.Below(0, 8), figures[i].figure, paper.Style{Size: 18, Ink: palette.DeepPond, Bold: true}.Centred())
		b.Line(cell.Below(8, 4), figures[i].basis, small.Centred())
	}
}

// grid is an addition table, with each total coloured by its state.
func (b booklet) grid(at paper.Rect, p *tutor.Progress) {
	b.Line(paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 6}, b.Say("export.grid"), heading)
	side := at.W / float64(1+len(p.Grid)) // with the addends along its edge
	cell := func(row, column int) paper.Rect {
		return paper.Rect{X: at.X + float64(column+1)*side, Y: at.Y + 5 + float64(row+1)*side, W: side - 0.6, H: side - 0.6}
	}
	edge := body.Heavy().Centred()
	b.Line(cell(-1, -1), "+", edge)
	for first, row := range p.Grid {
		b.Line(cell(first, -1), strconv.Itoa(first), edge)
		b.Line(cell(-1, first), strconv.Itoa(first), edge)
		for second, sum := range row {
			b.Chip(cell(first, second), strconv.Itoa(first+second), 8, stateLooks[sum.State])
		}
	}
	b.stateKey(paper.Rect{X: at.X + 1.5, Y: at.Y + at.H - 5, W: at.W - 1.5, H: 5}, func(state tutor.State) string {
		return fmt.Sprintf("%s: %d", b.phrase(state.Name()), p.SumsIn(state))
	})
}

func (b booklet) skills(at paper.Rect, p *tutor.Progress) {
	columns := func(line paper.Rect) []paper.Rect { return line.Columns(2.5, 52, 19, 23, 30, 24, 31) }
	line := paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 7}
	cells := columns(line)
	b.Line(cells[0], b.Say("export.skills"), heading)
	b.Line(cells[3], b.Say("export.first-time"), small.Heavy())
	b.Line(cells[5], b.Say("column.standards"), small.Heavy().Right())
	for _, skill := range p.Skills {
		line = line.Below(0, (at.H-7)/float64(len(p.Skills)))
		b.Rule(line, 0.15, palette.Sand)
		cells := columns(line)
		b.Line(cells[0], b.phrase(skill.Skill.Name()), body.Sized(9))
		b.Line(cells[1], example(skill.Skill), small)
		b.Chip(cells[2].Thinned(4.4), b.phrase(skill.State.Name()), 7.5, stateLooks[skill.State])
		if percent, ok := skill.FirstTime.Percent(); ok {
			bar := cells[3].Thinned(2.2)
			b.Box(bar, 1.1, paper.Tint(palette.Sand, 0.6))
			bar.W *= float64(percent) / 100
			b.Box(bar, 1.1, palette.Pond)
			b.Line(cells[4], b.outOf(skill.FirstTime), small.In(palette.Bark))
		} else {
			b.Line(cells[3], b.outOf(skill.FirstTime), small)
		}
		b.Line(cells[5], strings.Join(skill.Skill.Standards(), ", "), small.Right())
	}
}

func example(skill tutor.Skill) string {
	if sum := skill.Example(); sum != (tutor.Sum{}) {
		return SumOf(sum.A, sum.B)
	}
	return "3+0+5+2"
}
