package tutor

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"beaver-gang/rules"
)

// eachPuzzle deals every grade of a kind from many seeds.
func eachPuzzle(t *testing.T, kind puzzleKind, check func(t *testing.T, p Puzzle, random *rand.Rand)) {
	t.Helper()
	seeds := uint64(250)
	if testing.Short() {
		seeds = 40
	}
	for grade := 1; grade <= len(kind.grades); grade++ {
		t.Run(fmt.Sprint(kind.name, grade), func(t *testing.T) {
			for seed := range seeds {
				random := rand.New(rand.NewPCG(seed, 9))
				p := kind.puzzle(grade, random)
				if check(t, p, random); t.Failed() {
					t.Fatalf("seed %d dealt %v", seed, p.Top)
				}
			}
		})
	}
}

// reshuffled plays up to a puzzle's question, with all that the pupil will not see in a new order.
// It returns the hands as the pupil's own events show them.
func reshuffled(t *testing.T, p Puzzle, random *rand.Rand) (game *rules.Game, seen [2]rules.Hand) {
	t.Helper()
	game, err := rules.New(p.Setup(), func(deck []rules.Card) {
		p.Rig(deck)
		var hidden []*rules.Card
		for i := range deck {
			if partners := i/rules.Slots == 1; i >= len(p.Top) || partners && p.Kind != ShouldKnock {
				hidden = append(hidden, &deck[i])
			}
		}
		random.Shuffle(len(hidden), func(i, j int) { *hidden[i], *hidden[j] = *hidden[j], *hidden[i] })
	})
	if err != nil || game.Deal() != nil {
		t.Fatal("the puzzle cannot be dealt", err)
	}
	for _, step := range p.Steps[:len(p.Steps)-1] {
		mustPlay(t, game, step.Move)
	}
	for _, event := range game.Events(Pupil, 0) {
		switch e := event.(type) {
		case rules.Looked:
			seen[e.Place.Seat-1][e.Place.Slot-1] = e.Card
		case rules.Replaced:
			seen[e.Place.Seat-1][e.Place.Slot-1] = e.New
		}
	}
	return game, seen
}

