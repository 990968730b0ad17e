package sums

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// picture is how one form of question is drawn. The slots are where its numbers lie.
type picture struct {
	// equation draws the signs, describes the whole, and returns the places of the numbers and of the answer.
	equation func(p page) (slots []scene.Rect, answer scene.Rect)
	help     [tutor.TopRung]func(p page, slots []scene.Rect) // from the first rung up
	worked   func(p page, slots []scene.Rect)
}

// pictures has an entry for each of tutor.Forms.
var pictures = map[tutor.Form]picture{
	tutor.Add:     addition,
	tutor.AddHand: addition,
}

var addition = picture{
	equation: page.addends,
	help:     [...]func(page, []scene.Rect){page.cue, page.frames, page.counters},
	worked:   page.workedExample,
}

func (p page) addends() (slots []scene.Rect, answer scene.Rect) {
	slots, answer = p.slots(len(p.f.Question.Numbers()))
	p.faintly(1-p.merged(), func() { p.signs(slots, answer) })
	p.Describe(slots[0].Toward(answer, 0.5).Sized(answer.Right()-slots[0].X, answer.H), plus(p.f.Question.Numbers())+" = "+p.answerWords())
	return slots, answer
}
