package sums

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// picture is how one form of question is drawn. The slots are where its numbers lie.
type picture struct {
	// equation draws the signs, describes the whole, and returns the places of the numbers and of the answer.
	equation func(p page) (slots []scene.Rect, answer scene.Rect)
	unaided  scenes
	help     rungs
	worked   func(p page, slots []scene.Rect)
	plain    bool    // its numbers are not cards, whose look tells how high they are
	taller   float32 // the height that its picture takes from the equation, or gives
}

type (
	// scenes are what stands in place of help, by setting. Without one, the guide does.
	scenes map[tutor.Setting]func(page)
	// rungs are the help, from the first rung up.
	rungs [tutor.TopRung]func(p page, slots []scene.Rect)
)

// pictures has an entry for each of tutor.Forms.
var pictures = map[tutor.Form]picture{
	tutor.HowMany:     howMany,
	tutor.MoreOrLess:  moreOrLess,
	tutor.Add:         addition,
	tutor.AddHand:     addition,
	tutor.MissingPart: missingPart,
	tutor.TakeAway:    takeAway,
	tutor.Difference:  difference,
	tutor.Balance:     balance,
}

var addition = picture{
	equation: func(p page) ([]scene.Rect, scene.Rect) { return p.write(sumSigns(len(p.f.Question.Numbers()))) },
	unaided:  scenes{tutor.Story: page.storyOfFinding, tutor.Paying: page.payingInTwoGoes},
	help:     rungs{page.cue, page.frames, page.trays},
	worked:   page.workedAddition,
}
