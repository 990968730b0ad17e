package tutor

import (
	"slices"
	"time"
)

// Activity is a kind of thing to do on the day's path.
type Activity uint8

// The activities.
const (
	TakeCheck Activity = iota + 1
	LearnLesson
	Practise
	SolvePuzzle
	PlayRound
)

// lessonsADay take a beginner about five minutes, which leaves time for a run.
const lessonsADay = 3

// Stone is one step of the day's path.
type Stone struct {
	Activity Activity
	Lesson   Lesson // for LearnLesson
	Done     bool
}

// Day is the short path that a child is offered for one day.
type Day []Stone

// Today works out the path from the facts of the local day. It does not matter whether they came
// by the path or by free play, nor on which tablet. Days away leave nothing to catch up on.
func Today(past History, guidance Guidance, now time.Time) Day {
	date := DateOf(now)
	today := func(fact Stamp) bool { return DateOf(fact.At) == date }
	earned := func(deeds ...Deed) bool {
		return slices.ContainsFunc(past.Earnings, func(e Earning) bool { return slices.Contains(deeds, e.For) && today(e.Stamp) })
	}
	var day Day
	if due := past.CheckIsDue(guidance); due || slices.ContainsFunc(past.Checks, func(c CheckEnd) bool { return today(c.Stamp) }) {
		day = append(day, Stone{Activity: TakeCheck, Done: !due})
	}
	practice := Stone{Activity: Practise, Done: earned(ForRun)}
	if toLearn := lessonsOfTheDay(past, today); len(toLearn) > 0 { // puzzles and rounds wait for the rules
		return slices.Concat(day, toLearn, Day{practice})
	}
	solved := slices.ContainsFunc(past.Puzzles, func(p PuzzleEnd) bool { return today(p.Stamp) })
	return append(day, practice, Stone{Activity: SolvePuzzle, Done: solved}, Stone{Activity: PlayRound, Done: earned(ForRound, ForGame)})
}

// lessonsOfTheDay are those that were new and finished today, and then those that are still to do.
func lessonsOfTheDay(past History, today func(Stamp) bool) Day {
	before := History{Lessons: slices.DeleteFunc(slices.Clone(past.Lessons), func(end LessonEnd) bool { return today(end.Stamp) })}
	var done, toDo Day
	for _, lesson := range lessons {
		_, old := before.LessonState(lesson.ID)
		switch finished, passed := past.LessonState(lesson.ID); {
		case !passed:
			toDo = append(toDo, Stone{Activity: LearnLesson, Lesson: lesson})
		case finished && !old:
			done = append(done, Stone{Activity: LearnLesson, Lesson: lesson, Done: true})
		}
	}
	all := slices.Concat(done, toDo)
	return all[:min(len(all), lessonsADay)]
}

// Next is the place of the first stone that is not done, or the path's length when all are.
func (d Day) Next() int {
	if next := slices.IndexFunc(d, func(s Stone) bool { return !s.Done }); next >= 0 {
		return next
	}
	return len(d)
}
