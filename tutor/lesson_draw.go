package tutor

import "beaver-gang/rules"

var drawACardLesson = Lesson{
	ID: "draw", Name: "lesson.draw", Learnt: "lesson.draw-learnt",
	Emblem: faceDown,
	Top:    rigged("2 4 3 8  6 2 5 5  9  0 7 9"), Marks: TopRung,
	Steps: []Step{
		{Task: Glimpse, Say: "lesson.glimpse"},
		{Move: pupil(rules.Draw, 0), Say: "lesson.draw-past-nine"},
		{Move: pupil(rules.Keep, 4), Say: "lesson.draw-keep", Alone: true},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Discard, 0)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Draw, 0), Alone: true},
		{Move: pupil(rules.Discard, 0), Say: "lesson.draw-discard"},
		addOuterCards,
	},
	Pages: []RulePage{{Text: "book.draw", Rows: [2][]Sign{
		{faceDown, {Icon: ThenIcon}, card('0'), {Icon: TickIcon}},
		{faceDown, {Icon: ThenIcon}, card('9'), {Icon: LetGoIcon}},
	}}},
}
