package screens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

var puzzleKinds = []tutor.PuzzleKind{tutor.SaveMost, tutor.SaveExactly, tutor.MakeTotal, tutor.ShouldKnock}

// risingPuzzles are those of a child who gets every one right.
var risingPuzzles = sync.OnceValue(func() (all []tutor.Puzzle) {
	model := tutor.Assess(tutor.History{}, tutor.Guidance{})
	var past []tutor.PuzzleEnd
	for seed := range uint64(40) {
		p := model.NextPuzzle(past, seed)
		all, past = append(all, p), append(past, tutor.PuzzleEnd{Kind: p.Kind, Right: true})
	}
	return all
})

func hardestPuzzle(wanted func(tutor.Puzzle) bool) (hardest tutor.Puzzle) {
	for _, p := range risingPuzzles() {
		if wanted(p) && p.Grade > hardest.Grade {
			hardest = p
		}
	}
	return hardest
}

func puzzleOf(kind tutor.PuzzleKind) tutor.Puzzle {
	return hardestPuzzle(func(p tutor.Puzzle) bool { return p.Kind == kind })
}

func targetFor(answer tutor.PuzzleAnswer) scene.TargetID {
	return map[rules.Verb]scene.TargetID{
		rules.Take: scene.Nth("card", 1, int(answer.Move.Slot)), rules.Knock: "knock", rules.Pass: "onward",
	}[answer.Move.Verb]
}

// solvePuzzle answers the puzzle on screen at the first try, and goes on.
func (t *tablet) solvePuzzle() {
	t.tb.Helper()
	state, _ := t.app.screen.(*puzzle).Puzzle()
	right := slices.IndexFunc(state.Answers, func(a tutor.PuzzleAnswer) bool { return a.Right })
	t.tap(targetFor(state.Answers[right]), "onward")
}

// puzzler is a child at a puzzle.
type puzzler struct {
	*tablet
	child profiles.Child
	right scene.TargetID
	wrong []scene.TargetID
	over  bool
}

func newPuzzler(t *testing.T) *puzzler {
	p := &puzzler{tablet: newTablet(t)}
	p.child = p.enrol(sample(1)...)[0]
	p.tap("child/0")
	return p
}

func (p *puzzler) pose(dealt tutor.Puzzle) *puzzler {
	p.wrong, p.over = nil, false
	for _, answer := range dealt.Answers {
		if id := targetFor(answer); answer.Right {
			p.right = id
		} else {
			p.wrong = append(p.wrong, id)
		}
	}
	p.app.sitting.pose(dealt, func() { p.over = true; p.app.sitting.goHome() })
	p.draw()
	p.rest()
	return p
}

// try thinks before each tap.
func (p *puzzler) try(ids ...scene.TargetID) {
	p.tb.Helper()
	for _, id := range ids {
		p.wait(overAMove)
		p.tap(id)
	}
}

func (p *puzzler) atPuzzle() bool {
	_, ok := p.app.screen.(*puzzle)
	return ok
}

// mustHave checks what is on disk.
func (p *puzzler) mustHave(right, helped bool, logs int) {
	p.tb.Helper()
	past, earned := p.history(p.child), 0
	for _, earning := range past.Earnings {
		earned += earning.Logs
	}
	if len(past.Puzzles) != 1 || past.Puzzles[0].Right != right || past.Puzzles[0].Helped != helped || past.Puzzles[0].Played == 0 || earned != logs {
		p.tb.Errorf("stored %+v and %d logs; want right %t, helped %t and %d logs", past.Puzzles, earned, right, helped, logs)
	}
	if len(past.Lessons) > 0 || !p.savedAt(p.child.ID).IsZero() {
		p.tb.Error("a puzzle left a lesson or a saved game")
	}
}

func (p *puzzler) mustPoint(at scene.TargetID) {
	p.tb.Helper()
	if pointed := p.wait(20 * time.Second).Pointed; pointed != at {
		p.tb.Errorf("the paw points at %q, not %q", pointed, at)
	}
}

func TestAskingForHelpKeepsTheLogAndThePawWaitsForATry(t *testing.T) {
	t.Parallel()
	for _, kind := range puzzleKinds {
		p := newPuzzler(t).pose(puzzleOf(kind))
		p.mustPoint("")
		if p.tap("coach"); p.has("coach") {
			t.Errorf("%s offers its answer before a try", kind)
		}
		p.mustPoint("")
		p.tap(p.wrong[0])
		p.mustPoint(p.right)
		p.tap(p.right)
		p.mustHave(false, true, 1)
		if p.tap("onward"); !p.atEarned() {
			t.Errorf("%s does not show its log", kind)
		}
		if p.tap("next"); !p.over {
			t.Errorf("%s does not lead on from its log", kind)
		}
	}
}

func TestThePawHasRoomAtEveryCard(t *testing.T) {
	t.Parallel()
	p := newPuzzler(t)
	for slot := range rules.Slots {
		p.pose(hardestPuzzle(func(p tutor.Puzzle) bool { return p.Kind != tutor.ShouldKnock && p.Answers[slot].Right }))
		p.tap(p.wrong[0], "coach")
		p.mustPoint(p.right)
		for _, size := range scenetest.Sizes {
			s := scenetest.Draw(p.app.screen, size, "de")
			scenetest.Shot(t, fmt.Sprint("puzzle-paw-", slot, "-", size.W), s)
			for _, fault := range scenetest.Faults(s) {
				t.Errorf("at %v: %s", size, fault)
			}
		}
	}
}

