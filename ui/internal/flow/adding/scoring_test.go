package adding

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
)

type machine interface {
	Tap(Tap)
	Tick(time.Duration)
	Moving() bool
	Done() bool
	Frame() Frame
	Think(elapsed time.Duration)
}

// host stores what it is asked to, and waits for everything to come to rest.
type host struct {
	machine
	t      *testing.T
	gate   *commit.Gate
	stored []tutor.Answer
	runs   []tutor.Run
	facts  tutor.History // of every kind
}

func newGate() *commit.Gate { return commit.NewGate(func() tutor.Stamp { return tutor.Stamp{} }) }

// store commits what waits at the gate, and returns its answers.
func (h *host) store() []tutor.Answer {
	change, _ := h.gate.Unsaved()
	facts := change.Facts[""]
	h.stored, h.runs = append(h.stored, facts.Answers...), append(h.runs, facts.Runs...)
	h.facts.Add(facts)
	h.gate.Saved()
	return facts.Answers
}

func (h *host) rest() Frame {
	for ticks := 0; h.Moving(); ticks++ {
		if h.Tick(300 * time.Millisecond); ticks > 1000 {
			h.t.Fatal("it never rests")
		}
	}
	return h.Frame()
}

func (h *host) tap(taps ...Tap) {
	for _, tap := range taps {
		h.rest()
		h.Tap(tap)
		h.store()
	}
}

func (h *host) enter(digits string) {
	for _, digit := range digits {
		h.tap(Tap{Digit, int(digit - '0')})
	}
	h.tap(Tap{Control: Enter})
}

// finish follows the pointer to the end, and returns the stages that waited for a tap.
func (h *host) finish() (stages []Stage) {
	for h.rest(); !h.Done(); h.rest() {
		tap := h.Frame().Pointer
		if tap == (Tap{}) || len(stages) > 500 {
			h.t.Fatalf("stuck at %+v", h.Frame())
		}
		stages = append(stages, h.Frame().Stage)
		h.tap(tap)
	}
	return slices.Compact(stages)
}

func (h *host) addends() (all [][]int) {
	for _, answer := range h.stored {
		all = append(all, answer.Addends)
	}
	return all
}

func newChild() *tutor.Model { return tutor.Assess(tutor.History{}, tutor.Guidance{}) }

func ableChild() *tutor.Model {
	answer := tutor.Answer{Addends: []int{47, 38}, Typed: 85}
	return tutor.Assess(tutor.History{Answers: slices.Repeat([]tutor.Answer{answer}, 200)}, tutor.Guidance{})
}

func table(children int, model func() *tutor.Model, hands ...[4]int) Round {
	round := Round{Hands: hands, Before: make([]int, len(hands)), Source: tutor.InGame, First: true}
	for seat := range children {
		round.Adders = append(round.Adders, Adder{Seat: rules.Seat(seat + 1), Model: model()})
	}
	return round
}

func score(t *testing.T, round Round, at Position) (*host, *Scoring) {
	scoring := NewScoring(round, at, newGate())
	return &host{machine: scoring, t: t, gate: scoring.gate}, scoring
}

// eightAndFive is a new child who has picked 8 + 5, with the help fixed.
func eightAndFive(t *testing.T, help tutor.Rung) (*host, *Scoring) {
	model := func() *tutor.Model {
		return tutor.Assess(tutor.History{}, tutor.Guidance{Help: tutor.FixedRung{Fixed: true, Rung: help}})
	}
	h, scoring := score(t, table(1, model, [4]int{8, 5, 0, 2}, [4]int{1, 1, 1, 1}), Position{})
	h.tap(Tap{Pick, 0}, Tap{Pick, 1})
	return h, scoring
}

func TestChildChoosesThePairsAndEachSumBecomesACard(t *testing.T) {
	h, _ := score(t, table(1, newChild, [4]int{3, 1, 7, 1}, [4]int{9, 9, 9, 9}), Position{})
	h.tap(Tap{Pick, 1}, Tap{Pick, 1}, Tap{Pick, 2}, Tap{Pick, 0})
	if f := h.rest(); f.Sentence.Phrase != "praise.ten" || !f.Question.Praised {
		t.Errorf("no praise for 7 + 3: %+v", f)
	}
	h.enter("10")
	if f := h.rest(); len(f.Cards) != 3 || f.Cards[0].Value != 10 {
		t.Errorf("cards %v", f.Cards)
	}
	stages := h.finish()
	if want := [][]int{{7, 3}, {1, 1}, {2, 10}}; !reflect.DeepEqual(h.addends(), want) {
		t.Errorf("stored %v", h.addends())
	}
	if !slices.Equal(stages, []Stage{Choosing, Asking, Offering, Comparing}) {
		t.Errorf("stages %v", stages)
	}
}

