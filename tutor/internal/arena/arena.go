// Package arena plays whole games between computer players.
package arena

import (
	"fmt"
	"math/rand/v2"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Match is a run of games at one table. The same match always goes the same way.
type Match struct {
	Levels    []tutor.Level // seat 1 first
	Games     int
	Seed      uint64
	Rounds    int // 0 for the usual number
	OpenEdges bool
}

// Play returns each seat's wins, with shared wins split.
// It passes each finished game, counted from 1, to done unless that is nil.
func (m Match) Play(done func(number int, game *rules.Game) error) ([]float64, error) {
	const parts = 60 // splits evenly among any number of winners
	shares := make([]int, len(m.Levels))
	for number := 1; number <= m.Games; number++ {
		game, players, err := m.Seat(number)
		if err == nil {
			err = Finish(game, players)
		}
		if err == nil && done != nil {
			err = done(number, game)
		}
		if err != nil {
			return nil, err
		}
		winners := game.View(rules.Onlooker).Sheet.Winners
		for _, seat := range winners {
			shares[seat-1] += parts / len(winners)
		}
	}
	wins := make([]float64, len(shares))
	for i, share := range shares {
		wins[i] = float64(share) / parts
	}
	return wins, nil
}

// Seat sets up one of the match's games. The first dealer moves on with each.
func (m Match) Seat(number int) (*rules.Game, []tutor.Opponent, error) {
	dice := rand.New(rand.NewPCG(m.Seed, uint64(number)))
	players := make([]tutor.Opponent, len(m.Levels))
	for i, level := range m.Levels {
		var err error
		if players[i], err = tutor.NewOpponent(level, rules.Seat(i+1), dice.Uint64()); err != nil {
			return nil, nil, err
		}
	}
	dealer := rules.Seat((number-1)%max(len(players), 1) + 1)
	setup := rules.Setup{Players: len(players), Dealer: dealer, Rounds: m.Rounds, OpenEdges: m.OpenEdges}
	game, err := rules.New(setup, rules.Shuffle(dice))
	return game, players, err
}

// Finish plays a game to its end. Each player gets its own seat's events and views, and nothing else.
func Finish(game *rules.Game, players []tutor.Opponent) error {
	told := make([]int, len(players))
	for view := game.View(rules.Onlooker); view.Phase != rules.Over; view = game.View(view.Seat) {
		if view.Phase == rules.Dealing {
			if err := game.Deal(); err != nil {
				return err
			}
			continue
		}
		if view.Seat != view.Turn {
			view = game.View(view.Turn)
		}
		i := view.Seat - 1
		for _, event := range game.Events(view.Seat, told[i]) {
			players[i].Witness(event)
			told[i]++
		}
		if err := game.Play(players[i].Choose(view)); err != nil {
			return fmt.Errorf("seat %d: %w", view.Seat, err)
		}
	}
	return nil
}
