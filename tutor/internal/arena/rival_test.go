package arena

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// child is a simulated child: they play as Steady does, but now and then tap anything.
type child struct {
	careful, careless tutor.Opponent
	slips             float64
	dice              *rand.Rand
}

func (c *child) Witness(event rules.Event) { c.careful.Witness(event); c.careless.Witness(event) }

func (c *child) Choose(view rules.View) rules.Move {
	if c.dice.Float64() < c.slips {
		return c.careless.Choose(view)
	}
	return c.careful.Choose(view)
}

// playRival plays one round against the rival, and adds it to the child's past.
func playRival(t *testing.T, past *tutor.History, slips float64, dice *rand.Rand) (won bool) {
	t.Helper()
	rival := tutor.RivalFor(*past)
	game, players, err := Match{Levels: []tutor.Level{tutor.Steady, rival}, Seed: dice.Uint64(), Rounds: 1}.Seat(2)
	careless, err2 := tutor.NewOpponent(tutor.Random, 1, dice.Uint64())
	if err != nil || err2 != nil {
		t.Fatal(err, err2)
	}
	players[0] = &child{players[0], careless, slips, dice}
	if err := Finish(game, players); err != nil {
		t.Fatal(err)
	}
	won = slices.Contains(game.View(rules.Onlooker).Sheet.Winners, 1)
	past.Results = append(past.Results, tutor.Result{Players: 2, Rounds: 1, Won: won, Against: rival})
	return won
}

func TestEveryChildWinsAboutHalfOfTheirGamesAgainstTheRival(t *testing.T) {
	const children, games = 8, 90
	learner := func(game int) float64 { return 1 - float64(game)/games }
	steadily := func(slips float64) func(int) float64 { return func(int) float64 { return slips } }
	for name, slips := range map[string]func(int) float64{
		"taps anything": steadily(1), "often slips": steadily(0.5), "sometimes slips": steadily(0.15), "never slips": steadily(0), "learns": learner,
	} {
		dice, wins := rand.New(rand.NewPCG(1, 2)), 0
		for range children {
			var past tutor.History
			for game := range games {
				if playRival(t, &past, slips(game), dice) {
					wins++
				}
			}
		}
		share := 100 * wins / (children * games)
		t.Logf("a child who %s wins %d %%", name, share)
		if share < 43 || share > 59 {
			t.Errorf("a child who %s wins %d %% of their games", name, share)
		}
	}
}

func TestEachStrengthBeatsTheOneTwoBelowIt(t *testing.T) {
	level := func(strength int) tutor.Level { return tutor.Rival + "-" + tutor.Level(strconv.Itoa(strength)) }
	for strength := 2; strength < 10; strength++ {
		wins, err := Match{Levels: []tutor.Level{level(strength), level(strength - 2)}, Games: 300, Seed: 1, Rounds: 1}.Play(nil)
		t.Log(strength, wins)
		if err != nil || wins[0] < 1.15*wins[1] {
			t.Errorf("strength %d against %d: %v, %v", strength, strength-2, wins, err)
		}
	}
}

func TestGamesWithFriendsDoNotMoveTheRival(t *testing.T) {
	past := tutor.History{Results: slices.Repeat([]tutor.Result{{Players: 3, Rounds: 3, Won: true}}, 20)}
	if got := tutor.RivalFor(past); got != "rival-2" {
		t.Errorf("the rival is %s", got)
	}
}
