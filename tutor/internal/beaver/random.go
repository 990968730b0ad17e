package beaver

import (
	"math/rand/v2"
	"slices"

	"beaver-gang/rules"
)

// Random is the baseline that knows nothing.
type Random struct {
	dice *rand.Rand
	roll uint64 // thrown at each event, so that choosing changes nothing
}

// NewRandom returns a player whose luck is fixed by the seed and the seat.
func NewRandom(seat rules.Seat, seed uint64) *Random { return &Random{dice: newDice(seat, seed)} }

func newDice(seat rules.Seat, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(seat)))
}

// Witness only moves the luck on.
func (r *Random) Witness(rules.Event) { r.roll = r.dice.Uint64() }

// Choose picks a legal verb, then a move with that verb, both uniformly.
func (r *Random) Choose(view rules.View) rules.Move {
	var verbs []rules.Verb
	for _, move := range view.Legal {
		if !slices.Contains(verbs, move.Verb) {
			verbs = append(verbs, move.Verb)
		}
	}
	dice := newDice(view.Seat, r.roll)
	verb := verbs[dice.IntN(len(verbs))]
	move, _ := Best(view, verb, func(rules.Move) uint64 { return dice.Uint64() })
	return move
}
