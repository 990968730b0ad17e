package tutor

import (
	"fmt"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/beaver"
)

// Level is how an opponent plays. Its values are stored.
type Level string

// The levels. Random and Steady are baselines; children meet the other three.
const (
	Random Level = "random"
	Steady Level = "steady"
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Opponent plays one seat. It is shaped by its seed and its events alone, so
// one that is made anew and told the same events goes on just the same.
type Opponent interface {
	// Witness tells it the next of its seat's events.
	Witness(event rules.Event)
	// Choose returns one of the view's legal moves. Call it only when there is one.
	Choose(view rules.View) rules.Move
}

// NewOpponent returns an opponent that has witnessed nothing yet.
func NewOpponent(level Level, seat rules.Seat, seed uint64) (Opponent, error) {
	if seat < 1 || seat > rules.MaxPlayers {
		return nil, fmt.Errorf("an opponent needs a seat from 1 to %d, not %d", rules.MaxPlayers, seat)
	}
	switch level {
	case Random:
		return beaver.NewRandom(seat, seed), nil
	case Steady:
		return &beaver.Steady{}, nil
	}
	if strength, ok := level.strength(); ok {
		return beaver.OfStrength(strength, seat, seed), nil
	}
	return nil, fmt.Errorf("%.20q is not a player: choose random, steady, easy, medium or hard", level)
}
