// Package rules is the game of Beaver Gang: its cards, moves and records.
//
// A Game keeps its secrets. All that leaves it is one seat's View and one
// seat's Events, in which a card that the seat has not seen is the zero Card.
package rules

import (
	"slices"
	"strconv"
)

// Card is a number from 0 to 9 or a special. Its values are stored, so they never change.
type Card uint8

// The cards that are not numbers.
const (
	Unseen    Card = 0
	Swap      Card = 11
	Peek      Card = 12
	DrawTwice Card = 13
)

// Number returns the card worth n, from 0 to 9.
func Number(n int) Card { return Card(n + 1) }

// IsNumber reports whether the card has a value.
func (c Card) IsNumber() bool { return c > Unseen && c < Swap }

// IsSpecial reports whether the card is a Swap, a Peek or a Draw Twice.
func (c Card) IsSpecial() bool { return c >= Swap && c <= DrawTwice }

// Value is what a number is worth. Any other card gives 0.
func (c Card) Value() int {
	if !c.IsNumber() {
		return 0
	}
	return int(c) - 1
}

// String writes the card as a record does, and an unseen one as "?".
func (c Card) String() string {
	switch {
	case c.IsNumber():
		return strconv.Itoa(c.Value())
	case c.IsSpecial():
		return string("SPD"[c-Swap])
	}
	return "?"
}

// Deck returns all 66 cards, in order.
func Deck() []Card {
	deck := make([]Card, 0, 66)
	add := func(card Card, copies int) { deck = append(deck, slices.Repeat([]Card{card}, copies)...) }
	for n := range 9 {
		add(Number(n), 4)
	}
	add(Number(9), 9)
	add(Swap, 9)
	add(Peek, 7)
	add(DrawTwice, 5)
	return deck
}
