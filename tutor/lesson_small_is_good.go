package tutor

import "beaver-gang/rules"

var smallIsGoodLesson = Lesson{
	ID: "small-is-good", Name: "lesson.small", Learnt: "lesson.small-learnt",
	Emblem:    card('0'),
	OpenEdges: true, Top: rigged("7 1 3 2  7 1 3 9  5  6 4 5"),
	Steps: []Step{
		{Task: PickCard, Seat: Pupil, Say: "lesson.small-pick", Then: "lesson.less"},
		{Task: PickCard, Seat: Partner, Say: "lesson.small-beaver", Then: "lesson.less", Alone: true},
		{Task: Hurry, Move: pupil(rules.Draw, 0)},
		{Task: Hurry, Move: pupil(rules.Discard, 0)},
		{Task: Hurry, Move: partner(rules.Draw, 0)},
		{Task: Hurry, Move: partner(rules.Discard, 0)},
		{Task: Hurry, Move: partner(rules.Knock, 0)},
		{Task: Hurry, Move: pupil(rules.Draw, 0)},
		{Task: Hurry, Move: pupil(rules.Discard, 0)},
		{Task: PickHand, Say: "lesson.small-hand", Then: "lesson.small-wins", Alone: true},
	},
	Pages: []RulePage{{Text: "book.goal", Rows: [2][]Sign{
		{card('1'), card('0'), card('2'), card('1'), {Icon: CrownIcon}},
		{card('9'), card('7'), card('8'), card('6'), {Icon: CrossIcon}},
	}}},
}
