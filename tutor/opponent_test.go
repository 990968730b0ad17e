package tutor_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/tutor/internal/arena"
)

// withUnseenShuffled replays the game with the round's cards that the seat has not seen in another order.
// It is nil once the draw pile has been made anew.
func withUnseenShuffled(game *rules.Game, seat rules.Seat, dice *rand.Rand) *rules.Game {
	truth := track(game)
	if truth.reshuffled {
		return nil
	}
	view := game.View(seat)
	words := make([]string, len(truth.deal))
	var free, numbers []int
	for i, c := range truth.deal {
		words[i] = c.card.String()
		drawn := i > len(truth.hands) && i < len(truth.deal)-view.Pile
		switch {
		case c.seenBy[seat]:
		case drawn: // and kept, so it has to stay a number
			numbers = append(numbers, i)
		default:
			free = append(free, i)
		}
	}
	mix := func(at []int) {
		dice.Shuffle(len(at), func(a, b int) { words[at[a]], words[at[b]] = words[at[b]], words[at[a]] })
	}
	mix(free)
	for _, i := range free {
		if cardOf(words[i]).IsNumber() {
			numbers = append(numbers, i)
		}
	}
	mix(numbers)
	record := game.Record()
	start := strings.LastIndex(record, "\ndeal ")
	_, moves, _ := strings.Cut(record[start+1:], "\n")
	record = record[:start] + "\ndeal " + strings.Join(words, " ") + "\n" + moves
	return must(rules.Replay(strings.NewReader(record), nil))
}

// The twin is rebuilt from events, so this also shows that a resumed player goes on unchanged.
func TestShufflingTheCardsThatABeaverHasNotSeenLeavesItsMoveTheSame(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, level := range allLevels {
		changed := 0
		for seed := range uint64(6) {
			playOut(t, seed, []tutor.Level{level}, func(tb *table, view rules.View) {
				twin := withUnseenShuffled(tb.Game, view.Seat, dice)
				if twin == nil {
					return
				}
				if twin.Record() != tb.Record() {
					changed++
				}
				want := tb.players[view.Seat-1].Choose(view)
				if got := resumed(twin, level, view.Seat, seed).Choose(twin.View(view.Seat)); got != want {
					t.Fatalf("%s played %q, then %q\n%s\n%s", level, want, got, tb.Record(), twin.Record())
				}
			})
		}
		if changed < 100 {
			t.Errorf("%s met only %d shuffled games", level, changed)
		}
	}
}

func TestEveryLevelFinishesAGameAtEveryTableWithBothOptions(t *testing.T) {
	for _, level := range allLevels {
		for seats := rules.MinPlayers; seats <= rules.MaxPlayers; seats++ {
			for _, match := range []arena.Match{{}, {Rounds: 1}, {OpenEdges: true}, {Rounds: rules.MaxRounds, OpenEdges: true}} {
				match.Levels, match.Games = slices.Repeat([]tutor.Level{level}, seats), 1
				if _, err := match.Play(nil); err != nil {
					t.Errorf("%+v: %v", match, err)
				}
			}
		}
	}
}

func TestTableOfOneKindOfBeaverKnocksByItsFifteenthTurn(t *testing.T) {
	for _, level := range allLevels[1:] {
		for seed := range uint64(60) {
			playOut(t, seed, []tutor.Level{level}, func(_ *table, view rules.View) {
				if view.Knocker == 0 && view.Turns > 14*view.Setup.Players+1 {
					t.Fatalf("%s, seed %d: no knock after %d turns", level, seed, view.Turns)
				}
			})
		}
	}
}

func TestNoBeaverTakesAHighDiscardForALowerCardThatItSaw(t *testing.T) {
	for _, level := range allLevels[1:] {
		forgets := level == tutor.Easy || level == tutor.Medium
		for seed := range uint64(60) {
			playOut(t, seed, []tutor.Level{level}, func(tb *table, view rules.View) {
				move, offer := tb.players[view.Seat-1].Choose(view), view.Discard()
				old := tb.memories[view.Seat-1].Card(move.Place())
				if move.Verb != rules.Take || !old.IsNumber() || old.Value() > offer.Value() {
					return
				}
				if !forgets || view.Setup.FaceUp(move.Slot) || tutor.BandOf(offer) != tutor.Low {
					t.Fatalf("%s took %s for %s\n%s", level, offer, old, tb.Record())
				}
			})
		}
	}
}

