package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// legal is the one list of what may be played now.
func (g *Game) legal() []Move {
	r := &g.round
	only := func(verb Verb) Move { return Move{Seat: r.turn, Verb: verb} }
	switch g.phase {
	case Choosing:
		moves := []Move{only(Draw)}
		if r.top().IsNumber() {
			moves = append(moves, g.intoEachSlot(Take)...)
		}
		return moves
	case Holding:
		return append([]Move{only(Discard)}, g.usesOfHeld()...)
	case Ending:
		return []Move{only(Knock), only(Pass)}
	default:
		return nil
	}
}

func (g *Game) intoEachSlot(verb Verb) []Move {
	moves := make([]Move, Slots)
	for i := range moves {
		moves[i] = Move{Seat: g.round.turn, Verb: verb, Slot: Slot(i + 1)}
	}
	return moves
}

func (g *Game) usesOfHeld() []Move {
	open := func(m Move) bool { return g.setup.FaceUp(m.Slot) }
	switch g.round.inPaw {
	case DrawTwice:
		return []Move{{Seat: g.round.turn, Verb: UseTwice}}
	case Peek:
		return slices.DeleteFunc(g.intoEachSlot(UsePeek), open)
	case Swap:
		var moves []Move
		own := slices.DeleteFunc(g.intoEachSlot(UseSwap), open)
		for _, move := range own {
			for seat := g.setup.Next(move.Seat); seat != move.Seat; seat = g.setup.Next(seat) {
				for _, theirs := range own {
					move.Other = Place{seat, theirs.Slot}
					moves = append(moves, move)
				}
			}
		}
		return moves
	default:
		return g.intoEachSlot(Keep)
	}
}

// checkMove words why a move is not on the list. It never names a hidden card.
func (g *Game) checkMove(move Move) error {
	legal := g.legal()
	switch {
	case slices.Contains(legal, move):
		return nil
	case g.phase == Over:
		return errOver
	case g.phase == Dealing:
		return errors.New("the round has not been dealt")
	case move.Seat != g.round.turn:
		return fmt.Errorf("wrong seat: seat %d is to move, not seat %d", g.round.turn, move.Seat)
	case g.phase == Choosing && move.Verb == Take && !g.round.top().IsNumber():
		return fmt.Errorf("illegal move %q: a special cannot be taken from the discard pile", move)
	case g.phase == Holding:
		return fmt.Errorf("illegal move %q: it cannot be made with the drawn card", move)
	}
	var choices []string
	for _, m := range legal {
		choices = append(choices, m.String())
	}
	return fmt.Errorf("illegal move %q: the choices are %s", move, strings.Join(choices, ", "))
}
