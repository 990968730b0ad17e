package beaver

import "beaver-gang/rules"

// threat is the points that another seat can expect to take off its hand in its next turn.
type threat struct {
	drawn   float64 // by keeping a drawn number
	taken   float64 // beyond that, by taking the discard instead
	swapped float64 // by a Swap with the beaver
}

// nextTurn expects the seat to better its worst card, and goes through each worth that this may have.
func (j *judge) nextTurn(p *position, seat rules.Seat, top *guess) (next threat) {
	hand := &p.hands[seat-1]
	blind := firstUnseen(hand, seat)
	wanted, prey := j.prey(p, seat)
	var below float64          // the chance that the worst card is lower than this
	var takes, offered float64 // the chance that the discard is low enough, and its worth times that chance
	for worst := range worths {
		if n := worst - takeGap; n >= 0 {
			chance := top.chances[rules.Number(n)]
			takes, offered = takes+chance, offered+chance*float64(n)
		}
		if blind != nil && worst < average {
			continue
		}
		atMost := 1.0
		for _, card := range hand {
			if card.seenBy.has(seat) {
				atMost *= card.atMost[worst]
			}
		}
		chance, worth, gain := atMost-below, float64(worst), j.pile.gain[worst]
		below = atMost
		if blind != nil && worst == average { // the seat takes it for a 5, but the beaver may know better
			keeps := j.pile.gain[average] - j.pile.gain[average-1]
			worth, gain = blind.mean, gain+keeps*(blind.mean-average)
		}
		next.drawn += chance * gain
		next.taken += chance * (takes*(worth-gain) - offered)
		if float64(worst) > wanted {
			next.swapped += chance * (1 - takes) * j.pile.swap * (worth - prey)
		}
	}
	return next
}

// firstUnseen is the leftmost card that its owner has not seen, or nil.
func firstUnseen(hand *[rules.Slots]piece, owner rules.Seat) *guess {
	for _, card := range hand {
		if !card.seenBy.has(owner) {
			return card.guess
		}
	}
	return nil
}

// prey is the beaver's card that a seat would swap for: what the seat takes it to be worth,
// and its true worth. That is a low card which the seat has seen, or else any that it has not.
func (j *judge) prey(p *position, seat rules.Seat) (wanted, worth float64) {
	var blind, sum float64
	lowest := float64(worths)
	for i, card := range p.hands[j.view.Seat-1] {
		switch {
		case j.view.Setup.FaceUp(rules.Slot(i + 1)):
		case card.seenBy.has(seat):
			lowest = min(lowest, card.mean)
		default:
			blind, sum = blind+1, sum+card.mean
		}
	}
	if lowest < average || blind == 0 {
		return lowest, lowest
	}
	return average, sum / blind
}
