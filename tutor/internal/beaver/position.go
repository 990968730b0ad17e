package beaver

import "beaver-gang/rules"

// piece is a card in a hand, as the beaver pictures it.
type piece struct {
	*guess
	seenBy seats
}

// position is the table as the beaver pictures it. A move is tried on a copy.
type position struct {
	hands [rules.MaxPlayers][rules.Slots]piece
	top   *guess // of the discard pile
}

func (p *position) at(place rules.Place) *piece { return &p.hands[place.Seat-1][place.Slot-1] }

// total is what a seat's hand is expected to score, and the variance of that.
func (p *position) total(seat rules.Seat) (mean, variance float64) {
	for _, card := range p.hands[seat-1] {
		mean, variance = mean+card.mean, variance+card.variance
	}
	return mean, variance
}

// picture guesses every card in a hand. The draw pile holds the unseen cards that are left over.
func (b *belief) picture(view rules.View) (position, pile) {
	now, left := position{top: certain[view.Discard()]}, b.unseen
	for i := range view.Setup.Players {
		hand := b.hand(rules.Seat(i+1), view.Knocker)
		for slot := range hand {
			t := &hand[slot]
			g := b.guess(t)
			now.hands[i][slot] = piece{g, t.seenBy}
			if t.card != rules.Unseen {
				continue
			}
			for card, chance := range g.chances {
				left[card] = max(left[card]-chance, 0)
			}
		}
	}
	if view.Pile == 0 { // it is about to be made anew, from most of the deck
		left = wholeDeck
	}
	return now, newPile(left.scaled())
}

// pile is what a player can hope for from the draw pile.
type pile struct {
	chances tally               // of each card being on top
	swap    float64             // the chance that a turn brings a Swap
	gain    [worths + 1]float64 // what a turn takes off a worst card of each worth, on average
}

// cardsToATwice is how many cards a Draw Twice shows on average: the first is sometimes kept.
const cardsToATwice = 1.6

func newPile(chances tally) pile {
	tries := 1 + cardsToATwice*chances[rules.DrawTwice]
	p := pile{chances: chances, swap: tries * chances[rules.Swap]}
	for worst := range p.gain {
		for n := range worst {
			p.gain[worst] += tries * chances[rules.Number(n)] * float64(worst-n)
		}
	}
	return p
}

// gainOn is the gain on a card whose expected worth is no whole number.
func (p *pile) gainOn(worth float64) float64 {
	whole := int(worth)
	return p.gain[whole] + (worth-float64(whole))*(p.gain[whole+1]-p.gain[whole])
}
