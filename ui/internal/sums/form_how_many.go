package sums

import (
	"slices"
	"strings"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// howMany has no card, whose numeral would be the answer. Its help puts the dots in better and better order.
var howMany = picture{
	equation: page.askHowMany,
	unaided:  scenes{tutor.Bare: page.scattered, tutor.Story: page.scattered, tutor.Paying: page.scattered},
	help:     rungs{page.inFives, page.inAFrame, page.inAFrame},
	worked:   page.inAFrame,
}

func (p page) askHowMany() (slots []scene.Rect, answer scene.Rect) {
	places := p.terms(2, 1)
	p.Picture(p.mood(), places[0].Sized(places[0].H, places[0].H))
	p.Describe(places[1], p.Pair(p.Say("form.how-many"), p.answerWords()))
	// Someone who listens counts the words.
	p.Describe(p.picture, strings.Join(slices.Repeat([]string{p.nameOfOne()}, p.f.Question.Solution()), ", "))
	return nil, places[1]
}

func (p page) toCount() []unit { return some(p.f.Question.Solution(), unit{asked: true}) }

// strewn are places on a mat, from 0 to 1 each way. Any first few lie around the middle, and none touch.
var strewn = [...]scene.Point{
	{X: 0.5, Y: 0.5}, {X: 0.33, Y: 0.25}, {X: 0.66, Y: 0.74}, {X: 0.35, Y: 0.76}, {X: 0.65, Y: 0.23},
	{X: 0.2, Y: 0.52}, {X: 0.8, Y: 0.47}, {X: 0.09, Y: 0.24}, {X: 0.91, Y: 0.76}, {X: 0.08, Y: 0.78},
}

// mat draws what the things lie on: water, for fish.
func (p page) mat() scene.Rect {
	mat, colour := p.picture.Sized(660, min(p.picture.H-8, 290)), scene.White
	if p.isStory() {
		colour = scene.Sky
	}
	p.Box(mat.Inset(-4), 44, scene.Sand)
	p.Box(mat, 40, colour)
	return mat
}

func (p page) scattered() {
	mat := p.mat()
	var cells []scene.Rect
	for _, at := range strewn {
		cells = append(cells, scene.Around(mat.X+mat.W*at.X, mat.Y+mat.H*at.Y, 88, 88))
	}
	p.units(cells, p.toCount(), 0)
}

// inFives lines the dots up. A full row is named only if there are more, and a paw shows where to count on.
func (p page) inFives([]scene.Rect) {
	const row = 5
	tag, rows := p.mat().Sized(560, 184).CutLeft(90, 10)
	cells, from := rows.Grid(row, 2, 0), 0
	if p.f.Question.Solution() > row {
		p.Box(scene.At(tag.X, tag.Y+2, rows.Right()-tag.X, cells[0].H-4), scene.Round, scene.Alpha(scene.Sun, 0.45))
		p.numeral("5", scene.At(tag.X+8, tag.Y, tag.W, cells[0].H), 64)
		from = row
	}
	p.units(cells, p.toCount(), 0)
	p.Picture(art.Paw, cells[from].Scale(0.75).Move(0, cells[from].H*0.56))
}

func (p page) inAFrame([]scene.Rect) {
	frame := p.picture.Inset(12).Sized(540, 216)
	p.units(p.tenFrame(frame, false), p.toCount(), int(p.f.Question.Worked))
}
