package tutor

import (
	"math/rand/v2"
	"slices"

	"beaver-gang/rules"
)

// SaveExactly asks which take saves just the Goal.
const SaveExactly PuzzleKind = "save-exactly"

var saveExactlyPuzzles = puzzleKind{
	name: SaveExactly, rests: TakeAway,
	grades: []puzzleGrade{
		{difficulty: -1.4, skill: TakingWithinTen, topCard: 5, largest: 5, goals: [2]int{1, 2}, margin: [2]int{1, 3}},
		{difficulty: -0.5, skill: TakingWithinTen, topCard: 9, largest: 9, goals: [2]int{1, 3}, margin: [2]int{2, 5}},
		{difficulty: 0.4, skill: TakingWithinTen, topCard: 9, largest: 9, goals: [2]int{2, 5}, margin: [2]int{1, 1}},
		{difficulty: 1.2, skill: TakingWithinTen, topCard: 9, largest: 9, goals: [2]int{3, 6}, margin: [2]int{1, 1}, misleads: true},
	},
	deal: func(grade puzzleGrade, random *rand.Rand) Puzzle {
		goal := grade.goal(random)
		puzzle := takePuzzle{
			distance: func(t take) int { return apart(t.saved(), goal) },
			suits: func(all takes, best take) bool {
				holdsGoal := slices.Contains(best.hand[:], rules.Number(goal)) // which a child may tap for sounding right
				return best.saved() == goal && best.offer.Value() > 0 && all.noneCosts() && (holdsGoal || !grade.misleads)
			},
			ask:  func(offer int) Sentence { return Say("puzzle.save-exactly").With("offer", offer).With("goal", goal) },
			hint: Say("puzzle.save-exactly-hint").With("goal", goal),
			tell: func(t take, right bool) ([]Question, Sentence) {
				if right {
					return t.saving(), t.telling("puzzle.saves")
				}
				return t.saving(), t.telling("puzzle.saves-other").With("goal", goal)
			},
		}.deal(grade, random)
		puzzle.Goal = goal
		return puzzle
	},
}
