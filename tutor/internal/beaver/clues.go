package beaver

import "beaver-gang/rules"

// The clues assume only that a player tries to better the worst card that it
// knows of, and knocks on a small hand.
const (
	slip       = 0.05  // the chance that a move says nothing, because the player forgot or blundered
	maxDoubt   = 0.999 // no run of clues rules a card out
	knockLine  = 10.5  // players tend to knock on 10 and to pass on 11
	knockWaver = 0.5   // the variance of that line, from one player to another
)

// weigh takes in a clue: how likely a move was for each worth that the card might have.
func (t *trail) weigh(likely func(worth int) float64) {
	if t.card != rules.Unseen {
		return
	}
	for card, doubt := range t.doubt {
		fit := slip + (1-slip)*likely(Worth(rules.Card(card)))
		t.doubt[card] = min(1-(1-doubt)*fit, maxDoubt)
	}
}

// keptFor takes in that the card was drawn and kept in place of one of some worth.
func (t *trail) keptFor(old int) {
	t.weigh(func(worth int) float64 { return chanceOf(worth < old) })
	for special := rules.Swap; special <= rules.DrawTwice; special++ {
		t.doubt[special] = maxDoubt
	}
}

// noneAbove takes in that the seat knows of no card of its own above a limit.
func (b *belief) noneAbove(seat rules.Seat, limit int) {
	if seat == b.seat {
		return
	}
	for i := range b.hands[seat-1] {
		if t := &b.hands[seat-1][i]; t.seenBy.has(seat) {
			t.weigh(func(worth int) float64 { return chanceOf(worth <= limit) })
		}
	}
}

// wasWorst takes in that a card was given away as the worst of its hand, for one of some worth.
func (b *belief) wasWorst(place rules.Place, wanted int) {
	hand, slot := &b.hands[place.Seat-1], int(place.Slot-1)
	believed := b.ownersView(place.Seat)
	given := believed[slot]
	if t := &hand[slot]; t.seenBy.has(place.Seat) {
		t.weigh(func(worth int) float64 {
			likely := chanceOf(worth > wanted)
			for i, other := range believed {
				if i != slot {
					likely *= other.atMost[worth]
				}
			}
			return likely
		})
		given = b.guess(t)
	}
	for i := range hand {
		if i != slot && hand[i].seenBy.has(place.Seat) {
			hand[i].weigh(given.atLeast)
		}
	}
}

// hand returns a seat's trails with its latest knock or pass taken in. That clue is
// not stored, because each pass says much the same as the one before.
func (b *belief) hand(seat, knocker rules.Seat) [rules.Slots]trail {
	hand := b.hands[seat-1]
	if seat == b.seat || seat != knocker && !b.passed.has(seat) {
		return hand
	}
	believed := b.ownersView(seat)
	var total, variance float64
	for _, g := range believed {
		total, variance = total+g.mean, variance+g.variance
	}
	for i, g := range believed {
		if !hand[i].seenBy.has(seat) {
			continue
		}
		hand[i].weigh(func(worth int) float64 {
			over := total - g.mean + float64(worth) - knockLine
			if seat == knocker {
				over = -over
			}
			return chancePositive(over, variance-g.variance+knockWaver)
		})
	}
	return hand
}
