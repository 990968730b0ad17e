package beaver

import (
	"math"
	"math/rand/v2"
	"testing"

	"beaver-gang/rules"
)

type player interface {
	Witness(rules.Event)
	Choose(rules.View) rules.Move
}

// watch plays a game, and shows each of its moves to a belief that sits in seat 1.
// The moves are the players', and a knock is turned into a pass before the given turn of the round.
func watch(t *testing.T, seed uint64, players []player, knockFrom int, after func(*belief, rules.View)) {
	t.Helper()
	setup := rules.Setup{Players: len(players), Dealer: 1, Rounds: 1, OpenEdges: seed%3 == 0}
	game, err := rules.New(setup, rules.Shuffle(rand.New(rand.NewPCG(seed, 0))))
	if err == nil {
		err = game.Deal()
	}
	b, told := &belief{seat: 1}, 0
	for err == nil {
		for i, p := range players {
			for _, event := range game.Events(rules.Seat(i+1), told) {
				p.Witness(event)
			}
		}
		view := game.View(1)
		for _, event := range game.Events(1, told) {
			if view.Phase != rules.Over {
				b.Witness(event)
			}
			told++
		}
		after(b, view)
		if view.Phase == rules.Over {
			return
		}
		move := players[view.Turn-1].Choose(game.View(view.Turn))
		if move.Verb == rules.Knock && view.Turns < knockFrom {
			move.Verb = rules.Pass
		}
		err = game.Play(move)
	}
	t.Fatal(err)
}

func TestCountOfUnseenCardsMatchesTheTableThroughReshuffles(t *testing.T) {
	const twoReshuffles = 150 // turns
	for seed := range uint64(15) {
		players := make([]player, rules.MinPlayers+seed%5)
		for i := range players {
			players[i] = NewRandom(rules.Seat(i+1), seed)
		}
		watch(t, seed, players, twoReshuffles, func(b *belief, view rules.View) {
			if view.Turn != 1 {
				return
			}
			counted, hidden := 0.0, view.Pile
			for card, count := range b.unseen {
				if counted += count; count < 0 {
					t.Fatalf("seed %d: counted %v of card %s", seed, count, rules.Card(card))
				}
			}
			for i := range players {
				for _, trail := range &b.hands[i] {
					if trail.card == rules.Unseen {
						hidden++
					}
				}
			}
			if counted != float64(hidden) {
				t.Fatalf("seed %d: counted %v unseen cards, want %d", seed, counted, hidden)
			}
			if chance := newJudge(view, b).drawing(); !(chance > 0 && chance < 1) {
				t.Fatalf("seed %d: a draw leaves a chance of %v", seed, chance)
			}
		})
	}
}

func TestCluesGuessAnotherHandBetterThanMemoryAlone(t *testing.T) {
	var withClues, without float64 // how far off each was, in all
	for seed := range uint64(300) {
		me := &Steady{}
		var guessed, remembered float64
		watch(t, seed, []player{me, &Steady{}}, 0, func(b *belief, view rules.View) {
			if view.Phase == rules.Over {
				truth := float64(view.Hands[1].Total())
				withClues, without = withClues+math.Abs(guessed-truth), without+math.Abs(remembered-truth)
				return
			}
			now, _ := b.picture(view)
			guessed, _ = now.total(2)
			remembered = float64(me.total(2))
		})
	}
	if t.Logf("off by %.0f with clues and %.0f without", withClues, without); withClues > without*2/3 {
		t.Error("the clues do not take a third off the error")
	}
}
