package tutor

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestTheDaysPathFollowsFromTheFactsOfTheLocalDay(t *testing.T) {
	now := time.Date(2026, 3, 10, 0, 30, 0, 0, time.FixedZone("", 2*3600)) // still the 9th in UTC
	today, yesterday := Stamp{At: now.Add(-20 * time.Minute)}, Stamp{At: now.Add(-40 * time.Minute)}
	ended := func(when Stamp, skipped bool, some []Lesson) (h History) {
		for _, lesson := range some {
			h.Lessons = append(h.Lessons, LessonEnd{Stamp: when, Lesson: lesson.ID, Skipped: skipped})
		}
		return h
	}
	learnt := ended(yesterday, false, lessons)
	for name, c := range map[string]struct {
		facts []History
		want  string
	}{
		"a new child":             {nil, "1 2 3 run"},
		"a lesson chosen freely":  {[]History{ended(today, false, lessons[4:5])}, "5! 1 2 run"},
		"more lessons than asked": {[]History{ended(today, false, lessons)}, "1! 2! 3! run"},
		"a replay is not new":     {[]History{ended(yesterday, false, lessons[:3]), ended(today, false, lessons[:1])}, "4 5 6 run"},
		"the last lesson":         {[]History{ended(yesterday, false, lessons[:8])}, "9 run"},
		"all skipped":             {[]History{ended(today, true, lessons)}, "run puzzle round"},
		"yesterday's work":        {[]History{learnt, Earned(yesterday, ForRun, 1), Earned(yesterday, ForGame, 2)}, "run puzzle round"},
		"half a run":              {[]History{learnt, Earned(today, ForSums, 1)}, "run puzzle round"},
		"a round of a long game":  {[]History{learnt, Earned(today, ForRound, 2)}, "run puzzle round!"},
		"done without a log":      {[]History{learnt, Earned(today, ForRun, 0), {Puzzles: []PuzzleEnd{{Stamp: today}}}}, "run! puzzle! round"},
		"a check that was taken":  {[]History{learnt, {Checks: []CheckEnd{{Stamp: today}}}}, "check! run puzzle round"},
	} {
		var past History
		for _, facts := range c.facts {
			past.Add(facts)
		}
		if got := describeDay(Today(past, Guidance{}, now)); got != c.want {
			t.Errorf("%s: the path is %q, not %q", name, got, c.want)
		}
	}
}

// describeDay numbers the lessons from 1, and marks what is done with "!".
func describeDay(day Day) string {
	var words []string
	for _, stone := range day {
		word := map[Activity]string{TakeCheck: "check", Practise: "run", SolvePuzzle: "puzzle", PlayRound: "round"}[stone.Activity]
		for i, lesson := range lessons {
			if lesson.ID == stone.Lesson.ID {
				word = fmt.Sprint(i + 1)
			}
		}
		if stone.Done {
			word += "!"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
