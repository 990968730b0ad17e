package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (v scenery) drawLessonEnd(lesson tutor.Lesson) {
	a := v.table.app
	v.Pond(v.H - 190)
	drawConfetti(v.Scene, v.table.flourish())
	v.Bubble(v.TopBubble(), v.Say(locales.ID(lesson.Learnt)))
	v.drawRecap(lesson)

	lessons := tutor.Lessons()
	next := slices.IndexFunc(lessons, func(l tutor.Lesson) bool { return l.ID == lesson.ID }) + 1
	again := func() { a.sitting.learn(lesson, true) }
	if next == len(lessons) || a.sitting.onPath {
		v.drawFarewell(again, a.sitting.goHome)
	} else {
		v.drawFarewell(again, func() { a.sitting.learn(lessons[next], false) })
	}
}

// drawRecap shows the star and the logs, and what was learnt as the rule book pictures it.
func (v scenery) drawRecap(lesson tutor.Lesson) {
	area := scene.At(40, 150, v.W-80, v.H-380)
	guide, prize := area.CutLeft(area.W*0.3, 24)
	if v.Tall() {
		guide, prize = area.CutTop(area.H*0.4, 40)
	}
	star := prize.Fit(1).Scale(0.75)
	if len(lesson.Pages) > 0 {
		prize = prize.Sized(min(prize.W, 780), min(prize.H, 430))
		drawRule(v.Scene, lesson.Pages[0], prize)
		star = scene.Around(prize.Right()-36, prize.Y-30, 80, 80) // clear of the widest row
	}
	v.Picture(art.GuideCheering, guide.Move(0, -30*scene.Bounce(v.table.flourish(), 6)))
	logs := v.table.Earned(tutor.Pupil).Logs
	if logs == tutor.LogsForLesson { // a replay brings no second star
		drawSparkles(v.Scene, star, 1)
		v.Picture(art.Star, star)
	}
	purse, pile := scene.Around(v.W/2, v.H-100, 200, 170).CutBottom(88, 4)
	if logs > 0 {
		v.Box(pile.Sized(30+76*float32(logs), pile.H), scene.Round, scene.Paper)
	}
	haul{logs, v.table.sitting.river(v.table.sitting.pupil.ID).Logs(), during(v.table.flourish(), 0, 0.6)}.draw(v.Scene, pile.Inset(4), purse)
}