func TestTwoWrongTriesBringTheAnswerAndKeepTheLog(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.MakeTotal))
	before := p.app.screen.(*puzzle).Frame().Board
	p.try(p.wrong[0])
	p.mustPoint("")
	p.drag("discard", p.wrong[1])
	if after := p.app.screen.(*puzzle).Frame().Board; after != before {
		t.Errorf("wrong tries changed the table from %v to %v", before, after)
	}
	p.mustPoint(p.right)
	p.drag("discard", p.right)
	p.mustHave(false, false, 1)
}

func TestATapOnACardsTagPicksTheCard(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.MakeTotal))
	card, _ := p.app.shown.Find(p.right)
	p.tap("coach")
	s := p.wait(time.Second)
	p.app.Tap(card.Centre().X*s.Unit, (card.Y-28)*s.Unit)
	p.rest()
	p.mustHave(true, true, 1)
}

func TestOneWrongAnswerRepeatedIsASlipAndKeepsTheLog(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.SaveMost))
	p.try(p.wrong[0], p.wrong[0], p.right)
	p.mustHave(false, false, 1)
}

func TestTappingOnAgainstThePawEndsThePuzzleWithoutItsLog(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.SaveMost))
	p.try(p.wrong[0], p.wrong[0], p.wrong[1], p.right, "onward")
	p.mustHave(false, false, 0)
	if p.tap("next"); !p.over {
		t.Error("there is no way on")
	}
}

func TestThinkingClearsTheDoubtWithinFourPuzzles(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.SaveMost))
	p.tap(append(slices.Repeat(p.wrong, 3), p.right)...)
	for range 4 {
		p.pose(puzzleOf(tutor.SaveMost)).try(p.right)
	}
	if logs := p.storedLogs(p.child); logs != 1 {
		t.Errorf("%d logs, not the last puzzle's one", logs)
	}
}

func TestAPuzzleIsStoredBeforeItsAnswerShowsAndOutlivesAKill(t *testing.T) {
	dealt := puzzleOf(tutor.SaveMost)
	p := newPuzzler(t).pose(dealt)
	p.tap("discard")
	p.wait(time.Second)
	p.touch(p.right)
	if state, _ := p.app.screen.(*puzzle).Puzzle(); state.Tried != nil || state.Logs > 0 || len(p.history(p.child).Puzzles) > 0 {
		t.Error("the answer shows before it is stored")
	}
	p.work()
	p.restart()
	p.mustHave(true, false, 1)
}

func TestANewChildsFirstPuzzleIsSmallAndEarnsALog(t *testing.T) {
	p := newPuzzler(t)
	p.app.sitting.openPuzzle()
	p.draw()
	state, _ := p.app.screen.(*puzzle).Puzzle()
	if largest := state.Answers[0].Sums[0].Largest(); largest > 10 {
		t.Errorf("the first puzzle goes up to %d", largest)
	}
	p.solvePuzzle()
	p.mustHave(true, false, 1)
}

func TestAPuzzleThatIsLeftStoresNothing(t *testing.T) {
	p := newPuzzler(t).pose(puzzleOf(tutor.SaveExactly))
	p.tap(p.wrong[0], "back")
	if past := p.history(p.child); p.atPuzzle() || p.over || len(past.Puzzles)+len(past.Earnings) > 0 || !p.savedAt(p.child.ID).IsZero() {
		t.Errorf("leaving stored %+v", past)
	}
}

func TestAMonkeyGetsThroughEveryPuzzle(t *testing.T) {
	t.Parallel()
	p := newPuzzler(t)
	m := &monkey{tablet: p.tablet, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	const each = 8
	for _, kind := range slices.Repeat(puzzleKinds, each) {
		game := p.pose(puzzleOf(kind)).app.screen.(*puzzle)
		for ; p.atPuzzle() && !t.Failed(); m.acts++ {
			s, f := m.app.shown, game.Frame()
			if m.acts > 20_000 || !game.Busy() && len(f.Choices) == 0 && f.Carried.On == flow.Nothing {
				t.Fatalf("%s is stuck at %+v", kind, f)
			}
			switch id := s.Targets[m.IntN(len(s.Targets))].ID; {
			case id == "back":
			case m.IntN(3) == 0:
				m.drag(s)
				m.app.input.CancelPointers()
				m.draw()
			default:
				m.touch(id)
			}
			if book, reading := m.app.screen.(*book); reading {
				book.shut()
			}
			m.linger()
		}
	}
	if p.rest(); len(p.history(p.child).Puzzles) != each*len(puzzleKinds) {
		t.Errorf("%d puzzles were stored", len(p.history(p.child).Puzzles))
	}
}

func TestEveryPuzzleFitsEverywhere(t *testing.T) {
	t.Parallel()
	hardestKnock := func(right bool) tutor.Puzzle {
		return hardestPuzzle(func(p tutor.Puzzle) bool { return p.Kind == tutor.ShouldKnock && p.Answers[0].Right == right })
	}
	puzzles := []tutor.Puzzle{puzzleOf(tutor.SaveMost), puzzleOf(tutor.SaveExactly), puzzleOf(tutor.MakeTotal), hardestKnock(true), hardestKnock(false)}
	p := newPuzzler(t)
	for i, dealt := range puzzles {
		p.inspect(fmt.Sprint("puzzle", i))
		p.pose(dealt)
		p.tap(p.wrong[0], p.wrong[0], p.right, "onward")
		p.mustRead("Take your time")
	}
}
