package tutor

import "beaver-gang/rules"

var drawTwiceLesson = Lesson{
	ID: "draw-twice", Name: "lesson.twice", Learnt: "lesson.twice-learnt",
	Emblem: card('D'),
	Top:    rigged("2 4 3 8  6 2 5 5  7  D 9 1"), Marks: TopRung,
	Steps: []Step{
		{Move: pupil(rules.Draw, 0), Alone: true},
		{Move: pupil(rules.UseTwice, 0), Say: "lesson.twice-use"},
		{Move: pupil(rules.Discard, 0), Alone: true},
		{Move: pupil(rules.Keep, 4), Alone: true},
	},
	Pages: []RulePage{{Text: "book.twice", Explains: rules.DrawTwice, Rows: [2][]Sign{
		{card('D'), {Icon: ThenIcon}, card('9'), {Icon: LetGoIcon}},
		{faceDown, {Icon: ThenIcon}, card('1'), {Icon: TickIcon}},
	}}},
}
