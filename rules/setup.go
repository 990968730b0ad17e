package rules

import "fmt"

// The limits of a game.
const (
	MinPlayers = 2
	MaxPlayers = 6
	MaxRounds  = 12
)

// Seat is a player's place at the table, counted clockwise from 1.
type Seat int

// Onlooker is no player. Its view and events hold only what everyone sees.
const Onlooker Seat = 0

// Slot is a card's place in a hand, counted from 1 on the left.
type Slot int

// Slots is the number of cards in a hand.
const Slots = 4

// Outer reports whether the slot is one of the two that its owner sees at the start.
func (s Slot) Outer() bool { return s == 1 || s == Slots }

// Place is one slot of one seat.
type Place struct {
	Seat Seat
	Slot Slot
}

// Hand is a seat's cards, left to right.
type Hand [Slots]Card

// Total adds up the hand.
func (h Hand) Total() int {
	total := 0
	for _, card := range h {
		total += card.Value()
	}
	return total
}

// Setup is what the players agree before a game.
type Setup struct {
	Players   int
	Dealer    Seat // of the first round
	Rounds    int  // 0 for the usual number
	OpenEdges bool // the outer cards lie face up all round
}

// Length is the number of rounds that will be played.
func (s Setup) Length() int {
	switch {
	case s.Rounds != 0:
		return s.Rounds
	case s.Players == 2:
		return 4
	}
	return s.Players
}

// Next is the seat to the left of seat.
func (s Setup) Next(seat Seat) Seat { return seat%Seat(s.Players) + 1 }

// FaceUp reports whether cards in the slot lie open all round.
func (s Setup) FaceUp(slot Slot) bool { return s.OpenEdges && slot.Outer() }

func (s Setup) check() error {
	switch {
	case s.Players < MinPlayers || s.Players > MaxPlayers:
		return fmt.Errorf("a game has %d to %d players, not %d", MinPlayers, MaxPlayers, s.Players)
	case s.Dealer < 1 || int(s.Dealer) > s.Players:
		return fmt.Errorf("the dealer must be a seat from 1 to %d, not %d", s.Players, s.Dealer)
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return roundsError(s.Rounds)
	}
	return nil
}

func roundsError(rounds int) error {
	return fmt.Errorf("a game has 1 to %d rounds, not %d", MaxRounds, rounds)
}