func TestWrongAnswersBringARungThenTheWorkedSumAndOnlyTheFirstIsStored(t *testing.T) {
	h, _ := eightAndFive(t, 0)
	if !h.rest().Bare {
		t.Error("the cards show dots without help")
	}
	h.enter("31")
	if f := h.rest(); f.Question.Help != 1 || f.Sentence.Phrase != "oops.reversed" || f.Question.Typed != "" {
		t.Errorf("%+v", f)
	}
	h.enter("12")
	if f := h.rest(); !f.Question.Told() || f.Sentence != (tutor.Say("work.type").With("total", 13)) {
		t.Errorf("%+v", f)
	}
	h.enter("9712") // only the 1 is taken
	h.enter("443")
	if f := h.rest(); f.Stage != Choosing || len(h.stored) != 1 || h.stored[0].Typed != 31 || h.stored[0].Help != 0 {
		t.Errorf("stage %d, stored %+v", f.Stage, h.stored)
	}
}

func TestWhatIsStoredIsWhatWasOnScreen(t *testing.T) {
	for digits, want := range map[string]int{"00013": 13, "000": 0, "13333": 13, "7": 7} {
		h, _ := eightAndFive(t, 2)
		h.tap(Tap{Control: Enter}, Tap{Control: Erase})
		h.Think(7 * time.Second)
		h.enter(digits)
		h.Tap(Tap{Control: Enter}) // a double tap
		if h.gate.Closed() || len(h.stored) != 1 || h.stored[0].Typed != want || h.stored[0].Took != 7*time.Second {
			t.Errorf("%s: stored %+v", digits, h.stored)
		}
	}
}

func TestOutcomeWaitsForTheSave(t *testing.T) {
	h, scoring := eightAndFive(t, 2)
	h.tap(Tap{Digit, 1}, Tap{Digit, 3})
	before, model := h.rest(), *scoring.child.Model
	for _, tap := range []Tap{{Control: Enter}, {Control: Enter}, {Control: Erase}, {Control: MoreHelp}} {
		h.Tap(tap)
		h.Tick(time.Second)
	}
	if !reflect.DeepEqual(h.Frame(), before) || *scoring.child.Model != model {
		t.Fatalf("the frame is %+v", h.Frame())
	}
	if len(h.store()) != 1 || h.Frame().Cheer == 0 || *scoring.child.Model == model || len(scoring.Position().Cards) != 3 {
		t.Error("the outcome did not follow the save")
	}
}

func TestHelpThatWasAskedForIsRecordedEvenAfterResuming(t *testing.T) {
	h, scoring := eightAndFive(t, 0)
	h.tap(Tap{Control: MoreHelp}, Tap{Control: MoreHelp})
	h, _ = score(t, scoring.round, scoring.Position())
	if h.enter("13"); h.stored[0].Help != 2 {
		t.Errorf("stored %+v", h.stored)
	}
}

func TestDotsCountInTheOrderTapped(t *testing.T) {
	h, _ := eightAndFive(t, 3)
	h.tap(Tap{Counter, 12}, Tap{Counter, 0}, Tap{Counter, 12}, Tap{Counter, 13}, Tap{Counter, -1})
	if c := h.rest().Question.Counters; len(c) != 13 || c[12].Count != 1 || c[0].Count != 2 || c[1].Count != 0 {
		t.Errorf("%v", c)
	}
}

func TestBeaverWorksWhatIsOutOfRangeAndNothingIsStoredForIt(t *testing.T) {
	round := table(1, newChild, [4]int{9, 9, 9, 9}, [4]int{1, 1, 1, 1})
	round.First, round.Before = false, []int{88, 3}
	h, _ := score(t, round, Position{})
	if stages := h.finish(); !slices.Contains(stages, Showing) || !reflect.DeepEqual(h.addends(), [][]int{{9, 9}, {9, 9}}) {
		t.Errorf("stages %v, stored %v", stages, h.addends())
	}
}

func TestReadyChildMayAddItAllAndABeaversHandToo(t *testing.T) {
	round := table(1, ableChild, [4]int{4, 2, 0, 5}, [4]int{1, 2, 1, 3})
	round.First, round.Before = false, []int{27, 31}
	h, _ := score(t, round, Position{})
	h.tap(Tap{Control: PickAll})
	h.enter("11")
	h.enter("38")
	h.tap(Tap{Player, 1}, Tap{Player, 2}, Tap{Control: PickAll})
	h.enter("7")
	h.tap(Tap{Player, 2}) // a tie
	if h.rest(); !h.Done() || !reflect.DeepEqual(h.addends(), [][]int{{4, 2, 0, 5}, {27, 11}, {1, 2, 1, 3}}) {
		t.Errorf("stored %v", h.addends())
	}
	if h, _ = score(t, table(1, newChild, round.Hands...), Position{}); h.rest().MayAll {
		t.Error("a new child is offered the whole hand")
	}
}

