package flow

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"beaver-gang/rules"
)

// watching is an animator at a table where seat 1 is the only child.
func watching(setup rules.Setup) *animator {
	return &animator{setup: setup, isBeaver: func(s rules.Seat) bool { return s != 1 }, private: func() bool { return false }}
}

// playedFrom deals a deck and makes the moves. It is nil if the deck does not allow them.
func playedFrom(t *testing.T, setup rules.Setup, deck []rules.Card, moves []rules.Move) *rules.Game {
	t.Helper()
	game, err := rules.New(setup, func(cards []rules.Card) { copy(cards, deck) })
	if err != nil || game.Deal() != nil {
		t.Fatalf("no deal: %v", err)
	}
	for _, move := range moves {
		if game.Play(move) != nil {
			return nil
		}
	}
	return game
}

func TestReshufflingTheHiddenCardsLeavesTheSameMoodsAndTraces(t *testing.T) {
	type glimpse struct {
		Moods
		Traces
	}
	glimpses := func(game *rules.Game, viewer rules.Seat) (seen []glimpse) {
		a := watching(game.View(viewer).Setup)
		a.animate(Board{}, game.Events(viewer, 0))
		for _, b := range a.beats {
			seen = append(seen, glimpse{b.moods, b.traces})
		}
		return seen
	}
	felt, differed := map[Mood]bool{}, 0
	for seed := range uint64(40) {
		random, setup := rand.New(rand.NewPCG(seed, 2)), rules.Setup{Players: 2 + int(seed%5), Dealer: 1, Rounds: 1}
		deck := rules.Deck()
		rules.Shuffle(random)(deck)
		game := playedFrom(t, setup, deck, nil)
		var moves []rules.Move
		for view := game.View(0); len(moves) < 30 && view.Knocker == 0; view = game.View(0) {
			legal := game.View(view.Turn).Legal
			moves = append(moves, legal[random.IntN(len(legal))])
			must(game.Play(moves[len(moves)-1]))
		}
		twin := game
		for range 150 { // keep each exchange of two cards that no onlooker could notice
			other, i, j := slices.Clone(deck), random.IntN(len(deck)), random.IntN(len(deck))
			other[i], other[j] = other[j], other[i]
			if g := playedFrom(t, setup, other, moves); g != nil && reflect.DeepEqual(g.Events(0, 0), game.Events(0, 0)) {
				twin, deck = g, other
			}
		}
		for viewer := range rules.Seat(setup.Players + 1) {
			if !slices.Equal(glimpses(twin, viewer), glimpses(game, viewer)) {
				t.Fatalf("seed %d: seat %d can tell these apart by the beavers:\n%s\n%s", seed, viewer, game.Record(), twin.Record())
			}
			if !reflect.DeepEqual(twin.Events(viewer, 0), game.Events(viewer, 0)) {
				differed++
			}
		}
		for _, g := range glimpses(game, 1) {
			for _, mood := range g.Moods {
				felt[mood] = true
			}
		}
	}
	if differed < 100 || len(felt) != int(Cheering)+1 {
		t.Errorf("only %d seats saw other cards, and the moods were %v", differed, felt)
	}
}

func TestBeaversFeelWhatEveryoneSees(t *testing.T) {
	child, beaver, n := rules.Place{Seat: 1, Slot: 1}, rules.Place{Seat: 2, Slot: 3}, rules.Number
	for name, c := range map[string]struct {
		event rules.Event
		want  Moods
	}{
		"a draw":           {rules.Drew{Seat: 2}, Moods{Calm, Thinking}},
		"rid of a 9":       {rules.Replaced{Place: beaver, Old: n(9)}, Moods{Calm, Pleased}},
		"a 0 lost":         {rules.Replaced{Place: beaver, Old: n(0)}, Moods{Calm, Dismayed}},
		"a card taken":     {rules.Swapped{A: child, B: beaver}, Moods{Calm, Dismayed}},
		"a good move":      {rules.Replaced{Place: child, Old: n(5), New: n(1), Taken: true}, Moods{Calm, Cheering, Cheering}},
		"a poor move":      {rules.Replaced{Place: child, Old: n(1), New: n(5), Taken: true}, Moods{}},
		"a beaver's knock": {rules.Knocked{Seat: 3}, Moods{Calm, Startled, Pleased}},
	} {
		a := watching(rules.Setup{Players: 3})
		if a.react(c.event); a.moods != c.want {
			t.Errorf("%s: got %v, want %v", name, a.moods, c.want)
		}
	}
}

func TestABeaversMoveLeavesATraceUntilTheChildHasMoved(t *testing.T) {
	mine, its, third := rules.Place{Seat: 1, Slot: 2}, rules.Place{Seat: 2, Slot: 3}, rules.Place{Seat: 3, Slot: 1}
	a := watching(rules.Setup{Players: 3})
	after := func(want Traces, events ...rules.Event) {
		t.Helper()
		if a.animate(Board{}, events); a.traces != want {
			t.Errorf("after %+v: got %+v, want %+v", events, a.traces, want)
		}
	}
	after(Traces{}, rules.Dealt{}, rules.Looked{Place: its})
	swap, peek := Trace{Deed: Swapped, Own: its, Other: mine}, Trace{Deed: Peeked, Own: third}
	after(Traces{1: swap}, rules.Discarded{Seat: 2, Card: rules.Swap, Used: true}, rules.Swapped{A: its, B: mine})
	if said := a.beats[len(a.beats)-1].line; said.Phrase != "table.swapped-yours" || said.Seat != 2 {
		t.Errorf("the swap says %+v", said)
	}
	after(Traces{1: swap, 2: peek}, rules.Discarded{Seat: 3, Card: rules.Peek, Used: true}, rules.Looked{Place: third})
	after(Traces{1: swap, 2: peek}, rules.Drew{Seat: 1})
	after(Traces{}, rules.Replaced{Place: mine}, rules.Swapped{A: mine, B: third})
	if said := a.beats[len(a.beats)-1].line; said.Phrase != "table.swapped-theirs" || said.Seat != 3 {
		t.Errorf("the swap says %+v", said)
	}
}
