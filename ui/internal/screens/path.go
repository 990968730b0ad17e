package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// path is the lessons as stepping stones across the pond. Any of them can be played.
type path struct {
	app     *App
	lessons []tutor.Lesson
	next    int // the first that was neither finished nor skipped, or -1
	page    int
}

// stonesToAPage fit the smallest screen either way up, above a pager.
const stonesToAPage = 12

func newPath(a *App, lessons []tutor.Lesson) *path {
	next := slices.IndexFunc(lessons, func(l tutor.Lesson) bool {
		_, passed := a.sitting.past().LessonState(l.ID)
		return !passed
	})
	return &path{app: a, lessons: lessons, next: next, page: max(next, 0) / stonesToAPage}
}

func (s *sitting) openPath() { s.load(nil, func() { s.app.show(newPath(s.app, tutor.Lessons())) }) }

// leaveLesson goes back to where the lesson was chosen.
func (s *sitting) leaveLesson() {
	if s.onPath {
		s.goHome()
	} else {
		s.openPath()
	}
}

func (p *path) Draw(s *scene.Scene) {
	a := p.app
	s.Pond(s.H - 20)
	s.WayBack(art.Home, "label.home", a.sitting.goHome)
	s.Button("book", s.FarCorner(), art.Book, "label.book", func() { a.openBook(0) })
	a.sitting.drawStoryButton(s, scene.Corner.Move(100, 0))
	_, bubble := s.TopBubble().CutLeft(100, 0)
	if p.next < 0 {
		s.Bubble(bubble, s.Say("lesson.all-done"))
	} else {
		s.Bubble(bubble, s.Say("lesson.path"))
	}

	area, pages := scene.At(10, 150, s.W-20, s.H-190), slices.Collect(slices.Chunk(p.lessons, stonesToAPage))
	if len(pages) > 1 {
		var bar scene.Rect
		bar, area = area.CutBottom(72, 4)
		drawPager(s, bar.Sized(360, bar.H), "", &p.page, len(pages))
	}
	lessons := pages[p.page]
	stones := steppingStones(area, len(lessons))
	for i := range stones[1:] {
		for _, part := range []float32{0.42, 0.5, 0.58} {
			s.Disc(stones[i].Toward(stones[i+1], part).Sized(12, 12), scene.Paper)
		}
	}
	for i, lesson := range lessons {
		if p.page*stonesToAPage+i == p.next {
			s.Glow(stones[i], 40)
		}
		p.drawStone(s, stones[i], lesson)
	}
	if p.next >= 0 {
		s.Paw("lesson/" + scene.TargetID(p.lessons[p.next].ID))
	}
}

// steppingStones winds to and fro down the screen.
func steppingStones(area scene.Rect, n int) []scene.Rect {
	columns := max(5, (n+1)/2) // two rows are all that fit
	if area.H > area.W {
		columns = 3
	}
	cells := area.Grid(columns, (n+columns-1)/columns, 0)
	stones := make([]scene.Rect, n)
	for i := range stones {
		row, column := i/columns, i%columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		stones[i] = cells[row*columns+column].Sized(190, 232)
	}
	return stones
}

func (p *path) drawStone(s *scene.Scene, stone scene.Rect, lesson tutor.Lesson) {
	s.Panel(stone, 40, scene.Paper)
	name, picture := stone.Inset(12).CutBottom(66, 4)
	s.Picture(pictureOf(lesson.Emblem), picture)
	s.Text(s.Say(locales.ID(lesson.Name)), name, scene.Strong(26, scene.Bark))

	var state string
	badge := scene.Around(stone.Right()-14, stone.Y+14, 72, 72)
	_, left := p.app.sitting.leftLesson(lesson.ID)
	switch finished, passed := p.app.sitting.past().LessonState(lesson.ID); {
	case finished:
		s.Picture(art.Star, badge)
		state = s.Say("label.finished")
	case left && p.app.sitting.pupil.ID != profiles.Guest:
		s.Disc(badge, scene.Paper)
		s.Picture(art.GoOn, badge.Inset(10))
		state = s.Say("label.begun")
	case passed:
		s.Disc(badge, scene.Paper)
		s.Picture(art.Skip, badge.Inset(12))
		state = s.Say("label.skipped")
	}
	label := s.Pair(s.Say(locales.ID(lesson.Name)), state)
	s.OnTap("lesson/"+scene.TargetID(lesson.ID), stone, scene.AsButton(label), func() { p.app.sitting.begin(lesson) })
}

// skip passes over a lesson, which stays on the path to be played later.
func (s *sitting) skip(lesson tutor.Lesson, game profiles.GameID) {
	end := tutor.LessonEnd{Stamp: s.stamp(), Lesson: lesson.ID, Skipped: true}
	facts := map[profiles.ChildID]tutor.History{s.pupil.ID: {Lessons: []tutor.LessonEnd{end}}}
	s.commit(profiles.Change{Facts: facts, Remove: game}, func() {})
	s.onPath = false // whoever skips one may want to choose among the rest
	s.app.show(newPath(s.app, tutor.Lessons()))
	s.openPath()
}
