package corner

import (
	"cmp"
	"slices"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// classColumn is a column of the class's table.
type classColumn struct {
	id    scene.TargetID
	title locales.ID
	share float32                   // of the width
	rank  func(*tutor.Progress) int // what it sorts by; names are in order already
}

const (
	nameColumn = iota
	skillsColumn
	sumsColumn
	answersColumn
	nextColumn
)

var classColumns = [...]classColumn{
	nameColumn:    {"sort/name", "column.name", 0.28, func(*tutor.Progress) int { return 0 }},
	skillsColumn:  {"sort/skills", "export.skills", 0.21, report.SkillsSecure},
	sumsColumn:    {"sort/sums", "column.sums", 0.155, func(p *tutor.Progress) int { return p.SumsIn(tutor.Secure) }},
	answersColumn: {"sort/answers", "column.answers", 0.17, func(p *tutor.Progress) int { return p.FirstTime.Of }},
	nextColumn:    {"sort/next", "export.next", 0.185, placeOfNextStep},
}

func placeOfNextStep(p *tutor.Progress) int {
	if p.NextStep == "" {
		return len(p.Syllabus)
	}
	return slices.Index(tutor.Syllabus(), p.NextStep)
}

var needsHelpTint = scene.Alpha(scene.Berry, 0.14)

// order is how the table is sorted: the lowest first, unless reversed.
type order struct {
	column   int
	reversed bool
}

// drawClass is a row for each child. On a wide screen a class goes on in a second table, and so fits.
func (h *home) drawClass(s *scene.Scene, r scene.Rect) {
	const headHeight, leastRow, mostRow = 46, 24, 56
	room := h.drawFilter(s, r)
	children := h.reviewedChildren(s, room.list)
	if len(children) == 0 {
		return
	}
	check, tint := room.extra.CutRight(220, gap)
	action{"check", "checks.title", plain, selection{h.nav, h.records, children, func() {}}.openCheck}.draw(s, check)
	if len(h.review.Progress.NeedHelp) > 0 {
		tint = tint.Sized(min(tint.W, 260), 36)
		s.Box(tint, 8, needsHelpTint)
		s.Text(titled(s, s.Say("corner.needs"), strconv.Itoa(len(h.review.Progress.NeedHelp))), tint, scene.Strong(20, scene.Bark))
	}
	key, r := card(s, room.list).Pad(-12, -6).CutBottom(wideOrTall[float32](s, 24, 48), 2)
	drawClassKey(s, key)
	rows, tables := int((r.H-headHeight)/leastRow), []scene.Rect{r}
	if !s.Tall() && len(children) > rows {
		tables = r.Grid(2, 1, 12)
	}
	rows = min(rows, (len(children)+len(tables)-1)/len(tables))
	first, height := h.pages.turn(s, room.arrows, len(children), rows*len(tables)), min(mostRow, (r.H-headHeight)/float32(rows))
	sorted := h.sortedPlaces(children)[first:]
	for t, table := range tables {
		head, rest := table.CutTop(headHeight, 0)
		h.drawHeads(s, head, t)
		for i, nth := range sorted[min(t*rows, len(sorted)):min((t+1)*rows, len(sorted))] {
			line := scene.At(rest.X, rest.Y+height*float32(i), rest.W, height)
			if i%2 == 1 {
				s.Box(line, 8, scene.Paper)
			}
			h.drawClassRow(s, line, scene.Nth("child", nth), children[nth])
		}
	}
}

func (h *home) sortedPlaces(children []profiles.Child) []int {
	places, ranks := make([]int, len(children)), make([]int, len(children))
	for i, child := range children {
		places[i], ranks[i] = i, classColumns[h.order.column].rank(h.review.progress(child))
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
	if h.order.reversed {
		slices.Reverse(places)
	}
	return places
}

func classCells(r scene.Rect) (cells [len(classColumns)]scene.Rect) {
	width := r.W
	for i, column := range classColumns {
		cells[i], r = r.CutLeft(width*column.share, 0)
	}
	return cells
}

func drawClassKey(s *scene.Scene, r scene.Rect) {
	states, remark := r.CutLeft(r.W*0.45, 0)
	if s.Tall() {
		states, remark = r.CutTop(r.H/2, 0)
	}
	legend(s, states, "class.not-asked")
	s.Prose(s.Say("export.class-key"), remark, scene.Style{Size: 18, Colour: scene.Muted})
}

// drawHeads sorts by a column at a tap, and the other way at the next.
func (h *home) drawHeads(s *scene.Scene, r scene.Rect, table int) {
	for i, cell := range classCells(r) {
		fill, sorts, title := mist, h.order.column == i, s.Say(classColumns[i].title)
		if sorts {
			fill = scene.Sun
		}
		s.Box(cell.Pad(1, 0), 8, fill)
		s.Text(title, cell, scene.Style{Size: 18})
		s.Add(scene.Target{
			ID: scene.Nth(classColumns[i].id, table), Rect: cell, Meaning: scene.AsChoice(title, sorts), Small: true,
			Tap: func() { h.order, h.pages = order{i, sorts && !h.order.reversed}, pager{} },
		})
	}
}

func (h *home) drawClassRow(s *scene.Scene, r scene.Rect, id scene.TargetID, child profiles.Child) {
	const roomy = 1000 // a table this wide has room for larger text
	progress, cells, style := h.review.progress(child), classCells(r), scene.Style{Size: 18}
	next, label := report.Example(progress.NextStep), []string{childLabel(s, child)}
	if r.W >= roomy {
		style.Size = 22
	}
	if h.review.NeedsHelp(h.review.place[child.ID]) {
		s.Box(r.Pad(0, 1), 8, needsHelpTint)
		style.Bold, label = true, append(label, s.Say("corner.needs"))
	}
	if len(progress.Growth) == 0 || next == "" {
		next = "–"
	}
	drawSkillStrip(s, cells[skillsColumn].Pad(2, r.H*0.16), progress.Syllabus)
	for i, column := range classColumns {
		switch value := strconv.Itoa(column.rank(progress)); i {
		case skillsColumn:
			label = append(label, s.Pair(s.Say("column.skills"), value))
		case sumsColumn, answersColumn:
			s.Text(value, cells[i], style)
			label = append(label, s.Pair(s.Say(column.title), value))
		case nextColumn:
			s.Text(next, cells[i].Pad(-4, 0), scene.Style{Size: style.Size})
			label = append(label, s.Pair(s.Say(column.title), cmp.Or(tell(s, progress.NextStep.Name()), next)))
		}
	}
	picture, name := cells[nameColumn].CutLeft(min(r.H, 48), 2)
	s.Picture(face(child), picture.Inset(1))
	style.Align = scene.Left
	s.Name(childName(s, child), name, style)
	s.Add(scene.Target{ID: id, Rect: r, Meaning: scene.AsButton(joined(label...)), Small: true, Tap: func() { h.openChild(child.ID) }})
}

// drawSkillStrip shows the skills in teaching order, each state by height as well as by colour.
func drawSkillStrip(s *scene.Scene, r scene.Rect, skills []tutor.SkillProgress) {
	heights := [...]float32{tutor.NotMet: 0.2, tutor.Learning: 0.6, tutor.Secure: 1}
	for i, cell := range r.Grid(len(skills), 1, 1) {
		state := report.Shown(skills[i])
		cell, _ = cell.CutBottom(cell.H*heights[state], 0)
		s.Box(cell, 1, stateColours[state])
	}
}
