package tutor

import "beaver-gang/rules"

var knockAndCountLesson = Lesson{
	ID: "knock-and-count", Name: "lesson.knock", Learnt: "lesson.knock-learnt",
	Emblem: Sign{Icon: KnockIcon},
	Top:    rigged("1 P 2 7  6 8 5 4  9  9 0 3 2"), Marks: TopRung, PlayOn: true,
	Steps: []Step{
		{Task: Hurry, Move: partner(rules.Draw, 0)},
		{Task: Hurry, Move: partner(rules.Discard, 0)},
		{Move: pupil(rules.Draw, 0), Alone: true},
		{Move: pupil(rules.Keep, 4), Alone: true},
		{Move: pupil(rules.Knock, 0), Say: "lesson.knock-now"},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Keep, 2)},
	},
	Pages: []RulePage{{Text: "book.knock", Rows: [2][]Sign{
		{{Icon: ThinkIcon}, card('1'), card('0'), card('2'), card('1')},
		{{Icon: KnockIcon}, {Icon: ThenIcon}, {Icon: BeaverIcon}, faceDown, {Icon: ThenIcon}, {Icon: CrownIcon}},
	}}, {Text: "book.count", Rows: [2][]Sign{
		{card('P'), {Icon: ThenIcon}, card('2')},
		{card('1'), {Icon: PlusIcon}, card('2'), {Icon: PlusIcon}, card('0'), {Icon: PlusIcon}, card('3')},
	}}},
}
