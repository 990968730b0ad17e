package sums

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// missingPart has a place for each of the whole, and some are empty.
var missingPart = picture{
	equation: func(p page) ([]scene.Rect, scene.Rect) { return p.write(sumSigns(len(p.f.Question.Numbers()) - 1)) },
	unaided: scenes{
		tutor.Story:   page.storyOfNeeding,
		tutor.Paying:  page.payingTheRest,
		tutor.InRound: func(p page) { p.Picture(p.moodOr(art.GuideHiding), p.picture.Scale(0.92)) },
	},
	help:   rungs{page.cue, page.placesToFill, page.placesToFill},
	worked: page.workedMissingPart,
}

// parts are the dots of the cards that are shown, and then the empty places.
func (p page) parts(slots []scene.Rect) (units []unit) {
	q := p.f.Question
	known := slices.DeleteFunc(slices.Clone(q.Numbers()[:len(q.Numbers())-1]), func(n int) bool { return n == tutor.Gap })
	p.underline(slots[:len(known)])
	for i, part := range known {
		units = append(units, some(part, unit{ink: i})...)
	}
	return append(units, some(q.Solution(), unit{ink: len(known), state: empty, asked: true})...)
}

func (p page) placesToFill(slots []scene.Rect) {
	units := p.parts(slots)
	known := len(units) - p.f.Question.Solution()
	p.Describe(p.picture, p.Say("label.filled", locales.Number("known", known), locales.Number("whole", len(units))))
	p.framed(p.picture, units, p.litByCheer())
}

func (p page) workedMissingPart(slots []scene.Rect) {
	below, hopped := p.hopsAbove()
	p.framed(below, p.parts(slots), hopped)
}

// litByCheer is how many units a right answer lights: all that it counted.
func (p page) litByCheer() int {
	if p.f.Cheer > 0 {
		return p.f.Question.Solution()
	}
	return 0
}
