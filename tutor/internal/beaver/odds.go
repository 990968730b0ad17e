package beaver

import (
	"math"

	"beaver-gang/rules"
)

// tally is a weight for each card, indexed by the card.
type tally [rules.DrawTwice + 1]float64

var wholeDeck = func() (deck tally) {
	for _, card := range rules.Deck() {
		deck[card]++
	}
	return deck
}()

// scaled returns the weights as chances that add up to 1.
func (t *tally) scaled() (chances tally) {
	sum := 0.0
	for _, weight := range t {
		sum += weight
	}
	for card, weight := range t {
		chances[card] = weight / sum
	}
	return chances
}

// worths is the number of values that a card can have: 0 to 9.
const worths = 10

// deckVariance is that of the deck's numbers, and so of what a special will score.
const deckVariance = 28.0 / 3

// guess is what a card is thought to be.
type guess struct {
	chances        tally
	atMost         [worths]float64 // the chance that its Worth is no more than the index
	mean, variance float64         // of what it will score
}

func newGuess(chances tally) *guess {
	g := &guess{chances: chances}
	for card, chance := range chances {
		worth := Worth(rules.Card(card))
		g.atMost[worth] += chance
		g.mean += chance * float64(worth)
		g.variance += chance * float64(worth*worth)
		if rules.Card(card).IsSpecial() {
			g.variance += chance * deckVariance
		}
	}
	g.variance -= g.mean * g.mean
	for worth := 1; worth < worths; worth++ {
		g.atMost[worth] += g.atMost[worth-1]
	}
	return g
}

// atLeast is the chance that the card's Worth is no less than worth.
func (g *guess) atLeast(worth int) float64 {
	if worth == 0 {
		return 1
	}
	return 1 - g.atMost[worth-1]
}

// certain holds the guess for each card that is known.
var certain = func() (guesses [len(tally{})]*guess) {
	for card := range guesses {
		var chances tally
		chances[card] = 1
		guesses[card] = newGuess(chances)
	}
	return guesses
}()

// chanceOf is 1 for what is so and 0 for what is not.
func chanceOf(fact bool) float64 {
	if fact {
		return 1
	}
	return 0
}

// chancePositive is the chance that a quantity turns out above zero. It uses Student's t with
// two degrees of freedom, whose long tails keep a point worth having in a game as good as won or lost.
func chancePositive(mean, variance float64) float64 {
	return (1 + mean/math.Sqrt(2*variance+mean*mean)) / 2
}
