package beaver

import "beaver-gang/rules"

// What playing on is worth, against knocking now. The three figures come from how simulated
// rounds against Steady ended. None is delicate, but measure any change in the arena.
const (
	ownTurns   = 1.3 // the beaver gains about this many turns' chances on each of its cards
	theirTurns = 0.5 // the others gain this much of a turn, beyond the last one that a knock leaves them
	initiative = 0.7 // the points that it costs to let another seat choose when the round ends
)

// Variances of the lead, in squared points. They make the beaver careful when ahead and bold when behind.
const (
	turnVariance   = 4.0  // from another seat's last turn
	playOnVariance = 5.0  // from the turns that follow a pass
	roundVariance  = 45.0 // from each round still to be dealt
	tieVariance    = 1.0  // keeps a sure lead of none from dividing by zero
)

// judge rates positions for one decision.
type judge struct {
	view rules.View
	now  position
	pile pile
	race race
}

func newJudge(view rules.View, b *belief) *judge {
	j := &judge{view: view}
	j.now, j.pile = b.picture(view)
	j.race = readSheet(view, &j.now)
	return j
}

// rate is the beaver's chance of winning the game, if its turn ends in this position.
func (j *judge) rate(p *position) float64 {
	stopping, playingOn := j.prospects(p)
	switch {
	case j.view.Knocker != 0:
		return stopping
	case j.view.Turns+1 < j.view.Setup.Players: // too early to knock
		return playingOn
	}
	return max(stopping, playingOn)
}

// prospects are the chances of winning if the beaver has no more turns, and if the round goes on.
func (j *judge) prospects(p *position) (stopping, playingOn float64) {
	setup, me := j.view.Setup, j.view.Seat
	own, variance := p.total(me)
	lead := j.race.lead - own
	variance += j.race.variance + tieVariance
	hope := ownTurns*j.room(p) - initiative
	top, moves := p.top, true
	for seat := setup.Next(me); seat != me; seat = setup.Next(seat) {
		rival := j.race.rival[seat-1]
		theirs, doubt := p.total(seat)
		lead, variance = lead+rival*theirs, variance+rival*doubt
		if moves = moves && seat != j.view.Knocker; !moves {
			continue
		}
		next := j.nextTurn(p, seat, top)
		// A Swap hurts twice: the rival gains, and the beaver may be the one that loses.
		swing := next.swapped * (rival + 1/float64(setup.Players-1))
		lead -= rival*(next.drawn+next.taken) + swing
		hope -= theirTurns * (rival*next.drawn + swing)
		variance += rival * turnVariance
		top = certain[rules.Unseen] // the beaver's discard is covered by then
	}
	return chancePositive(lead, variance), chancePositive(lead+hope, variance+playOnVariance)
}

// room is what the beaver's lead stands to gain from a turn spent on each of its cards, and from a Swap.
func (j *judge) room(p *position) float64 {
	setup, me := j.view.Setup, j.view.Seat
	var drawn, worst, swapped float64
	for i, card := range p.hands[me-1] {
		drawn += j.pile.gainOn(card.mean)
		if !setup.FaceUp(rules.Slot(i + 1)) {
			worst = max(worst, card.mean)
		}
	}
	for seat := setup.Next(me); seat != me; seat = setup.Next(seat) {
		for i, card := range p.hands[seat-1] {
			if !setup.FaceUp(rules.Slot(i + 1)) {
				swapped = max(swapped, (worst-card.mean)*(1+j.race.rival[seat-1]))
			}
		}
	}
	return drawn + j.pile.swap*swapped
}
