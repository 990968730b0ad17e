package tutor

var realRoundLesson = Lesson{
	ID: "real-round", Name: "lesson.real", Learnt: "lesson.real-learnt",
	Emblem: Sign{Icon: TableIcon},
	// Whichever of these draws the beaver leaves, a small hand is soon made.
	Top: rigged("8 5 2 1  4 6 7 3  2  9 8 7 0 9 1 8 0 3 1"), Marks: TopRung, PlayOn: true,
	Steps: []Step{{Task: Look, Say: "lesson.real-look"}},
}
