package tutor

import (
	"math"
	"math/rand/v2"
)

const (
	puzzleAim       = 0.75 // the share of puzzles to be right at the first try
	puzzleLead      = 1.1  // of rating over difficulty, which is worth that share
	puzzleFormStep  = 0.7  // one miss eases the next puzzle by about half a grade
	firstPuzzleStep = 1.6  // it starts larger and settles, so that a child is placed within days
	firstPuzzleForm = -1.0 // a child's first puzzles are new in more than their numbers
	puzzleFormLimit = 5.0  // a rating can be this far out for a child who only guesses at puzzles
	helpedScore     = 0.5  // of a right first try after help

	// A kind that was just played must fit this much better than another to come again; half of it for the one before.
	sameKindCost = 1.4
	puzzleWhim   = 0.6 // how much chance can add to a misfit, so that the kinds keep no fixed order
)

// NextPuzzle deals a puzzle that the child has about three chances in four of solving at
// the first try, given their past puzzles, oldest first. The same seed gives the same puzzle.
func (m *Model) NextPuzzle(past []PuzzleEnd, seed uint64) Puzzle {
	random, form := rand.New(rand.NewPCG(seed, 0)), puzzleForm(past)
	best, bestGrade, least := puzzleKinds[0], 1, math.Inf(1) // the easiest of all stands in if no other is allowed
	for _, kind := range puzzleKinds {
		staleness := kind.staleness(past)
		for i, grade := range kind.grades {
			wanted := m.skills[grade.skill.place()].rating + form - puzzleLead
			misfit := math.Abs(grade.difficulty-wanted) + staleness + puzzleWhim*random.Float64()
			if misfit < least && m.allowed(grade.largest) && !m.guidance.Off.Has(kind.rests) {
				best, bestGrade, least = kind, i+1, misfit
			}
		}
	}
	puzzle := best.puzzle(bestGrade, random)
	puzzle.Worked = puzzle.Worked || m.guidance.Help.or(0) == TopRung
	return puzzle
}

// puzzleForm rises while puzzles go better than their aim, and falls while they go worse.
func puzzleForm(past []PuzzleEnd) float64 {
	form := firstPuzzleForm
	for played, end := range past {
		var score float64
		switch {
		case end.Right && end.Helped:
			score = helpedScore
		case end.Right:
			score = 1
		}
		step := max(puzzleFormStep, firstPuzzleStep*eloStep(played))
		form = max(-puzzleFormLimit, min(puzzleFormLimit, form+step*(score-puzzleAim)))
	}
	return form
}

func (k puzzleKind) staleness(past []PuzzleEnd) (cost float64) {
	for ago := 1; ago <= min(2, len(past)); ago++ {
		if past[len(past)-ago].Kind == k.name {
			cost += sameKindCost / float64(ago)
		}
	}
	return cost
}
