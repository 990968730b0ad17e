package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// classReview is the progress of a group.
type classReview struct {
	report.Class
	of    reviewed
	place map[profiles.ChildID]int // among the Children
}

// reviewed says when a review is out of date.
type reviewed struct {
	group   group
	period  tutor.Period
	changes int
}

func (h *home) reviewClass() {
	of := reviewed{h.group, h.period, h.records.changes}
	if h.review.of == of {
		return
	}
	h.review = classReview{}
	children, now, task := h.records.roster.members(of.group), h.records.now(), h.records.begin("class.loading")
	fetch(h.records.worker, func() (report.Class, error) {
		return report.LoadClass(h.records.store, children, of.period, now, task.step)
	}, func(class report.Class) {
		h.review = classReview{class, of, map[profiles.ChildID]int{}}
		for i, child := range class.Children {
			h.review.place[child.ID] = i
		}
	})
}

// reviewedChildren is empty while the review is under way.
func (h *home) reviewedChildren(s *scene.Scene, r scene.Rect) []profiles.Child {
	children := h.records.roster.sorted(h.group, s.Words)
	if len(children) == 0 {
		drawEmpty(s, r, "corner.nobody")
	}
	return slices.DeleteFunc(children, func(child profiles.Child) bool {
		_, ok := h.review.place[child.ID]
		return !ok
	})
}

// drawClass is a row for each child and a column for each skill.
func (h *home) drawClass(s *scene.Scene, r scene.Rect) {
	room := h.drawGroupChoice(s, r)
	children := h.reviewedChildren(s, room.list)
	if len(children) == 0 {
		return
	}
	about, tally := s.Say("export.first-time"), h.review.Progress.FirstTime
	if h.column > 0 {
		skill := h.review.Progress.Skills[h.column-1]
		about, tally = tell(s, skill.Skill.Name()), skill.FirstTime
	}
	title, figure := room.extra.CutTop(36, 0)
	s.Prose(about, title, scene.Strong(26, scene.DeepPond))
	s.Prose(dotted(report.Percent(s.Words, tally), report.OutOf(s.Words, tally)), figure, scene.Style{Size: 22})

	key, r := card(s, room.list).Pad(-8, -4).CutBottom(28, 2)
	legend(s, key)
	head, r := r.CutTop(52, 2)
	h.drawSkillHeads(s, head)
	h.pages.draw(s, r, room.arrows, list{len(children), 1, wideOrTall[float32](s, 37, 70), 0}, func(i int, r scene.Rect) {
		if i%2 == 0 {
			s.Box(r, 10, scene.Paper)
		}
		progress := &h.review.Children[h.review.place[children[i].ID]].Progress
		drawClassRow(s, r.Pad(0, wideOrTall[float32](s, 0, 5)), children[i], progress, h.column)
		meaning := scene.AsButton(classRowLabel(s, children[i], progress, h.column))
		s.Add(scene.Target{ID: scene.Nth("child", i), Rect: r, Meaning: meaning, Small: true, Tap: func() { h.openChild(children[i].ID) }})
	})
}

// classColumns divides a row. In portrait the name and the count stand over the skills.
func classColumns(s *scene.Scene, r scene.Rect) (name scene.Rect, skills []scene.Rect, count scene.Rect) {
	if s.Tall() {
		name, r = r.CutTop(r.H/2, 0)
		count, name = name.CutRight(260, 4)
	} else {
		name, r = r.CutLeft(r.W*0.27, 4)
		count, r = r.CutRight(220, 4)
	}
	return name, r.Grid(len(tutor.Skills()), 1, 3), count
}

// drawSkillHeads heads each column with a typical sum. A tap shows that skill's name and counts.
func (h *home) drawSkillHeads(s *scene.Scene, r scene.Rect) {
	_, columns, count := classColumns(s, r)
	if s.Tall() {
		columns = r.Grid(len(columns), 1, 3)
	} else {
		s.Text(s.Say("export.first-time"), count, scene.Style{Size: 19, Bold: true, Colour: scene.DeepPond, Align: scene.Right})
	}
	for i, skill := range tutor.Skills() {
		fill, next := mist, i+1
		if h.column == next {
			fill, next = scene.Sun, 0
		}
		s.Box(columns[i], 10, fill)
		if sum := skill.Example(); sum == (tutor.Sum{}) {
			s.Picture(art.Card(rules.Unseen), columns[i].Inset(7))
		} else {
			upper, lower := columns[i].Pad(0, 3).CutTop(columns[i].H/2-3, 0)
			s.Text(report.SumOf(sum.A), upper, scene.Strong(19, scene.Bark))
			s.Text("+"+report.SumOf(sum.B), lower, scene.Strong(19, scene.Bark))
		}
		meaning := scene.AsChoice(tell(s, skill.Name()), next == 0)
		s.Add(scene.Target{ID: scene.Nth("skill", i), Rect: columns[i], Meaning: meaning, Small: true, Tap: func() { h.column = next }})
	}
}

// classRowLabel is a child's count in all, or their state and count in the chosen column.
func classRowLabel(s *scene.Scene, child profiles.Child, progress *tutor.Progress, column int) string {
	if column == 0 {
		return s.Pair(childLabel(s, child), report.OutOf(s.Words, progress.FirstTime))
	}
	skill := progress.Skills[column-1]
	return s.Pair(childLabel(s, child), dotted(tell(s, skill.State.Name()), report.OutOf(s.Words, skill.FirstTime)))
}

func drawClassRow(s *scene.Scene, r scene.Rect, child profiles.Child, progress *tutor.Progress, column int) {
	name, cells, count := classColumns(s, r)
	picture, name := name.CutLeft(r.H, 6)
	s.Picture(face(child), picture.Inset(2))
	if child.Sample {
		var tag scene.Rect
		tag, name = name.CutRight(80, 4)
		s.Name(s.Say("corner.sample"), tag, small)
	}
	s.Name(childName(s, child), name, scene.Style{Size: 23, Align: scene.Left})
	for i, skill := range progress.Skills {
		mark(s, cells[i].Pad(0, 3), skill.State)
	}
	tally := progress.FirstTime
	if column > 0 {
		tally = progress.Skills[column-1].FirstTime
		s.Outline(cells[column-1].Pad(0, 3), 7, 2, scene.Bark)
	}
	share, count := count.Move(-6, 0).CutRight(min(float32(tally.Of), 1)*68, 0)
	s.Text(report.OutOf(s.Words, tally), count, scene.Style{Size: 20, Align: scene.Right, Colour: scene.Muted})
	s.Text(report.Percent(s.Words, tally), share, scene.Style{Size: 21, Bold: true, Align: scene.Right})
}
