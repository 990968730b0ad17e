package flow

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
)

// bench plays a game with nothing on screen, and keeps what the game asks to store.
type bench struct {
	*Game
	random *rand.Rand
	saved  commit.SavedGame
	facts  tutor.History
	watch  func(Frame)
	asked  map[Tap]int // how many events there had been when act last touched each thing
}

func world(seed uint64, past tutor.History, guidance tutor.Guidance) World {
	now := time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	return World{
		Seed:  seed,
		Stamp: func() tutor.Stamp { now = now.Add(time.Second); return tutor.Stamp{At: now} },
		Past:  func(commit.ChildID) (tutor.History, tutor.Guidance) { return past, guidance },
	}
}

func fixedMemory(rung tutor.Rung) tutor.Guidance {
	return tutor.Guidance{Memory: tutor.FixedRung{Fixed: true, Rung: rung}}
}

func newBench(t *testing.T, setup rules.Setup, people int, w World) *bench {
	t.Helper()
	players := slices.Repeat([]Player{{Beaver: tutor.Medium}}, setup.Players)
	for i := range people {
		players[i] = Player{Child: commit.ChildID(rune('a' + i))}
	}
	game, err := New("game", setup, players, w)
	if err != nil {
		t.Fatal(err)
	}
	return seated(game, w.Seed)
}

func (b *bench) withCurtains() *bench {
	for _, s := range b.people(1) {
		b.at(s).Curtain = true
	}
	return b
}

func seated(game *Game, seed uint64) *bench {
	return &bench{Game: game, random: rand.New(rand.NewPCG(seed, 1)), watch: func(Frame) {}, asked: map[Tap]int{}}
}

func (b *bench) rest() Frame {
	for b.gate.Closed() || b.Moving() {
		b.watch(b.Frame())
		change, unsaved := b.Unsaved()
		if !unsaved {
			b.Tick(aDeal)
			continue
		}
		if change.Save != nil {
			b.saved = *change.Save
		}
		for _, facts := range change.Facts {
			b.facts.Add(facts)
		}
		b.Saved()
	}
	b.watch(b.Frame())
	return b.Frame()
}

// act makes any tap that the frame answers.
func (b *bench) act() {
	f := b.rest()
	switch taps := slices.Concat(f.Choices, f.Choices, f.Offers); {
	case f.Stage == Adding:
		b.TapSum(b.Sums().Pointer)
	case len(taps) > 0:
		b.touch(f, taps[b.random.IntN(len(taps))])
	}
}

// touch taps, or now and then holds or drags.
func (b *bench) touch(f Frame, tap Tap) {
	b.asked[tap] = b.table.heard
	switch {
	case b.random.IntN(2) == 0:
		b.Tap(tap)
	case slices.Contains(f.Holdable, tap):
		b.Hold(tap, true)
		b.watch(b.Frame())
		b.Hold(tap, false)
	case len(f.Movable) > 0:
		b.PickUp(f.Movable[b.random.IntN(len(f.Movable))])
		f = b.Frame()
		b.watch(f)
		landings := slices.Concat(f.Choices, f.Offers, []Tap{{}})
		b.Drop(landings[b.random.IntN(len(landings))])
	default:
		b.Tap(tap)
	}
}

func (b *bench) playUntil(done func(Frame) bool) {
	for !done(b.rest()) {
		b.act()
	}
}

func at(stage Stage) func(Frame) bool { return func(f Frame) bool { return f.Stage == stage } }

func TestAGameNeedsAChildAndAPlayerForEachSeat(t *testing.T) {
	for _, players := range [][]Player{{{Beaver: tutor.Easy}, {Beaver: tutor.Hard}}, {{Child: "a"}}, {{Child: "a"}, {Beaver: "wily"}}} {
		if _, err := New("game", rules.Setup{Players: 2, Dealer: 1}, players, world(1, tutor.History{}, tutor.Guidance{})); err == nil {
			t.Errorf("%+v may play", players)
		}
	}
}

func TestCardsAreRevealedOnlyAfterTheLastMoveHasBeenShown(t *testing.T) {
	for seed := range uint64(20) {
		b := newBench(t, rules.Setup{Players: 3, Dealer: 3, Rounds: 1}, 1, world(seed, tutor.History{}, tutor.Guidance{}))
		revealed := false
		b.watch = func(f Frame) {
			revealed = revealed || f.Board.Hands[1][0].Face != rules.Unseen && len(f.Choices) == 0 // and not by a hint
			if revealed && (f.Board.Held.There || f.Knocking) {
				t.Fatalf("seed %d: a move shows after the reveal: %+v", seed, f)
			}
		}
		if b.playUntil(at(Adding)); !revealed {
			t.Errorf("seed %d: the hands were never turned up", seed)
		}
	}
}

func TestMarksFadeWithGoodRecalls(t *testing.T) {
	good := tutor.History{Recalls: slices.Repeat([]tutor.Recall{{Card: rules.Number(3), Said: rules.Number(3)}}, 8)}
	b := newBench(t, rules.Setup{Players: 2, Dealer: 2}, 1, world(1, good, tutor.Guidance{}))
	b.playUntil(func(f Frame) bool { return slices.Contains(f.Choices, pile) })
	if mark := b.Frame().Board.Hands[0][0].Mark; mark != (tutor.Mark{Seen: true}) {
		t.Errorf("after eight good recalls the mark is %+v", mark)
	}
}

func TestOneChildAmongBeaversNeedsNoCurtain(t *testing.T) {
	b := newBench(t, rules.Setup{Players: 4, Dealer: 1}, 1, world(1, tutor.History{}, tutor.Guidance{}))
	b.watch = func(f Frame) {
		if f.Stage == Curtain || f.Private {
			t.Fatalf("the frame is %+v", f)
		}
	}
	b.playUntil(at(Finished))
}

func TestSixChildrenAreAskedFewSumsEach(t *testing.T) {
	b := newBench(t, rules.Setup{Players: 6, Dealer: 1, Rounds: 4}, 6, world(1, tutor.History{}, tutor.Guidance{}))
	b.watch = func(f Frame) {
		if f.Stage == Adding && b.Sums().Stage == adding.Offering {
			t.Fatal("extras are offered at a full table")
		}
	}
	if b.playUntil(at(Finished)); len(b.facts.Answers) > 2*6*4 || len(b.facts.Answers) < 6*4 {
		t.Errorf("%d sums in four rounds", len(b.facts.Answers))
	}
}
