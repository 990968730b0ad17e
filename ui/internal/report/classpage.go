package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

const (
	rowHeight       = 4.3 // a class of 30 fits one page, with those who need help
	headingsHeight  = 21.0
	leastForSection = 20 // a heading and a group; with less room they begin on the next page
)

// The table's columns.
const (
	nameColumn = iota
	skillsColumn
	sumsColumn
	checkColumn
	answersColumn
	nextColumn
)

// classSheet is the teacher's pages: a row for each child, who needs help, and who can be taught together.
type classSheet struct {
	booklet
	class   Class
	name    string
	y       float64
	section string // the heading that a new page repeats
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
		if s.y+3*rowHeight > bottom { // the last child keeps the key company
			s.newPage()
			s.headings()
		}
		s.childRow(i)
	}
	s.key()
	s.needHelp()
	s.groups()
}

func (s *classSheet) newPage() {
	sample := ""
	if slices.ContainsFunc(s.class.Children, func(c Child) bool { return c.Sample }) {
		sample = s.Say("export.samples")
	}
	size := s.Fill("export.children", locales.Number("count", len(s.class.Children)))
	s.y = s.beginPage(art.Friends, s.name, size+", "+s.period(s.export.Now, s.class.Children...), sample)
}

func (s *classSheet) nextRow(height float64) []paper.Rect {
	line := paper.Rect{X: left, Y: s.y, W: width, H: height}
	s.y += height
	return line.Columns(1, 40, 67, 9, 9, 9, 43)
}

func (s *classSheet) headings() {
	cells, style := s.nextRow(headingsHeight), small.In(palette.Bark).Heavy()
	upright := func(cell paper.Rect, title string, style paper.Style) {
		s.Upright(paper.Rect{X: cell.X, Y: cell.Y - 2, W: cell.W, H: cell.H + 1}, title, style)
	}
	level := func(cell paper.Rect, title locales.ID) { s.Line(cell.Below(-4.5, 4), s.Say(title), style) }
	level(cells[nameColumn], "column.name")
	skills := tutor.Syllabus()
	for i, cell := range cells[skillsColumn].EqualColumns(0, len(skills)) {
		upright(cell, Example(skills[i]), small.Sized(6.5).In(palette.Bark))
	}
	s.Line(cells[skillsColumn].Below(-headingsHeight-1, 4), s.Say("export.skills"), style.Centred())
	upright(cells[sumsColumn], s.Say("column.sums"), style.Sized(7))
	upright(cells[checkColumn], s.checkHeading(), style.Sized(7))
	upright(cells[answersColumn], s.Say("column.answers"), style.Sized(7))
	level(cells[nextColumn], "export.next")
}

func (s *classSheet) childRow(nth int) {
	child, cells := &s.class.Children[nth], s.nextRow(rowHeight)
	p, style := &child.Progress, body.Sized(8)
	s.Rule(paper.Rect{X: left, Y: cells[0].Y, W: width}, 0.1, palette.Sand)
	face, name := cells[nameColumn].Split(5)
	face.W = rowHeight - 0.6
	s.Picture(art.Face(int(child.Face)), face.Thinned(face.W))
	if s.class.NeedsHelp(nth) {
		style = style.Heavy().In(palette.Berry)
	}
	s.Name(name, s.orElse(child.Name, "corner.no-name"), style)
	for i, cell := range cells[skillsColumn].Thinned(rowHeight-0.9).EqualColumns(0.4, len(p.Syllabus)) {
		s.Box(cell, 0.6, stateLooks[Shown(p.Syllabus[i])].Fill)
	}
	if len(p.Growth) == 0 {
		s.Line(cells[nextColumn], s.Say("corner.no-answers"), small)
		return
	}
	score := "–"
	if n := len(p.Checks); n > 0 {
		score = strconv.Itoa(p.Checks[n-1].Score)
	}
	s.Line(cells[sumsColumn], strconv.Itoa(p.SumsIn(tutor.Secure)), style.Centred())
	s.Line(cells[checkColumn], score, style.Centred())
	s.Line(cells[answersColumn], strconv.Itoa(p.FirstTime.Of), style.Centred())
	s.Line(cells[nextColumn], cmp.Or(s.phrase(p.NextStep.Name()), "–"), style.Sized(7.5))
}

func (s *classSheet) key() {
	s.Rule(paper.Rect{X: left, Y: s.y, W: width}, 0.3, palette.DeepPond)
	states, remark := paper.Rect{X: left, Y: s.y + 0.5, W: width, H: 5}.Split(88)
	s.stateKey(states, func(state tutor.State) string {
		if state == tutor.NotMet {
			return s.Say("class.not-asked")
		}
		return s.phrase(state.Name())
	})
	s.Line(remark, s.Say("export.class-key"), small.Sized(7).Right())
	s.y += 6.5
}

func (s *classSheet) needHelp() {
	s.beginSection("corner.needs")
	for _, concern := range s.class.Progress.NeedHelp {
		child := &s.class.Children[concern.Child]
		s.group(s.orElse(child.Name, "corner.no-name"), Reason(s.Words, concern, &child.Progress), "")
	}
	if len(s.class.Progress.NeedHelp) == 0 {
		s.Line(paper.Rect{X: left, Y: s.y, W: width, H: 4}, s.Say("class.nobody-behind"), body.Sized(8.5))
		s.y += 5
	}
}

func (s *classSheet) groups() {
	for _, group := range Groups(s.Words, &s.class.Progress) {
		title := locales.ID("class.others")
		if group.IsStep {
			title = "class.steps"
		}
		if s.section != s.Say(title) {
			s.beginSection(title)
		}
		names := make([]string, len(group.Children))
		for i, child := range group.Children {
			names[i] = strings.ReplaceAll(s.orElse(s.class.Children[child].Name, "corner.no-name"), " ", "\u00A0")
		}
		s.group(group.Title, strings.Join(names, ", "), group.Activity)
	}
}

// group sets a text and some advice beside a title, on as many lines as that takes.
func (s *classSheet) group(title, text, advice string) {
	const titleWidth, leading = 50, 3.7
	write := func(text string, style paper.Style) {
		for _, line := range style.Wrap(text, width-titleWidth) {
			s.makeRoom(leading)
			s.Line(paper.Rect{X: left + titleWidth, Y: s.y, W: width - titleWidth, H: leading}, line, style)
			s.y += leading
		}
	}
	lines := 1.0
	if advice != "" {
		lines++
	}
	s.makeRoom((lines + 1) * leading) // most groups then stay on one page
	s.Name(paper.Rect{X: left, Y: s.y, W: titleWidth - 2, H: lines * leading}, title, body.Sized(8.5).Heavy())
	write(text, body.Sized(8.5))
	write(advice, small)
	s.y += 1.2
}

func (s *classSheet) beginSection(title locales.ID) {
	if s.section = s.Say(title); !s.makeRoom(leastForSection) {
		s.sectionHeading()
	}
}

func (s *classSheet) sectionHeading() {
	s.Line(paper.Rect{X: left, Y: s.y, W: width, H: 6}, s.section, heading)
	s.y += 6.5
}

// makeRoom goes on with the section on a new page if this one is full, and reports whether it did.
func (s *classSheet) makeRoom(height float64) bool {
	full := s.y+height > bottom
	if full {
		s.newPage()
		s.sectionHeading()
	}
	return full
}
