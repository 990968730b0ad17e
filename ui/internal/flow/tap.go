package flow

import "beaver-gang/rules"

// Thing is a kind of thing to tap.
type Thing uint8

// The things.
const (
	Nothing Thing = iota
	DrawPile
	DiscardPile
	HeldCard
	HandCard  // at Place
	WholeHand // of Place.Seat
	KnockButton
	Onward
	CoachButton
	HintButton
	AwayPlace // where a drawn card is thrown away
	Reply     // Card, or Unseen for "I don't know"
)

// Tap is one thing to tap. The first four kinds are also the spots where a card can lie.
type Tap struct {
	On    Thing
	Place rules.Place
	Card  rules.Card
}

func cardAt(place rules.Place) Tap { return Tap{On: HandCard, Place: place} }

var pile, discards, heldCard, away = Tap{On: DrawPile}, Tap{On: DiscardPile}, Tap{On: HeldCard}, Tap{On: AwayPlace}
