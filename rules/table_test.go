package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func fair(seed uint64) Shuffler { return Shuffle(rand.New(rand.NewPCG(seed, 1))) }

// deal writes a deal line that starts with the given cards, the others following in order.
func deal(top string) string {
	words, rest := strings.Fields(top), strings.Fields(cardsLine("", Deck()).text)
	for _, word := range words {
		at := slices.Index(rest, word)
		rest = slices.Delete(rest, at, at+1)
	}
	return "deal " + strings.Join(append(words, rest...), " ") + "\n"
}

const (
	two   = "beaver-gang 1\nplayers 2\ndealer 2\n"
	three = "beaver-gang 1\nplayers 3\ndealer 3\n"
)

// table replays a rigged deal and its moves, which are separated by commas.
func table(t *testing.T, header, top, moves string) *Game {
	t.Helper()
	game, err := Replay(strings.NewReader(header+deal(top)+strings.ReplaceAll(moves, ",", "\n")), fair(1))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func try(g *Game, text string) error {
	move, err := parseMove(strings.Fields(text))
	if err != nil {
		return err
	}
	return g.Play(move)
}

func play(t *testing.T, g *Game, moves string) {
	t.Helper()
	for text := range strings.SplitSeq(moves, ",") {
		if err := try(g, text); err != nil {
			t.Fatal(err)
		}
	}
}

func wantLegal(t *testing.T, g *Game, want string) {
	t.Helper()
	var moves []string
	for _, move := range g.View(g.round.turn).Legal {
		moves = append(moves, move.String())
	}
	if got := strings.Join(moves, ","); got != want {
		t.Errorf("legal moves are %q, want %q", got, want)
	}
}

func wantCards(t *testing.T, cards []Card, want string) {
	t.Helper()
	if got := strings.TrimSpace(cardsLine("", cards).text); got != want {
		t.Errorf("cards are %q, want %q", got, want)
	}
}

func eventsOf[E Event](g *Game, seat Seat) []E {
	var found []E
	for _, event := range g.Events(seat, 0) {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// drawDown has the players draw and discard until the draw pile is that small.
func drawDown(t *testing.T, g *Game, left int) {
	t.Helper()
	for len(g.round.pile) > left || g.phase != Choosing {
		verb := map[Phase]Verb{Choosing: Draw, Holding: Discard, Ending: Pass}[g.phase]
		if err := g.Play(Move{Seat: g.round.turn, Verb: verb}); err != nil {
			t.Fatal(err)
		}
	}
}