func TestLessonAsksOnlyTheHandAndWhoHasTheLeast(t *testing.T) {
	round := table(1, ableChild, [4]int{4, 2, 0, 5}, [4]int{1, 2, 1, 3})
	round.First, round.Brief = false, true
	h, _ := score(t, round, Position{Part: leastPart})
	if h.tap(Tap{Player, 1}); h.rest().Rows[0].Open || h.Frame().Sentence.Phrase != "least.again" {
		t.Errorf("%+v", h.Frame())
	}
	if h, _ = score(t, round, Position{}); slices.Contains(h.finish(), Offering) || len(h.stored) != 3 {
		t.Errorf("stored %v", h.addends())
	}
}

func TestSixChildrenAreAskedTwoSumsEachAtMost(t *testing.T) {
	round := table(6, newChild, slices.Repeat([][4]int{{1, 2, 3, 4}}, 6)...)
	round.First = false
	h, _ := score(t, round, Position{})
	if stages := h.finish(); len(h.stored) != 12 || !slices.Equal(stages, []Stage{Asking, Comparing}) {
		t.Errorf("stages %v, stored %v", stages, h.addends())
	}
}

func TestPositionKeepsItsStoredForm(t *testing.T) {
	const saved = `{"beaver":3,"extras":[2],"cards":[3,8,5],"picked":[2,1],"tries":1,"help":2}`
	var at Position
	if err := json.Unmarshal([]byte(saved), &at); err != nil {
		t.Fatal(err)
	}
	h, scoring := score(t, table(1, newChild, [4]int{}, [4]int{}, [4]int{1, 2, 8, 5}), at)
	again, _ := json.Marshal(scoring.Position())
	if f := h.rest(); string(again) != saved || f.Owner != 3 || f.Question.Help != 2 || !slices.Equal(f.Question.Numbers(), []int{5, 8}) {
		t.Errorf("%s, %+v", again, f)
	}
	if h.enter("13"); len(h.stored) > 0 {
		t.Error("a second try was stored")
	}
}

func TestPositionThatDoesNotFitStartsAfresh(t *testing.T) {
	round := table(1, newChild, [4]int{8, 5, 0, 2}, [4]int{1, 1, 1, 1})
	for _, at := range []Position{
		{Part: "x"}, {Turn: 1}, {Turn: -1}, {Beaver: 1}, {Beaver: 9}, {Extras: []rules.Seat{0}}, {Tries: 1}, {Help: 4},
		{Cards: []int{15}}, {Cards: []int{9, 9}}, {Cards: []int{-1, 16}}, {Picked: []int{0}}, {Picked: []int{1, 1}},
		{Picked: []int{0, 4}}, {Part: totalPart, Picked: []int{0, 1}},
	} {
		if got := NewScoring(round, at, newGate()).Position(); at.fits(round) || !reflect.DeepEqual(got, Position{}) {
			t.Errorf("%+v gave %+v", at, got)
		}
	}
	if !NewScoring(table(0, nil, round.Hands...), Position{}, newGate()).Done() {
		t.Error("beavers alone have something to add")
	}
}

func TestRandomTapsAndRestartsNeverStickOrStoreASumTwice(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		hands := make([][4]int, 2+random.IntN(5))
		for i := range len(hands) * 4 {
			hands[i/4][i%4] = random.IntN(10)
		}
		round := table(1+random.IntN(len(hands)), []func() *tutor.Model{newChild, ableChild}[seed%2], hands...)
		round.First, round.Before[0] = seed%3 == 0, random.IntN(120)
		h, scoring := score(t, round, Position{})
		asked := map[string]bool{}
		for range 400 {
			tap := Tap{Control(random.IntN(10)), random.IntN(12) - 1}
			if helpful := scoring.Frame().Pointer; helpful != (Tap{}) && random.IntN(3) == 0 {
				tap = helpful
			}
			scoring.Tap(tap)
			at := scoring.shown
			step := string(at.Part) + strconv.Itoa(100*at.Turn+10*int(at.Beaver)+len(round.cards(at)))
			if len(h.store()) > 0 {
				if asked[step] {
					t.Fatalf("seed %d: %+v was stored twice", seed, at)
				}
				asked[step] = true
			}
			scoring.Tick(time.Duration(random.IntN(2000)) * time.Millisecond)
			if !scoring.Position().fits(round) {
				t.Fatalf("seed %d: %+v would be refused", seed, scoring.Position())
			}
			if random.IntN(15) == 0 {
				h, scoring = score(t, round, scoring.Position())
			}
		}
		h.finish()
	}
}
