package tutor

var fourCardsLesson = Lesson{
	ID: "four-cards", Name: "lesson.four", Learnt: "lesson.four-learnt",
	Emblem: Sign{Icon: OuterCardsIcon},
	Top:    rigged("8 4 6 1  5 5 5 5  9"),
	Steps: []Step{
		{Task: Look, Say: "lesson.four-look"},
		{Task: PickCard, Seat: Pupil, Say: "lesson.four-find", Then: "lesson.less", Alone: true},
	},
	Pages: []RulePage{{Text: "book.look", Rows: [2][]Sign{
		{{Icon: EyeIcon}, card('2'), faceDown, faceDown, card('8')},
		{{Icon: ThinkIcon}, faceDown, faceDown, faceDown, faceDown},
	}}},
}
