package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// path is the lessons as stepping stones across the pond. Any of them can be played.
type path struct{ app *App }

func (a *App) openPath() { a.load(a.sitting, nil, func() { a.show(path{a}) }) }

// lessonState says whether a lesson was ever finished, and whether it was at least skipped.
func lessonState(past tutor.History, id tutor.LessonID) (finished, passed bool) {
	for _, end := range past.Lessons {
		if end.Lesson == id {
			finished, passed = finished || !end.Skipped, true
		}
	}
	return finished, passed
}

func (p path) Draw(s *scene.Scene) {
	a, lessons := p.app, tutor.Lessons()
	next := slices.IndexFunc(lessons, func(l tutor.Lesson) bool {
		_, passed := lessonState(a.past(), l.ID)
		return !passed
	})
	s.Pond(s.H - 20)
	s.WayBack(art.Home, "label.home", a.goHome)
	s.Button("book", s.FarCorner(), art.Book, "label.book", func() { a.openBook(0) })
	if next < 0 {
		s.Bubble(topBubble(s), s.Say("lesson.all-done"))
	} else {
		s.Bubble(topBubble(s), s.Say("lesson.path"))
	}

	stones := steppingStones(s, len(lessons))
	for i := range stones[1:] {
		for _, part := range []float32{0.42, 0.5, 0.58} {
			s.Disc(stones[i].Toward(stones[i+1], part).Sized(12, 12), scene.Paper)
		}
	}
	for i, lesson := range lessons {
		if i == next {
			s.Glow(stones[i], 40)
		}
		p.drawStone(s, stones[i], lesson)
	}
	if next >= 0 {
		s.Paw("lesson/" + scene.TargetID(lessons[next].ID))
	}
}

// steppingStones winds to and fro down the screen.
func steppingStones(s *scene.Scene, n int) []scene.Rect {
	columns := 5
	if s.Tall() {
		columns = 3
	}
	cells := scene.At(10, 150, s.W-20, s.H-190).Grid(columns, (n+columns-1)/columns, 0)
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

// emblems stand for the lessons, for a child who cannot read their names.
var emblems = map[tutor.LessonID]art.Picture{
	"small-is-good": art.Card(rules.Number(0)), "four-cards": art.EdgesOpen, "take": art.Dealer, "draw": art.Card(rules.Unseen),
	"peek": art.Card(rules.Peek), "swap": art.Card(rules.Swap), "draw-twice": art.Card(rules.DrawTwice),
	"knock-and-count": art.Knock, "real-round": art.TilePlay,
}

func (p path) drawStone(s *scene.Scene, stone scene.Rect, lesson tutor.Lesson) {
	s.Panel(stone, 40, scene.Paper)
	name, picture := stone.Inset(12).CutBottom(66, 4)
	s.Picture(emblems[lesson.ID], picture)
	s.Text(s.Say(locales.ID(lesson.Name)), name, scene.Strong(26, scene.Bark))

	var state string
	badge := scene.Around(stone.Right()-14, stone.Y+14, 72, 72)
	_, left := p.app.leftLesson(lesson.ID)
	switch finished, passed := lessonState(p.app.past(), lesson.ID); {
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
	s.OnTap("lesson/"+scene.TargetID(lesson.ID), stone, scene.AsButton(label), func() { p.app.learn(lesson, false) })
}

// skip passes over a lesson, which stays on the path to be played later.
func (a *App) skip(lesson tutor.Lesson, game profiles.GameID) {
	end := tutor.LessonEnd{Stamp: a.sitting.stamp(a.host.Now()), Lesson: lesson.ID, Skipped: true}
	change := a.about(tutor.History{Lessons: []tutor.LessonEnd{end}})
	change.Remove = game
	a.commit(change, func() {})
	a.show(path{a})
	a.openPath()
}