func TestBeaversWinTheirShare(t *testing.T) {
	const steady, hard = tutor.Steady, tutor.Hard
	for _, c := range []struct {
		levels      []tutor.Level
		games       int
		least, most float64
	}{
		{[]tutor.Level{hard, steady}, 1000, 0.67, 1},
		{[]tutor.Level{tutor.Medium, steady}, 1000, 0.25, 0.45},
		{[]tutor.Level{tutor.Easy, steady}, 1000, 0, 0.15},
		{[]tutor.Level{tutor.Easy, tutor.Random}, 1000, 0.70, 1},
		{[]tutor.Level{hard, steady, steady, steady}, 200, 0.33, 1},
	} {
		wins := must(arena.Match{Levels: c.levels, Games: c.games, Seed: 1}.Play(nil))
		if share := wins[0] / float64(c.games); share < c.least || share > c.most {
			t.Errorf("%v: the first won %.2f, want %.2f to %.2f", c.levels, share, c.least, c.most)
		}
	}
}

func TestHardSwapsForACardThatItsOwnerKeptInPlaceOfALowOne(t *testing.T) {
	// Seat 2 gives up a 2 that it had seen, so the card that it kept in slot 4 is a 0 or a 1.
	game := rigged(twoSeats, "9 5 5 3 2 6 6 2 P 8 0 S", "1 draw,1 discard,2 draw,2 keep 4,2 pass,1 draw")
	if got := resumed(game, tutor.Hard, 1, 0).Choose(game.View(1)); got.String() != "1 swap 1 2 4" {
		t.Errorf("hard played %q", got)
	}
}

func TestHardKnocksSoonerWhenItLeadsOnTheScoreSheet(t *testing.T) {
	sooner := 0
	for seed := uint64(0); seed < 200; seed += tableSizes { // two seats
		playOut(t, seed, []tutor.Level{tutor.Hard}, func(tb *table, view rules.View) {
			knocksWith := func(lead int) bool {
				view.Sheet.Totals = []int{40, 40}
				view.Sheet.Totals[view.Seat-1] -= lead
				return tb.players[view.Seat-1].Choose(view).Verb == rules.Knock
			}
			switch ahead, behind := knocksWith(20), knocksWith(-20); {
			case behind && !ahead:
				t.Fatalf("hard knocks only when it is behind\n%s", tb.Record())
			case ahead && !behind:
				sooner++
			}
		})
	}
	if sooner < 40 {
		t.Errorf("the score sheet changed its mind only %d times", sooner)
	}
}

func TestRandomPicksAVerbBeforeASlot(t *testing.T) {
	game := rigged(twoSeats, "1 2 3 4 5 6 7 8 9", "")
	picks := map[rules.Slot]int{}
	for seed := range uint64(1600) {
		picks[resumed(game, tutor.Random, 1, seed).Choose(game.View(1)).Slot]++
	}
	for slot, want := range []int{800, 200, 200, 200, 200} {
		if got := picks[rules.Slot(slot)]; got < want-60 || got > want+60 {
			t.Errorf("slot %d was picked %d times, want about %d", slot, got, want)
		}
	}
}

func TestOpponentNeedsAKnownLevelAndARealSeat(t *testing.T) {
	if _, err := tutor.NewOpponent("expert", 1, 0); err == nil || !strings.Contains(err.Error(), "expert") {
		t.Errorf("an unknown level gave %v", err)
	}
	if _, err := tutor.NewOpponent(tutor.Hard, rules.Onlooker, 0); err == nil {
		t.Error("an onlooker was given an opponent")
	}
}

func BenchmarkGameOfSixHardBeavers(b *testing.B) {
	match := arena.Match{Levels: slices.Repeat([]tutor.Level{tutor.Hard}, rules.MaxPlayers), Games: 1}
	for b.Loop() {
		match.Seed++
		must(match.Play(nil))
	}
}
