package screens

import (
	"slices"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// drawGameEnd crowns the winners, and praises the adding whoever they are.
func (v scenery) drawGameEnd() {
	a, winners := v.table.app, v.Sheet.Winners
	v.Pond(v.H - 190)
	childWon := slices.ContainsFunc(winners, func(s rules.Seat) bool { return v.table.Players()[s-1].Beaver == "" })
	var sentence locales.ID = "end.beaver-won"
	if childWon {
		sentence = "end.won"
	}
	if len(winners) > 1 {
		sentence = "end.shared"
	}
	v.Bubble(topBubble(v.Scene), v.Say(sentence))

	podium, others := scene.At(30, 170, v.W-60, v.H-400).CutTop((v.H-400)*0.7, 20)
	if len(winners) == len(v.players) {
		podium.H += others.H
	}
	top := podium.Pack(len(winners), 0.74, 260, 40)
	rest := others.Pack(len(v.players)-len(winners), 2, 210, 14)
	for i, player := range v.players {
		total := strconv.Itoa(v.Sheet.Totals[i])
		if slices.Contains(winners, rules.Seat(i+1)) {
			v.drawWinner(top[0], player, total)
			top = top[1:]
			continue
		}
		v.Panel(rest[0], scene.Round, scene.Paper)
		face, score := rest[0].Inset(8).CutLeft(rest[0].H-16, 0)
		v.Picture(player.Face, face)
		v.Text(total, score, scene.Strong(44, scene.Bark))
		v.Describe(rest[0], v.Pair(v.Called(player), total))
		rest = rest[1:]
	}
	again := func() { a.sitting.start(v.nextSetup(), v.table.Players()) }
	v.drawFarewell(again, art.TileDam, func() { a.show(newDam(a, true)) })
}

func (v scenery) nextSetup() rules.Setup {
	setup := v.Setup
	setup.Dealer = setup.Next(setup.Dealer)
	return setup
}

func (v scenery) drawWinner(cell scene.Rect, player scene.Player, total string) {
	drawSparkles(v.Scene, cell, 1)
	v.Panel(cell, 40, scene.Sun)
	score, rest := cell.Inset(12).CutBottom(cell.H*0.2, 0)
	name, face := rest.CutBottom(cell.H*0.13, 0)
	v.Picture(player.Face, face)
	v.Picture(art.Crown, scene.Around(face.Centre().X, face.Y-cell.W*0.1, cell.W*0.45, cell.W*0.45))
	style := scene.Strong(min(34, name.H*0.8), scene.Bark)
	v.Name(shorten(player.Name, style, name.W), name, style)
	v.Text(total, score, scene.Strong(score.H*0.8, scene.Bark))
	v.Describe(cell, v.Crowned(v.Pair(v.Called(player), total)))
}

func (v scenery) drawLessonEnd(lesson tutor.Lesson) {
	a := v.table.app
	v.Pond(v.H - 190)
	v.Bubble(topBubble(v.Scene), v.Say(locales.ID(lesson.Learnt)))
	v.drawRecap(lesson)

	lessons := tutor.Lessons()
	next := slices.IndexFunc(lessons, func(l tutor.Lesson) bool { return l.ID == lesson.ID }) + 1
	again := func() { a.sitting.learn(lesson, true) }
	if next == len(lessons) {
		v.drawFarewell(again, art.TileDam, func() { a.show(newDam(a, true)) })
	} else {
		v.drawFarewell(again, art.GoOn, func() { a.sitting.learn(lessons[next], false) })
	}
}

// drawRecap shows the star, and what was learnt as the rule book pictures it.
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
		star = scene.Around(prize.Right()-56, prize.Y-10, 104, 104)
	}
	v.Picture(art.GuideCheering, guide)
	drawSparkles(v.Scene, star, 1)
	v.Picture(art.Star, star)
}

// drawFarewell offers the same again, or the way on.
func (v scenery) drawFarewell(again func(), icon art.Picture, onward func()) {
	buttons := scene.Around(v.W/2, v.H-100, v.W, 0).Row(2, 150, 150, 260)
	v.Button("replay", buttons[0].Inset(14), art.Replay, "label.replay", again)
	v.Onward("next", buttons[1], icon, "label.onward", onward)
	v.Scene.Paw("next")
}
