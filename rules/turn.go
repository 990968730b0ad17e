package rules

// Play makes a legal move. Any other is refused and changes nothing.
func (g *Game) Play(move Move) error {
	if err := g.checkMove(move); err != nil {
		return err
	}
	g.lines = append(g.lines, line{move: move})
	r := &g.round
	switch move.Verb {
	case Take:
		taken := r.top()
		r.discards = r.discards[:len(r.discards)-1]
		g.replace(move.Place(), taken, true)
	case Keep:
		g.replace(move.Place(), r.inPaw, false)
	case Draw:
		g.drawToPaw(false)
	case UseTwice:
		g.discardHeld(true)
		g.drawToPaw(true)
	case Discard:
		g.discardHeld(false)
		if r.mayDrawAgain {
			g.drawToPaw(false)
		} else {
			g.endTurn()
		}
	case UsePeek:
		g.discardHeld(true)
		g.tell(Looked{move.Place(), *r.at(move.Place())})
		g.endTurn()
	case UseSwap:
		g.discardHeld(true)
		mine, theirs := r.at(move.Place()), r.at(move.Other)
		*mine, *theirs = *theirs, *mine
		g.tell(Swapped{move.Place(), move.Other})
		g.endTurn()
	case Knock:
		r.knocker = move.Seat
		g.tell(Knocked{move.Seat})
		g.nextTurn()
	case Pass:
		g.tell(Passed{move.Seat})
		g.nextTurn()
	}
	return nil
}

func (g *Game) drawToPaw(mayDrawAgain bool) {
	r := &g.round
	r.inPaw, r.mayDrawAgain, g.phase = g.drawCard(), mayDrawAgain, Holding
	g.tell(Drew{r.turn, r.inPaw})
}

func (g *Game) discardHeld(used bool) {
	r := &g.round
	r.discards = append(r.discards, r.inPaw)
	g.tell(Discarded{r.turn, r.inPaw, used})
	r.inPaw = Unseen
}

func (g *Game) replace(place Place, card Card, taken bool) {
	r := &g.round
	old := *r.at(place)
	*r.at(place) = card
	r.discards = append(r.discards, old)
	g.tell(Replaced{Place: place, Old: old, New: card, Taken: taken})
	g.endTurn()
}

func (g *Game) endTurn() {
	r := &g.round
	r.inPaw, r.mayDrawAgain = Unseen, false
	r.turns++
	if r.knocker == 0 && r.turns >= g.setup.Players {
		g.phase = Ending
		return
	}
	g.nextTurn()
}

func (g *Game) nextTurn() {
	r := &g.round
	r.turn, g.phase = g.setup.Next(r.turn), Choosing
	if r.turn == r.knocker {
		g.score()
	}
}
