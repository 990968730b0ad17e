// Package position sets up a moment in a game of two, and asks the rules what can come of it.
package position

import (
	"iter"
	"slices"

	"beaver-gang/rules"
)

// The seats. The pupil moves first.
const (
	Pupil   rules.Seat = 1
	Partner rules.Seat = 2
)

// Position is a rigged deal and the moves made so far. The cards after Top may lie in any order.
type Position struct {
	OpenEdges bool
	Top       []rules.Card // the two hands, the discard, and each card that has been drawn
	Moves     []rules.Move
}

// Then returns the position after a move that draws no card.
func (p Position) Then(seat rules.Seat, verb rules.Verb, slot rules.Slot) Position {
	return p.after(rules.Move{Seat: seat, Verb: verb, Slot: slot})
}

// after is Then for a whole move.
func (p Position) after(move rules.Move) Position {
	p.Moves = append(slices.Clip(p.Moves), move)
	return p
}

// Draws returns the position after a seat has drawn this card.
func (p Position) Draws(seat rules.Seat, card rules.Card) Position {
	p.Top = append(slices.Clip(p.Top), card)
	return p.Then(seat, rules.Draw, 0)
}

// Possible reports whether one deck has all the cards.
func (p Position) Possible() bool {
	var left [rules.DrawTwice + 1]int
	for _, card := range rules.Deck() {
		left[card]++
	}
	for _, card := range p.Top {
		if left[card]--; left[card] < 0 {
			return false
		}
	}
	return true
}

// Game plays a Possible position from its deal. An illegal move is a fault in the caller.
func (p Position) Game() *rules.Game {
	rig := func(deck []rules.Card) { Rig(deck, p.Top) }
	game, err := rules.New(rules.Setup{Players: 2, Dealer: Partner, Rounds: 1, OpenEdges: p.OpenEdges}, rig)
	must(err)
	must(game.Deal())
	for _, move := range p.Moves {
		must(game.Play(move))
	}
	return game
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// Rig moves some cards to the top of a whole deck.
func Rig(deck, top []rules.Card) {
	for i, card := range top {
		at := i + slices.Index(deck[i:], card)
		deck[i], deck[at] = deck[at], deck[i]
	}
}

// legal lists the moves of the seat whose turn it is.
func (p Position) legal(seat rules.Seat) []rules.Move { return p.Game().View(seat).Legal }

// Turns yields every way for a seat to play its turn, if it would draw one of these cards.
// Draw Twice is not followed: it only leads to drawing another card, which is a turn of its own here.
func (p Position) Turns(seat rules.Seat, draws ...rules.Card) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for _, move := range p.legal(seat) {
			if move.Verb == rules.Take && !yield(p.after(move)) {
				return
			}
		}
		for _, card := range draws {
			holding := p.Draws(seat, card)
			if !holding.Possible() {
				continue
			}
			for _, move := range holding.legal(seat) {
				if move.Verb != rules.UseTwice && !yield(holding.after(move)) {
					return
				}
			}
		}
	}
}

// WonBy reports whether the round is over, and the seat has won it alone.
func (p Position) WonBy(seat rules.Seat) bool {
	return slices.Equal(p.Game().View(seat).Sheet.Winners, []rules.Seat{seat})
}
