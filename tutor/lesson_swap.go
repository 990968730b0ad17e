package tutor

import "beaver-gang/rules"

var swapLesson = Lesson{
	ID: "swap", Name: "lesson.swap", Learnt: "lesson.swap-learnt",
	Emblem: card('S'),
	Top:    rigged("9 2 3 1  6 4 8 5  0  S 7 S"), Marks: TopRung,
	Steps: []Step{
		{Task: Listen, Say: "lesson.swap-watch"},
		{Move: partner(rules.Take, 3)},
		{Move: pupil(rules.Draw, 0), Alone: true},
		{
			Move: rules.Move{Seat: Pupil, Verb: rules.UseSwap, Slot: 1, Other: rules.Place{Seat: Partner, Slot: 3}},
			Say:  "lesson.swap-mine", Then: "lesson.swap-theirs", Alone: true,
		},
		{Task: Hurry, Move: pupil(rules.Pass, 0)},
		{Move: partner(rules.Draw, 0)},
		{Move: partner(rules.Discard, 0)},
		{Move: partner(rules.Pass, 0)},
		{Move: pupil(rules.Draw, 0), Alone: true},
		{Move: pupil(rules.Discard, 0), Say: "lesson.swap-choice"},
	},
	Pages: []RulePage{{Text: "book.swap", Explains: rules.Swap, Rows: [2][]Sign{
		{{Icon: ChildIcon}, card('9'), card('S'), card('0'), {Icon: BeaverIcon}},
		{{Icon: ChildIcon}, card('0'), {Icon: TickIcon}},
	}}},
}
