package report

import (
	"fmt"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

const (
	classBannerHeight = 22
	rowHeight         = 5.2 // a class of 30 fits one page, with its first needs
	headingsHeight    = 24.0
	leastForNeeds     = 20 // their heading and a group; with less room they begin on the next page

	// Widths, as shares of a skill's column.
	nameShare, totalShare = 4.1, 0.85
)

// classSheet is the teacher's pages: a row for each child, and who needs the same help.
type classSheet struct {
	booklet
	class Class
	name  string
	y     float64
}

func (b booklet) classPages(class Class) {
	s := classSheet{booklet: b, class: class, name: b.Say("export.summary")}
	if len(class.Children) > 0 {
		s.name = b.orElse(class.Children[0].Class, "export.summary")
	}
	s.newPage()
	s.Bookmark(s.name)
	s.headings()
	for i := range class.Children {
		if s.y+3*rowHeight > bottom { // the last child keeps the foot company
			s.newPage()
			s.headings()
		}
		s.childRow(&class.Children[i])
	}
	s.foot()
	s.needs()
}

func (s *classSheet) newPage() {
	sample := ""
	if slices.ContainsFunc(s.class.Children, func(c Child) bool { return c.Sample }) {
		sample = s.Say("export.samples")
	}
	size := s.Fill("export.children", locales.Number("count", len(s.class.Children)))
	s.y = s.beginPage(art.Friends, s.name, size+"  ·  "+s.period(s.export.Now, s.class.Children...), sample, classBannerHeight)
}

// nextRow returns the places of a name, the share right, the answers, and each skill.
func (s *classSheet) nextRow(height float64) []paper.Rect {
	line := paper.Rect{X: left, Y: s.y, W: width, H: height}
	s.y += height
	return line.Columns(0.6, append([]float64{nameShare, totalShare, totalShare}, slices.Repeat([]float64{1}, len(tutor.Skills()))...)...)
}

func (s *classSheet) headings() {
	cells := s.nextRow(headingsHeight)
	titles := s.each("export.first-time", "column.answers")
	for _, skill := range tutor.Skills() {
		titles = append(titles, s.phrase(skill.Name()))
	}
	for i, title := range titles {
		cell := cells[i+1]
		s.Upright(paper.Rect{X: cell.X, Y: cell.Y - 2, W: cell.W, H: cell.H + 1}, title, small.In(palette.Bark).Heavy())
	}
	key := paper.Rect{X: left, Y: cells[0].Y, W: cells[0].W - 3, H: 4}
	for state := range slices.Backward(stateLooks[:]) {
		s.Chip(paper.Rect{X: key.X, Y: key.Y, W: 24, H: 3.8}, s.phrase(tutor.State(state).Name()), 7, stateLooks[state])
		key = key.Below(0.5, 4)
	}
	key.H = 10
	s.Paragraphs(key, []string{s.Say("export.cells")}, small.Sized(7))
}

func (s *classSheet) childRow(child *Child) {
	cells := s.nextRow(rowHeight)
	s.Rule(paper.Rect{X: left, Y: cells[0].Y, W: cells[3].X - left - 1}, 0.1, palette.Sand)
	face, name := cells[0].Split(6)
	face.W = rowHeight - 0.6
	s.Picture(art.Face(int(child.Face)), face.Thinned(face.W))
	s.Name(name, s.orElse(child.Name, "corner.no-name"), body.Sized(8.5))
	s.total(cells, child.Progress.FirstTime)
	for i, skill := range child.Progress.Skills {
		s.skill(cells[3+i].Thinned(rowHeight-0.6), skill)
	}
}

func (s *classSheet) total(cells []paper.Rect, t tutor.Tally) {
	if t.Of == 0 {
		cells[1].W += cells[2].W
		s.Line(cells[1], s.outOf(t), small.Centred())
		return
	}
	s.Line(cells[1], s.percent(t), body.Sized(8).Heavy().Centred())
	s.Line(cells[2], fmt.Sprint(t.Of), small.Centred())
}

// skill shows the state by colour, the share right, and in small the answers that it rests on.
func (s *classSheet) skill(at paper.Rect, skill tutor.SkillProgress) {
	look := stateLooks[skill.State]
	if skill.FirstTime.Of == 0 {
		s.Chip(at, s.percent(skill.FirstTime), 7, look)
		return
	}
	s.Box(at, 1.2, look.Fill)
	share, answers := at.Split(at.W * 0.6)
	share.X, share.W = share.X+0.4, share.W-0.8
	answers.Y, answers.W = answers.Y+0.3, answers.W-0.3
	s.Line(share, s.percent(skill.FirstTime), small.Sized(7).In(look.Ink).Heavy().Right())
	s.Line(answers, fmt.Sprint(skill.FirstTime.Of), small.Sized(5).In(look.Ink).Centred())
}

func (s *classSheet) foot() {
	s.y += 0.6
	s.Rule(paper.Rect{X: left, Y: s.y, W: width}, 0.3, palette.DeepPond)
	cells := s.nextRow(rowHeight)
	s.Line(cells[0], s.Say("export.whole-class"), body.Sized(8.5).Heavy())
	s.total(cells, s.class.Progress.FirstTime)
	for i, skill := range s.class.Progress.Skills {
		s.Line(cells[3+i], s.percent(skill.FirstTime), body.Sized(8).Heavy().Centred())
		s.Line(cells[3+i].Below(-1.2, 3.5), fmt.Sprint(skill.FirstTime.Of), small.Sized(6.5).Centred())
	}
	s.y += 5
}

func (s *classSheet) needs() {
	if !s.makeRoom(leastForNeeds) {
		s.needsHeading()
	}
	for _, need := range s.class.Progress.Needs {
		s.group(s.phrase(need.Name), need.Children, s.phrase(need.Try.Phrase))
	}
	if len(s.class.Progress.Needs) == 0 {
		s.Line(paper.Rect{X: left, Y: s.y, W: width, H: 5}, s.Say("export.no-needs"), body)
		s.y += 6
	}
	if idle := s.class.Progress.Idle; len(idle) > 0 {
		s.group(s.Say("export.idle"), idle, "")
	}
}

// group names children beside what they share, on as many lines as that takes.
func (s *classSheet) group(title string, children []int, advice string) {
	const titleWidth, leading = 48, 3.9
	names := make([]string, len(children))
	for i, child := range children {
		names[i] = s.orElse(s.class.Children[child].Name, "corner.no-name")
	}
	write := func(text string, style paper.Style) {
		for _, line := range style.Wrap(text, width-titleWidth) {
			s.makeRoom(leading)
			s.Line(paper.Rect{X: left + titleWidth, Y: s.y, W: width - titleWidth, H: leading}, line, style)
			s.y += leading
		}
	}
	s.makeRoom(3 * leading) // most groups then stay on one page
	s.Paragraphs(paper.Rect{X: left, Y: s.y, W: titleWidth - 2, H: 2*leading + 0.5}, []string{title}, body.Sized(8.5).Heavy())
	write(strings.Join(names, ", "), body.Sized(8.5))
	write(advice, small)
	s.y += 1.2
}

func (s *classSheet) needsHeading() {
	s.Line(paper.Rect{X: left, Y: s.y, W: width, H: 7}, s.Say("export.needs"), heading)
	s.y += 7
}

// makeRoom goes on with the needs on a new page if this one is full, and reports whether it did.
func (s *classSheet) makeRoom(height float64) bool {
	full := s.y+height > bottom
	if full {
		s.newPage()
		s.needsHeading()
	}
	return full
}
