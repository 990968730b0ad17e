package tutor

import "math/rand/v2"

// SaveMost asks which take saves most.
const SaveMost PuzzleKind = "save-most"

var saveMostPuzzles = puzzleKind{
	name: SaveMost,
	grades: []puzzleGrade{
		{difficulty: -3.6, skill: Comparing, topCard: 5, largest: 5, margin: [2]int{3, 5}},
		{difficulty: -2.9, skill: Comparing, topCard: 5, largest: 5, margin: [2]int{1, 2}},
		{difficulty: -2.3, skill: Comparing, topCard: 9, largest: 9, margin: [2]int{3, 6}},
		{difficulty: -1.5, skill: Comparing, topCard: 9, largest: 9, margin: [2]int{1, 1}},
	},
	deal: func(grade puzzleGrade, random *rand.Rand) Puzzle {
		return takePuzzle{
			distance: take.total,
			suits:    func(all takes, _ take) bool { return all.noneCosts() },
			ask:      func(offer int) Sentence { return Say("puzzle.save-most").With("offer", offer) },
			hint:     Say("puzzle.save-most-hint"),
			tell: func(t take, right bool) ([]Question, Sentence) {
				if right {
					return t.saving(), t.telling("puzzle.saves")
				}
				return t.saving(), t.telling("puzzle.saves-less")
			},
		}.deal(grade, random)
	},
}
