// Package beaver holds the computer's players. Each learns from its seat's
// events alone, and choosing changes nothing in it, so a player that is fed
// the same events again plays on as if it had never stopped.
package beaver

import "beaver-gang/rules"

// Seen is the cards that one seat has witnessed, where they lie now.
type Seen [rules.MaxPlayers]rules.Hand

// Witness follows the cards through one event.
func (s *Seen) Witness(event rules.Event) {
	switch e := event.(type) {
	case rules.Dealt:
		*s = Seen{}
	case rules.Looked:
		if e.Card != rules.Unseen { // another seat's look takes nothing from this one
			*s.at(e.Place) = e.Card
		}
	case rules.Replaced:
		*s.at(e.Place) = e.New
	case rules.Swapped:
		a, b := s.at(e.A), s.at(e.B)
		*a, *b = *b, *a
	case rules.Revealed:
		copy(s[:], e.Hands)
	case rules.Redrawn:
		*s.at(e.Place) = e.New
	}
}

// Card is the card at a place, or Unseen. A place off the table is unseen too.
func (s *Seen) Card(place rules.Place) rules.Card {
	if place.Seat < 1 || place.Seat > rules.MaxPlayers || place.Slot < 1 || place.Slot > rules.Slots {
		return rules.Unseen
	}
	return *s.at(place)
}

func (s *Seen) at(place rules.Place) *rules.Card { return &s[place.Seat-1][place.Slot-1] }

// average is the mean of the deck's numbers.
const average = 5

// Worth is a number's face. An unseen card or a special will score the average.
func Worth(card rules.Card) int {
	if card.IsNumber() {
		return card.Value()
	}
	return average
}

// total is the worth of a seat's four cards.
func (s *Seen) total(seat rules.Seat) int {
	total := 0
	for _, card := range s[seat-1] {
		total += Worth(card)
	}
	return total
}
