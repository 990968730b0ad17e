package beaver

import (
	"math"

	"beaver-gang/rules"
)

// race is how the whole game stands, apart from the hands on the table.
type race struct {
	rival    [rules.MaxPlayers]float64 // how much each other seat matters; adds up to 1
	lead     float64                   // the rivals' total on the score sheet, less the beaver's
	variance float64                   // that the rounds to come will add to the lead
}

// readSheet finds the rivals: the seats most likely to end with the least.
func readSheet(view rules.View, now *position) race {
	setup, me, totals := view.Setup, view.Seat, view.Sheet.Totals
	r := race{variance: float64(setup.Length()-view.Round) * roundVariance}
	// A seat matters less the more points it trails by, measured against the luck
	// that is still to come: the later rounds, and about half of this one.
	luck := math.Sqrt(r.variance+roundVariance/2) / 2
	sum := 0.0
	for seat := setup.Next(me); seat != me; seat = setup.Next(seat) {
		hand, _ := now.total(seat)
		r.rival[seat-1] = math.Exp(-(float64(totals[seat-1]) + hand) / luck)
		sum += r.rival[seat-1]
	}
	for seat := setup.Next(me); seat != me; seat = setup.Next(seat) {
		rival := r.rival[seat-1] / sum
		r.rival[seat-1] = rival
		// The logarithm makes this a soft minimum: the best of several close rivals ends below their mean.
		r.lead += rival * (float64(totals[seat-1]-totals[me-1]) + luck*math.Log(rival))
	}
	return r
}
