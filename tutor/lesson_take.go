package tutor

import "beaver-gang/rules"

var takeACardLesson = Lesson{
	ID: "take", Name: "lesson.take", Learnt: "lesson.take-learnt",
	Emblem: Sign{Icon: DealIcon},
	Top:    rigged("9 4 3 8  6 2 5 5  1  0"), Marks: TopRung,
	Steps: []Step{
		{Task: Glimpse, Say: "lesson.glimpse", Then: "lesson.marks"},
		{Move: pupil(rules.Take, 1), Say: "lesson.take-one", Then: "lesson.take-for-nine"},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Keep, 2)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Take, 4), Then: "lesson.take-which", Alone: true},
		addOuterCards,
	},
	Pages: []RulePage{{Text: "book.take", Rows: [2][]Sign{
		{card('1'), {Icon: ThenIcon}, card('8'), {Icon: LetGoIcon}},
		{{Icon: ChildIcon}, faceDown, faceDown, faceDown, card('1'), {Icon: TickIcon}},
	}}},
}
