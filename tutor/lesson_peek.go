package tutor

import "beaver-gang/rules"

var peekLesson = Lesson{
	ID: "peek", Name: "lesson.peek", Learnt: "lesson.peek-learnt",
	Emblem: card('P'),
	Top:    rigged("2 9 3 1  6 2 5 5  P  P 0"), Marks: TopRung,
	Steps: []Step{
		{Task: Examine, Say: "lesson.peek-try", Then: "lesson.special-stays"},
		{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
		{Move: pupil(rules.UsePeek, 2), Say: "lesson.peek-use"},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Keep, 2)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Take, 2), Say: "lesson.take-two", Then: "lesson.take-for-nine", Alone: true},
	},
	Pages: []RulePage{{Text: "book.peek", Explains: rules.Peek, Rows: [2][]Sign{
		{card('P'), {Icon: ThenIcon}, faceDown, faceDown, faceDown, faceDown},
		{{Icon: EyeIcon}, faceDown, card('5'), faceDown, faceDown},
	}}},
}
