package rules

// Event is something that happened, as one seat witnessed it.
type Event interface {
	// seenBy blanks every card that the seat did not see.
	seenBy(seat Seat, setup Setup) Event
}

// Dealt opens a round. Rounds count from 1.
type Dealt struct {
	Round   int
	Dealer  Seat
	Discard Card
}

// Looked is a seat seeing its own card: an outer one after the deal, or by a Peek.
type Looked struct {
	Place Place
	Card  Card
}

// Drew is a seat taking the top card of the draw pile into its paw.
type Drew struct {
	Seat Seat
	Card Card
}

// Discarded is a drawn card landing on the discard pile. Used says that it was a special and acts.
type Discarded struct {
	Seat Seat
	Card Card
	Used bool
}

// Replaced is a card entering a hand while the old one lands on the discard pile.
type Replaced struct {
	Place    Place
	Old, New Card
	Taken    bool // New came from the discard pile, and was not drawn
}

// Swapped is two cards changing places unseen. A is the mover's.
type Swapped struct{ A, B Place }

// Knocked gives every other seat one last turn.
type Knocked struct{ Seat Seat }

// Passed is a seat choosing not to knock.
type Passed struct{ Seat Seat }

// Reshuffled is all discards but the top one becoming the draw pile.
type Reshuffled struct{ Cards int }

// Revealed is every hand being turned up, specials and all. Seat 1 comes first.
type Revealed struct{ Hands []Hand }

// Redrawn is a revealed special being discarded for the top card, which may be a special again.
type Redrawn struct {
	Place    Place
	Old, New Card
}

// Scored closes a round with the hands as they count.
type Scored struct{ Hands []Hand }

func (e Looked) seenBy(seat Seat, setup Setup) Event {
	if seat != e.Place.Seat && !setup.FaceUp(e.Place.Slot) {
		e.Card = Unseen
	}
	return e
}

func (e Drew) seenBy(seat Seat, _ Setup) Event {
	if seat != e.Seat {
		e.Card = Unseen
	}
	return e
}

func (e Replaced) seenBy(seat Seat, setup Setup) Event {
	if seat != e.Place.Seat && !e.Taken && !setup.FaceUp(e.Place.Slot) {
		e.New = Unseen
	}
	return e
}

func (e Revealed) seenBy(Seat, Setup) Event   { return Revealed{append([]Hand(nil), e.Hands...)} }
func (e Scored) seenBy(Seat, Setup) Event     { return Scored{append([]Hand(nil), e.Hands...)} }
func (e Dealt) seenBy(Seat, Setup) Event      { return e }
func (e Discarded) seenBy(Seat, Setup) Event  { return e }
func (e Swapped) seenBy(Seat, Setup) Event    { return e }
func (e Knocked) seenBy(Seat, Setup) Event    { return e }
func (e Passed) seenBy(Seat, Setup) Event     { return e }
func (e Reshuffled) seenBy(Seat, Setup) Event { return e }
func (e Redrawn) seenBy(Seat, Setup) Event    { return e }

// Events returns what the seat has witnessed, leaving out the first skip events.
// Every seat witnesses the same number of them.
func (g *Game) Events(seat Seat, skip int) []Event {
	fresh := g.events[min(max(skip, 0), len(g.events)):]
	seen := make([]Event, len(fresh))
	for i, event := range fresh {
		seen[i] = event.seenBy(seat, g.setup)
	}
	return seen
}

func (g *Game) tell(event Event) { g.events = append(g.events, event) }
