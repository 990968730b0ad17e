package tutor

import "beaver-gang/rules"

var takeACardLesson = Lesson{
	ID: "take", Name: "lesson.take", Learnt: "lesson.take-learnt",
	Emblem: Sign{Icon: DealIcon},
	Top:    rigged("9 4 3 8  6 2 5 5  1  0"), Marks: TopRung,
	Steps: []Step{
		{Task: Look, Say: "table.look"},
		{Move: pupil(rules.Take, 1), Say: "lesson.take-one", Then: "lesson.take-for-nine"},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Keep, 2)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Take, 4), Say: "lesson.take-two", Then: "lesson.take-which", Alone: true},
	},
	Pages: []RulePage{{Text: "book.take", Rows: [2][]Sign{
		{card('1'), {Icon: ThenIcon}, faceDown, faceDown, faceDown, card('8')},
		{card('8'), {Icon: TickIcon}, faceDown, faceDown, faceDown, card('1')},
	}}},
}
