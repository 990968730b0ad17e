package rules

import "fmt"

// Verb is a kind of move, spelt as in a record.
type Verb string

// The verbs. UsePeek, UseSwap and UseTwice use the special that was just drawn.
const (
	Take     Verb = "take"
	Draw     Verb = "draw"
	Keep     Verb = "keep"
	Discard  Verb = "discard"
	UsePeek  Verb = "peek"
	UseSwap  Verb = "swap"
	UseTwice Verb = "twice"
	Knock    Verb = "knock"
	Pass     Verb = "pass"
)

// Move is one decision of one seat. Fields that its verb does not need are zero.
type Move struct {
	Seat  Seat
	Verb  Verb
	Slot  Slot  // the seat's own card
	Other Place // the other card of a swap
}

// Place is the mover's own card that the move touches.
func (m Move) Place() Place { return Place{m.Seat, m.Slot} }

// String writes the move as a line of a record.
func (m Move) String() string {
	switch {
	case m.Verb == UseSwap:
		return fmt.Sprintf("%d %s %d %d %d", m.Seat, m.Verb, m.Slot, m.Other.Seat, m.Other.Slot)
	case m.Slot != 0:
		return fmt.Sprintf("%d %s %d", m.Seat, m.Verb, m.Slot)
	}
	return fmt.Sprintf("%d %s", m.Seat, m.Verb)
}
