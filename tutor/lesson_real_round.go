package tutor

var realRoundLesson = Lesson{
	ID: "real-round", Name: "lesson.real", Learnt: "lesson.real-learnt",
	Emblem: Sign{Icon: TableIcon},
	Top:    rigged("8 5 2 1  4 6 7 3  2"), Marks: TopRung, PlayOn: true,
	Steps: []Step{{Task: Look, Say: "lesson.real-look"}},
}
