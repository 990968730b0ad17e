package tutor

import (
	"math/rand/v2"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/beaver"
)

// Memory is what one seat could know by now: only what it was shown.
type Memory struct{ seen beaver.Seen }

// NewMemory returns the memory of a seat that has witnessed nothing.
func NewMemory() *Memory { return &Memory{} }

// Witness follows the cards through the next of the seat's events. A deal clears them all.
func (m *Memory) Witness(event rules.Event) { m.seen.Witness(event) }

// Card is the card that lies at the place, or Unseen if the seat has not seen it.
func (m *Memory) Card(place rules.Place) rules.Card { return m.seen.Card(place) }

// Band is a rough size for a card.
type Band uint8

// The bands.
const (
	NoBand Band = iota // an unseen card
	Low                // 0 to 3
	Middle             // 4 to 6
	High               // 7 to 9
	SpecialBand
)

// BandOf returns the card's band.
func BandOf(card rules.Card) Band {
	switch {
	case card.IsSpecial():
		return SpecialBand
	case !card.IsNumber():
		return NoBand
	case card.Value() <= 3:
		return Low
	case card.Value() <= 6:
		return Middle
	}
	return High
}

// Mark is the hint on a face-down card. It holds no more than it may show.
type Mark struct {
	Seen bool       // from rung 1
	Band Band       // from rung 2
	Card rules.Card // at rung 3
}

// Mark returns the hint for a place. A card that the seat has not seen has none.
func (m *Memory) Mark(place rules.Place, rung Rung) Mark {
	switch card := m.Card(place); {
	case card == rules.Unseen || rung == 0:
		return Mark{}
	case rung == 1:
		return Mark{Seen: true}
	case rung == 2:
		return Mark{Seen: true, Band: BandOf(card)}
	default:
		return Mark{Seen: true, Band: BandOf(card), Card: card}
	}
}

// RepliesFor offers a few numbers in a row to choose from, the true one anywhere among them.
// Being neighbours, they cannot be told apart by remembering only "small" or "big".
func RepliesFor(number rules.Card, random *rand.Rand) []rules.Card {
	const few, highest = 4, 9
	earliest, latest := max(number.Value()-few+1, 0), min(number.Value(), highest-few+1)
	first, replies := earliest+random.IntN(latest-earliest+1), make([]rules.Card, few)
	for i := range replies {
		replies[i] = rules.Number(first + i)
	}
	return replies
}

// A right recall is a step towards less help and a wrong one is two steps back,
// so help settles where a child is right about two times in three.
const (
	stepsToARung = 4
	stepsBack    = 2
)

// MemoryRung is the help that a child's recalls, oldest first, call for.
// From a fresh rung, four right take it away, and two wrong bring back the one above.
func MemoryRung(recalls []Recall, g Guidance) Rung {
	rung, steps := TopRung, 0
	for _, recall := range recalls {
		if recall.Right() {
			steps++
		} else {
			steps -= stepsBack
		}
		switch {
		case steps >= stepsToARung && rung > 0:
			rung, steps = rung-1, 0
		case steps <= -stepsToARung && rung < TopRung:
			rung, steps = rung+1, 0
		case rung == 0:
			steps = min(steps, 0)
		case rung == TopRung:
			steps = max(steps, 0)
		}
	}
	return g.Memory.or(rung)
}
