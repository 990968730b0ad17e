package rules

import "slices"

// score turns up the hands and replaces their specials, the knocker's first.
func (g *Game) score() {
	r := &g.round
	g.tell(Revealed{slices.Clone(r.hands)})
	seat := r.knocker
	for range r.hands {
		for slot := Slot(1); slot <= Slots; slot++ {
			g.redrawSpecial(Place{seat, slot})
		}
		seat = g.setup.Next(seat)
	}
	g.tell(Scored{r.hands})
	g.scored = append(g.scored, r.hands)
	r.turn, g.phase = 0, Dealing
	if r.number == g.setup.Length() {
		g.phase = Over
	}
}

func (g *Game) redrawSpecial(place Place) {
	r := &g.round
	for card := r.at(place); card.IsSpecial(); {
		old := *card
		r.discards = append(r.discards, old)
		*card = g.drawCard()
		g.tell(Redrawn{place, old, *card})
	}
}

// Sheet is the score sheet. Its lists of hands and totals start with seat 1.
type Sheet struct {
	Rounds  [][]Hand // as scored, after specials were replaced
	Totals  []int
	Winners []Seat // none until the game is over
}

func (g *Game) sheet() Sheet {
	sheet := Sheet{Totals: make([]int, g.setup.Players)}
	for _, hands := range g.scored {
		sheet.Rounds = append(sheet.Rounds, slices.Clone(hands))
		for i, hand := range hands {
			sheet.Totals[i] += hand.Total()
		}
	}
	if g.phase == Over {
		least := slices.Min(sheet.Totals)
		for i, total := range sheet.Totals {
			if total == least {
				sheet.Winners = append(sheet.Winners, Seat(i+1))
			}
		}
	}
	return sheet
}
