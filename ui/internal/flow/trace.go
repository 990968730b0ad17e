package flow

import "beaver-gang/rules"

// Deed is what a beaver did with its turn.
type Deed uint8

// The deeds.
const (
	NoDeed Deed = iota
	ThrewAway
	PutIn   // a new card, at Own
	Peeked  // at Own
	Swapped // Own with Other
)

// Trace is the mark that a beaver's move leaves on the table, for a child who looked away.
type Trace struct {
	Deed       Deed
	Own, Other rules.Place
}

// Traces has seat 1 first. They stay until a person has moved.
type Traces [rules.MaxPlayers]Trace

// trace notes an event, once it has been shown.
func (a *animator) trace(event rules.Event) {
	switch e := event.(type) {
	case rules.Dealt, rules.Revealed:
		a.traces = Traces{}
	case rules.Discarded:
		if e.Used {
			a.leave(e.Seat, Trace{Own: rules.Place{Seat: e.Seat}}) // its deed is still to come
		} else {
			a.leave(e.Seat, Trace{Deed: ThrewAway})
		}
	case rules.Replaced:
		a.leave(e.Place.Seat, Trace{Deed: PutIn, Own: e.Place})
	case rules.Swapped:
		a.leave(e.A.Seat, Trace{Deed: Swapped, Own: e.A, Other: e.B})
	case rules.Looked:
		if a.traces[e.Place.Seat-1].Own.Seat != 0 { // or it is a look after the deal
			a.leave(e.Place.Seat, Trace{Deed: Peeked, Own: e.Place})
		}
	}
}

func (a *animator) leave(mover rules.Seat, trace Trace) {
	if a.isBeaver(mover) {
		a.traces[mover-1] = trace
	} else {
		a.traces = Traces{}
	}
}

// catchUp brings back the moods and traces of a game that is resumed.
func (a *animator) catchUp(events []rules.Event) {
	for _, event := range events {
		a.react(event)
		a.trace(event)
	}
}
