package sums

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// takeAway crosses dots out.
var takeAway = picture{
	equation: func(p page) ([]scene.Rect, scene.Rect) { return p.write("−=") },
	unaided:  scenes{tutor.Story: page.storyOfFloating, tutor.InRound: page.cardsTraded, tutor.Paying: page.payingFromThePurse},
	help:     rungs{page.cue, page.crossedOut, page.crossedOut},
	worked:   page.workedTakeAway,
}

// crossedOut shows the whole first, and then crosses out from its end.
func (p page) crossedOut(slots []scene.Rect) {
	q := p.f.Question
	whole, gone := q.Numbers()[0], q.Numbers()[1]
	soFar := int(float32(gone) * max(0, 2*q.Drawn-1))
	p.underline(slots)
	p.Describe(p.picture, p.Say("label.crossed", locales.Number("gone", gone), locales.Number("whole", whole)))
	p.framed(p.picture, slices.Concat(some(whole-gone, unit{asked: true}), some(gone-soFar, unit{}), some(soFar, unit{state: crossed})), 0)
}

// workedTakeAway crosses out with each hop back. Counting up, it crosses out the start and lights what is left.
func (p page) workedTakeAway(slots []scene.Rect) {
	q := p.f.Question
	whole, gone := q.Numbers()[0], q.Numbers()[1]
	p.underline(slots)
	below, hopped := p.hopsAbove()
	if q.Measures {
		p.framed(below, append(some(gone, unit{state: crossed}), some(whole-gone, unit{asked: true})...), hopped)
	} else {
		p.framed(below, append(some(whole-hopped, unit{}), some(hopped, unit{state: crossed})...), 0)
	}
}