func mustPlay(t *testing.T, game *rules.Game, moves ...rules.Move) {
	t.Helper()
	for _, move := range moves {
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryTakePuzzleHasOneBestAnswerWhateverIsHidden(t *testing.T) {
	t.Parallel()
	for _, kind := range []puzzleKind{saveMostPuzzles, saveExactlyPuzzles, makeTotalPuzzles} {
		eachPuzzle(t, kind, func(t *testing.T, p Puzzle, random *rand.Rand) {
			game, seen := reshuffled(t, p, random)
			legal, before := game.View(Pupil).Legal, seen[0].Total()
			if slices.ContainsFunc(seen[0][:], func(c rules.Card) bool { return !c.IsNumber() }) || len(p.Answers) != len(legal)-1 {
				t.Errorf("the pupil sees %v, and may try %d of %v", seen[0], len(p.Answers), legal)
			}
			var scores []int
			for _, answer := range p.Answers {
				game, _ := reshuffled(t, p, random)
				mustPlay(t, game, answer.Move, pupil(rules.Knock, 0), partner(rules.Draw, 0), partner(rules.Discard, 0))
				scores = append(scores, game.View(Pupil).Sheet.Totals[0])
			}
			wanted := map[PuzzleKind]int{SaveMost: slices.Min(scores), SaveExactly: before - p.Goal, MakeTotal: p.Goal}[p.Kind]
			best := 0
			for i, answer := range p.Answers {
				shown := before - scores[i]
				if p.Kind == MakeTotal {
					shown = scores[i]
				}
				sum := answer.Sums[0]
				if answer.Right != (scores[i] == wanted) || sum.Solution() != shown || shown < 0 || sum.Largest() > kind.grades[p.Grade-1].largest {
					t.Errorf("%v scores %d for a goal of %d, but is told as %s, right: %t", answer.Move, scores[i], wanted, sum.Text(), answer.Right)
				}
				if scores[i] == wanted {
					best++
				}
			}
			if best != 1 {
				t.Errorf("%d of %v are best", best, scores)
			}
		})
	}
}

// worstLead is the pupil's lead after the partner's best last turn with the best of luck, by arithmetic alone.
func worstLead(mine, theirs rules.Hand) int {
	lead := theirs.Total() - mine.Total()
	worst := lead - slices.Max(theirs[:]).Value()
	for _, given := range theirs[1:3] {
		for _, got := range mine[1:3] {
			worst = min(worst, lead-2*(given.Value()-got.Value()))
		}
	}
	return worst
}

func TestKnockingIsRightJustWhenItCannotLose(t *testing.T) {
	t.Parallel()
	knocks, all := 0, 0
	eachPuzzle(t, knockPuzzles, func(t *testing.T, p Puzzle, random *rand.Rand) {
		game, seen := reshuffled(t, p, random)
		mine, theirs, knock, pass := seen[0], seen[1], p.Answers[0], p.Answers[1]
		if !slices.Equal(game.View(Pupil).Legal, []rules.Move{knock.Move, pass.Move}) || slices.Contains(append(mine[:], theirs[:]...), rules.Unseen) {
			t.Errorf("the pupil sees %v and may make %v", seen, game.View(Pupil).Legal)
		}
		if knock.Right != (worstLead(mine, theirs) > 0) || pass.Right != (mine.Total() > theirs.Total()) || knock.Right == pass.Right {
			t.Errorf("with %v, knocking is right: %t, and playing on: %t", seen, knock.Right, pass.Right)
		}
		if knock.Sums[0].Solution() != mine.Total() || knock.Sums[1].Solution() != theirs.Total() ||
			max(mine.Total(), theirs.Total()) > knockPuzzles.grades[p.Grade-1].largest {
			t.Errorf("%v is told as %s and %s", seen, knock.Sums[0].Text(), knock.Sums[1].Text())
		}
		if all++; knock.Right {
			knocks++
		}
		for range 5 {
			game, _ := reshuffled(t, p, random)
			mustPlay(t, game, knock.Move)
			if pass.Right {
				mustPlay(t, game, partner(rules.Draw, 0), partner(rules.Discard, 0))
			}
			for legal := game.View(Partner).Legal; len(legal) > 0; legal = game.View(Partner).Legal {
				mustPlay(t, game, legal[random.IntN(len(legal))])
			}
			if sheet := game.View(Pupil).Sheet; len(sheet.Winners) != 1 || (sheet.Winners[0] == Pupil) != knock.Right {
				t.Errorf("a knock with %v ended %v", seen, sheet.Totals)
			}
		}
	})
	if knocks*100/all < 40 || knocks*100/all > 60 {
		t.Errorf("knocking is right in %d of %d, so one guess would do", knocks, all)
	}
}

func TestEveryGradeHasManyPuzzlesAndNoFavouriteSlot(t *testing.T) {
	t.Parallel()
	for _, kind := range puzzleKinds {
		for grade := 1; grade <= len(kind.grades); grade++ {
			random, deals, rights := rand.New(rand.NewPCG(1, 1)), map[string]bool{}, map[rules.Move]int{}
			const dealt = 100
			for range dealt {
				p := kind.puzzle(grade, random)
				deals[fmt.Sprintf("%d %d", p.Goal, p.Top)] = true
				rights[p.Steps[len(p.Steps)-1].Move]++
			}
			if len(deals) < 75 {
				t.Errorf("%s %d: only %d of %d deals differ", kind.name, grade, len(deals), dealt)
			}
			for move, times := range rights {
				if times > 160/len(rights) || len(rights) < 2 {
					t.Errorf("%s %d: %v is right %d times in %d", kind.name, grade, move, times, dealt)
				}
			}
		}
	}
}

func TestASeedGivesOnePuzzle(t *testing.T) {
	model := Assess(History{}, Guidance{})
	if !reflect.DeepEqual(model.NextPuzzle(nil, 7), model.NextPuzzle(nil, 7)) || reflect.DeepEqual(model.NextPuzzle(nil, 7), model.NextPuzzle(nil, 8)) {
		t.Error("the seed does not decide the puzzle")
	}
}

func TestPuzzlesKeepToAGrownUpsGuidance(t *testing.T) {
	g := Guidance{Within: 10, Off: FormSet(0).With(TakeAway, true), Help: FixedRung{Fixed: true, Rung: TopRung}}
	var past []PuzzleEnd
	for seed := range uint64(60) {
		p := Assess(History{}, g).NextPuzzle(past, seed)
		past = append(past, PuzzleEnd{Kind: p.Kind, Grade: p.Grade, Right: true})
		for _, answer := range p.Answers {
			if slices.ContainsFunc(answer.Sums, func(q Question) bool { return q.Largest() > g.Within }) || p.Kind == SaveExactly || !p.Worked {
				t.Fatalf("%s %d asks %s, worked: %t", p.Kind, p.Grade, answer.Sums[0].Text(), p.Worked)
			}
		}
	}
}

// solve has a simulated pupil work a puzzle out two numbers at a time, with the cards' drops to count, or else guess.
func (p *simulatedPupil) solve(puzzle Puzzle) bool {
	right := puzzle.Answers[slices.IndexFunc(puzzle.Answers, func(a PuzzleAnswer) bool { return a.Right })]
	var steps []Question
	for _, sum := range right.Sums {
		n := sum.Numbers()
		switch {
		case puzzle.Kind == SaveMost:
			steps = append(steps, asking(moreOrLess{}, n[0], n[1]))
		case puzzle.Kind == SaveExactly:
			steps = append(steps, sum)
		case puzzle.Worked:
			steps = []Question{asking(moreOrLess{}, right.Sums[0].Solution(), right.Sums[1].Solution())}
		default:
			steps = append(steps, Adding(n[:2]), Adding(n[2:]), Adding([]int{n[0] + n[1], n[2] + n[3]}))
		}
	}
	knows := 1.0
	for _, step := range steps {
		knows *= p.mind(step, 1, p.years(p.day))
	}
	return p.random.Float64() < knows || p.random.IntN(len(puzzle.Answers)) == 0
}

func TestSimulatedChildrenGetAboutThreePuzzlesInFour(t *testing.T) {
	t.Parallel()
	const days = 180
	for name, mind := range pupilMinds {
		for _, start := range []float64{-0.5, 0.2, 1} {
			p := newPupil(mind, 1, Guidance{}, func(day int) float64 { return start + float64(day)/days })
			right, met := 0, map[PuzzleKind]int{}
			for ; p.day < days; p.day++ {
				p.practise(4)
				puzzle := p.model.NextPuzzle(p.past.Puzzles, p.random.Uint64())
				end := PuzzleEnd{Kind: puzzle.Kind, Grade: puzzle.Grade, Right: p.solve(puzzle)}
				p.past.Puzzles = append(p.past.Puzzles, end)
				if met[end.Kind]++; end.Right {
					right++
				}
			}
			t.Logf("%s from year %.1f: %d %% right, of %v", name, start, right*100/days, met)
			most := 82
			if start >= 1 { // this child outgrows the top grades
				most = 90
			}
			if share := right * 100 / days; share < 68 || share > most || len(met) < 3 {
				t.Errorf("%s from year %.1f: %d %% right, of %v", name, start, share, met)
			}
		}
	}
}

func TestPuzzlesCountAsMinutesAndNotAsLessons(t *testing.T) {
	h := History{Puzzles: []PuzzleEnd{{Stamp: Stamp{At: firstSchoolDay}, Kind: SaveMost, Grade: 1, Right: true, Played: 3 * time.Minute}}}
	if p := Review(h, Guidance{}, AllTime, firstSchoolDay); p.Minutes != 3 || len(p.Lessons) > 0 || len(h.EveryStar()) > 0 || h.Pieces() > 0 {
		t.Errorf("a puzzle gave %d minutes, the lessons %v, %d stars and %d pieces", p.Minutes, p.Lessons, len(h.EveryStar()), h.Pieces())
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for _, kind := range puzzleKinds {
		b.Run(string(kind.name), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				kind.puzzle(len(kind.grades), random)
			}
		})
	}
}
