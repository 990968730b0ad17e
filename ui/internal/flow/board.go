package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Shown is a card as the screen may show it. A face-down card does not hold its face.
type Shown struct {
	There bool
	Face  rules.Card
	Mark  tutor.Mark
}

// Board is the cards that lie still.
type Board struct {
	Hands          [rules.MaxPlayers][rules.Slots]Shown
	Discard, Under Shown
	Held           Shown
	Pile           int
	Turn, Knocker  rules.Seat
}

// lift takes the card from a spot.
func (b *Board) lift(spot Tap) (card Shown) {
	switch spot.On {
	case DrawPile:
		b.Pile--
		return Shown{There: true}
	case DiscardPile:
		card, b.Discard, b.Under = b.Discard, b.Under, Shown{}
	case HeldCard:
		card, b.Held = b.Held, Shown{}
	default:
		card, *b.at(spot.Place) = *b.at(spot.Place), Shown{}
	}
	return card
}

// faceAt is what the top card at a spot shows.
func (b *Board) faceAt(spot Tap) rules.Card {
	copied := *b
	return copied.lift(spot).Face
}

func (b *Board) land(spot Tap, card Shown) {
	switch spot.On {
	case DrawPile:
		b.Pile++
	case DiscardPile:
		b.discard(card.Face)
	case HeldCard:
		b.Held = card
	default:
		*b.at(spot.Place) = card
	}
}

func (b *Board) at(place rules.Place) *Shown { return &b.Hands[place.Seat-1][place.Slot-1] }

func (b *Board) discard(card rules.Card) {
	b.Discard, b.Under = Shown{There: true, Face: card}, b.Discard
}

// unmarked is the board with no mark that gives a number or a band away.
func (b Board) unmarked() Board {
	for i := range b.Hands {
		for j := range b.Hands[i] {
			mark := &b.Hands[i][j].Mark
			mark.Band, mark.Card = 0, rules.Unseen
		}
	}
	return b
}
