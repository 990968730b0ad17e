package tutor

import "slices"

// What earns logs. The day's path comes to eight: a run, a puzzle and a round.
const (
	RunLength      = 10 // questions: about three minutes for a six-year-old
	QuestionsToLog = 2  // worked in practice, rightly or not, with any help

	LogsForPuzzle = 1
	LogsForRound  = 2 // whoever wins
	LogsForLesson = 2
	LogsForReplay = 1 // of a lesson
)

// Earned is the fact to store for logs.
func Earned(stamp Stamp, deed Deed, logs int) History {
	return History{Earnings: []Earning{{Stamp: stamp, For: deed, Logs: logs}}}
}

// Learnt lists the lessons that were ever finished, each once.
func (h History) Learnt() []LessonID {
	var learnt []LessonID
	for _, end := range h.Lessons {
		if !end.Skipped && !slices.Contains(learnt, end.Lesson) {
			learnt = append(learnt, end.Lesson)
		}
	}
	return learnt
}

// LessonState says whether a lesson was ever finished, and whether it was at least skipped.
func (h History) LessonState(id LessonID) (finished, passed bool) {
	for _, end := range h.Lessons {
		if end.Lesson == id {
			finished, passed = finished || !end.Skipped, true
		}
	}
	return finished, passed
}
