package tutor

import (
	"math/rand/v2"
	"slices"
)

// MakeTotal asks which take makes the hand add up to the Goal: ten, in the middle grades.
const MakeTotal PuzzleKind = "make-total"

var makeTotalPuzzles = puzzleKind{
	name: MakeTotal, rests: MissingPart,
	grades: []puzzleGrade{
		{difficulty: -1.0, skill: WithinTen, topCard: 4, largest: 9, goals: [2]int{4, 6}, margin: [2]int{1, 4}},
		{difficulty: -0.3, skill: PairsToTen, topCard: 5, largest: 10, goals: [2]int{10, 10}, margin: [2]int{1, 5}},
		{difficulty: 0.5, skill: PairsToTen, topCard: 7, largest: 16, goals: [2]int{10, 10}, margin: [2]int{2, 7}},
		{difficulty: 1.3, skill: AcrossTen, topCard: 9, largest: 20, goals: [2]int{10, 10}, margin: [2]int{1, 1}},
		{difficulty: 2.2, skill: AcrossTen, topCard: 9, largest: 20, goals: [2]int{13, 18}, margin: [2]int{1, 1}},
		{difficulty: 3.1, skill: AcrossTen, topCard: 9, largest: 30, goals: [2]int{20, 20}, margin: [2]int{1, 1}},
		{difficulty: 4.2, skill: AcrossTen, topCard: 9, largest: 36, goals: [2]int{23, 29}, margin: [2]int{1, 1}, misleads: true},
	},
	deal: func(grade puzzleGrade, random *rand.Rand) Puzzle {
		goal := grade.goal(random)
		puzzle := takePuzzle{
			distance: func(t take) int { return apart(t.total(), goal) },
			suits: func(all takes, best take) bool {
				makes := func(total int) bool {
					return slices.ContainsFunc(all[:], func(t take) bool { return t.total() == total })
				}
				tooLarge := slices.ContainsFunc(all[:], func(t take) bool { return max(t.total(), t.hand.Total()) > grade.largest })
				return best.total() == goal && best.saved() != 0 && !tooLarge && (!grade.misleads || makes(goal-1) && makes(goal+1))
			},
			ask:  func(offer int) Sentence { return Say("puzzle.make").With("offer", offer).With("goal", goal) },
			hint: Say("puzzle.make-hint").With("goal", goal),
			tell: func(t take, right bool) ([]Question, Sentence) {
				after := t.hand
				after[t.slot-1] = t.offer
				if right {
					return []Question{addingUp(after)}, Say("puzzle.makes").With("goal", goal)
				}
				return []Question{addingUp(after)}, Say("puzzle.makes-other").With("total", t.total()).With("goal", goal)
			},
		}.deal(grade, random)
		puzzle.Goal = goal
		return puzzle
	},
}
