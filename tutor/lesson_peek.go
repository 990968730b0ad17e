package tutor

import "beaver-gang/rules"

var peekLesson = Lesson{
	ID: "peek", Name: "lesson.peek", Learnt: "lesson.peek-learnt",
	Emblem: card('P'),
	Top:    rigged("3 9 8 1  6 2 5 5  D  P 0"), Marks: TopRung,
	Steps: []Step{
		{Task: Examine, Say: "lesson.peek-try", Then: "lesson.special-stays"},
		{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
		{Move: pupil(rules.UsePeek, 2), Say: "lesson.peek-use", Alone: true, AnySlot: true},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Keep, 2)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Take, 2), Then: "lesson.take-which", Alone: true, AnySlot: true},
		addOuterCards,
	},
	Pages: []RulePage{{Text: "book.peek", Explains: rules.Peek, Rows: [2][]Sign{
		{card('P'), {Icon: ThenIcon}, faceDown, faceDown, faceDown, faceDown},
		{{Icon: EyeIcon}, faceDown, card('5'), faceDown, faceDown},
	}}},
}
