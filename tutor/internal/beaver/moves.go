package beaver

import (
	"cmp"

	"beaver-gang/rules"
)

// Plain is the seat's move with a verb that needs no slot.
func Plain(view rules.View, verb rules.Verb) rules.Move {
	return rules.Move{Seat: view.Seat, Verb: verb}
}

// Best is the first legal move with the verb that scores the most, if there is one.
func Best[S cmp.Ordered](view rules.View, verb rules.Verb, score func(rules.Move) S) (best rules.Move, found bool) {
	var most S
	for _, move := range view.Legal {
		if move.Verb != verb {
			continue
		}
		if s := score(move); !found || s > most {
			best, most, found = move, s, true
		}
	}
	return best, found
}

// TurnsEach is how many turns the seat that may now knock has had in this round.
func TurnsEach(view rules.View) int {
	return (view.Turns + view.Setup.Players - 1) / view.Setup.Players
}
