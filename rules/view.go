package rules

import "slices"

// View is what one seat sees on the table now. What it once saw is in its Events.
type View struct {
	Seat     Seat
	Setup    Setup
	Phase    Phase
	Round    int    // from 1; 0 before the first deal
	Turn     Seat   // who is to move, or 0
	Turns    int    // finished in this round, by all seats
	Knocker  Seat   // or 0
	Hands    []Hand // the cards that lie face up; seat 1 comes first
	Pile     int    // cards left to draw
	Discards []Card // top last
	Held     Card   // the drawn card, if this seat drew it
	Spare    bool   // discarding the drawn card draws a second one
	Legal    []Move // empty unless this seat is to move
	Sheet    Sheet
}

// Discard is the top card of the discard pile.
func (v View) Discard() Card {
	if len(v.Discards) == 0 {
		return Unseen
	}
	return v.Discards[len(v.Discards)-1]
}

// View returns what the seat sees. It shares nothing with the game.
func (g *Game) View(seat Seat) View {
	r := &g.round
	view := View{
		Seat: seat, Setup: g.setup, Phase: g.phase,
		Round: r.number, Turn: r.turn, Turns: r.turns, Knocker: r.knocker,
		Hands: make([]Hand, g.setup.Players), Pile: len(r.pile), Discards: slices.Clone(r.discards),
		Spare: r.mayDrawAgain, Sheet: g.sheet(),
	}
	revealed := g.phase == Dealing || g.phase == Over
	for i, hand := range r.hands {
		for j, card := range hand {
			if revealed || g.setup.FaceUp(Slot(j+1)) {
				view.Hands[i][j] = card
			}
		}
	}
	if seat == r.turn {
		view.Held, view.Legal = r.inPaw, g.legal()
	}
	return view
}
