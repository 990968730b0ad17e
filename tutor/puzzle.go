package tutor

import (
	"math/rand/v2"
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/position"
)

// PuzzleKind names a kind of puzzle. Its values are stored.
type PuzzleKind string

// PuzzleEnd is a puzzle that was played until its answer was found.
type PuzzleEnd struct {
	Stamp
	Kind   PuzzleKind
	Grade  int  // from 1, within the kind
	Right  bool // at the first try
	Helped bool // help was asked for before that try
	Played time.Duration
}

// Puzzle is a lesson with one decision. Its steps hurry through moves that show
// the pupil every card that matters, and the last asks for the one right answer.
type Puzzle struct {
	Lesson
	Kind    PuzzleKind
	Grade   int
	Goal    int  // the number to save or to make, if there is one
	Worked  bool // what each answer comes to shows from the start
	Ask     Sentence
	Hint    Sentence // said in its place once help has been given
	Answers []PuzzleAnswer
}

// PuzzleAnswer is a move that the pupil may try.
type PuzzleAnswer struct {
	Move  rules.Move
	Right bool
	Sums  []Question // that show why: the pupil's, and then the partner's if it matters
	Why   Sentence
}

// puzzleKind has its grades, easiest first. A grade's place is stored, so a new one goes at the end.
type puzzleKind struct {
	name   PuzzleKind
	rests  Form // without which, if a grown-up has switched it off, the kind is not asked
	grades []puzzleGrade
	// deal makes a puzzle of a grade, in which exactly one answer is right.
	deal func(grade puzzleGrade, random *rand.Rand) Puzzle
}

type puzzleGrade struct {
	difficulty float64 // set by hand, beside that of the hardest sum in it
	skill      Skill   // whose rating it is set against
	topCard    int
	largest    int    // of the numbers that are met, in wrong answers too
	goals      [2]int // the least and the most
	margin     [2]int // between the right answer and the nearest wrong one, likewise
	misleads   bool   // a glance suggests a wrong answer
	worked     bool
}

// puzzleKinds has every kind. Each has a file of its own.
var puzzleKinds = []puzzleKind{saveMostPuzzles, saveExactlyPuzzles, makeTotalPuzzles, knockPuzzles}

func (k puzzleKind) puzzle(grade int, random *rand.Rand) Puzzle {
	p := k.deal(k.grades[grade-1], random)
	p.Kind, p.Grade, p.Worked = k.name, grade, k.grades[grade-1].worked
	return p
}

func (g puzzleGrade) card(random *rand.Rand) rules.Card {
	return rules.Number(random.IntN(g.topCard + 1))
}

func (g puzzleGrade) hand(random *rand.Rand) (hand rules.Hand) {
	for i := range hand {
		hand[i] = g.card(random)
	}
	return hand
}

func (g puzzleGrade) goal(random *rand.Rand) int {
	return g.goals[0] + random.IntN(g.goals[1]-g.goals[0]+1)
}

func (g puzzleGrade) allowsMargin(margin int) bool {
	return g.margin[0] <= margin && margin <= g.margin[1]
}

// posed makes the puzzle that starts at a position.
func posed(start position.Position, ask, hint Sentence, answers []PuzzleAnswer) Puzzle {
	lesson := Lesson{OpenEdges: start.OpenEdges, Top: start.Top, Marks: TopRung}
	for _, move := range start.Moves {
		lesson.Steps = append(lesson.Steps, Step{Task: Hurry, Move: move})
	}
	right := slices.IndexFunc(answers, func(a PuzzleAnswer) bool { return a.Right })
	lesson.Steps = append(lesson.Steps, Step{Move: answers[right].Move, Alone: true})
	return Puzzle{Lesson: lesson, Ask: ask, Hint: hint, Answers: answers}
}

func addingUp(hand rules.Hand) Question {
	values := make([]int, len(hand))
	for i, card := range hand {
		values[i] = card.Value()
	}
	return Adding(values)
}

func biggestOf(hand rules.Hand) int { return slices.Max(hand[:]).Value() }
