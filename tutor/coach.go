package tutor

import (
	"beaver-gang/rules"
	"beaver-gang/tutor/internal/beaver"
)

// Suggestion is a move and the reason for it.
// In the reason, "mine" is the number that is given up and "offer" the one to be had.
type Suggestion struct {
	Move  rules.Move
	Why   Sentence
	About rules.Place // the card in a hand that the reason speaks of, if any
}

// Suggest chooses a move from what the seat has seen. It is zero unless the seat is to move.
func Suggest(view rules.View, m *Memory) Suggestion {
	c := coach{view, &m.seen}
	switch {
	case len(view.Legal) == 0:
		return Suggestion{}
	case view.Phase == rules.Choosing:
		return c.takeOrDraw()
	case view.Phase == rules.Ending:
		return c.knockOrPass()
	case view.Held == rules.DrawTwice:
		return c.plain(rules.UseTwice, Say("coach.twice"))
	case view.Held == rules.Peek:
		return c.peek()
	case view.Held == rules.Swap:
		return c.swap()
	}
	return c.keepOrDiscard()
}

// coach keeps to moves whose reason fits in a breath, even where counting cards would do better.
type coach struct {
	view rules.View
	seen *beaver.Seen
}

func (c coach) plain(verb rules.Verb, why Sentence) Suggestion {
	return Suggestion{Move: beaver.Plain(c.view, verb), Why: why}
}

func (c coach) lastTurn() bool { return c.view.Knocker != 0 }

// stepsToAPoint leaves room between two worths to order a number, an unseen card and a special.
const stepsToAPoint = 3

// burden orders the seat's cards by how glad it would be to lose them.
// A card of no sure worth goes before a 5, since the new card will be a known one.
func (c coach) burden(place rules.Place) int {
	card := c.seen.Card(place)
	burden := stepsToAPoint * beaver.Worth(card)
	switch {
	case card.IsSpecial():
		return burden + 2
	case card == rules.Unseen:
		return burden + 1
	}
	return burden
}

func (c coach) worst() (rules.Place, rules.Card) {
	worst := rules.Place{Seat: c.view.Seat, Slot: 1}
	for place := worst; place.Slot <= rules.Slots; place.Slot++ {
		if c.burden(place) > c.burden(worst) {
			worst = place
		}
	}
	return worst, c.seen.Card(worst)
}

// beatsADraw reports whether a sure number is better than trying for another:
// it must about halve the worst card.
func beatsADraw(offer, worst rules.Card) bool {
	return offer.Value() < beaver.Worth(worst) && 2*offer.Value() <= beaver.Worth(worst)+1
}

// trade words putting a number in place of a known number, a special or an unseen card.
type trade struct{ forNumber, forSpecial, forUnseen Phrase }

func (c coach) replace(verb rules.Verb, offer rules.Card, words trade) Suggestion {
	place, worst := c.worst()
	why := Say(words.forUnseen).With("mine", worst.Value()).With("offer", offer.Value())
	switch {
	case worst.IsNumber():
		why.Phrase = words.forNumber
	case worst.IsSpecial():
		why.Phrase = words.forSpecial
	}
	return Suggestion{rules.Move{Seat: place.Seat, Verb: verb, Slot: place.Slot}, why, place}
}

func (c coach) takeOrDraw() Suggestion {
	offer := c.view.Discard()
	_, worst := c.worst()
	why := Say("coach.draw-for-smaller").With("offer", offer.Value())
	switch {
	case offer.IsSpecial():
		why.Phrase = "coach.draw-past-special"
	case beatsADraw(offer, worst):
		return c.replace(rules.Take, offer, trade{"coach.take-smaller", "coach.take-for-special", "coach.take-for-unseen"})
	case BandOf(offer) == High:
		why.Phrase = "coach.draw-past-big"
	case c.noneBigger(offer):
		why.Phrase = "coach.draw-none-bigger"
	}
	return c.plain(rules.Draw, why)
}

func (c coach) keepOrDiscard() Suggestion {
	offer := c.view.Held
	_, worst := c.worst()
	why := Say("coach.discard-not-small").With("offer", offer.Value())
	switch {
	case c.view.Spare && !beatsADraw(offer, worst):
		why.Phrase = "coach.discard-for-second"
	case offer.Value() < beaver.Worth(worst):
		return c.replace(rules.Keep, offer, trade{"coach.keep-smaller", "coach.keep-for-special", "coach.keep-for-unseen"})
	case BandOf(offer) == High:
		why.Phrase = "coach.discard-big"
	case c.noneBigger(offer):
		why.Phrase = "coach.discard-none-bigger"
	}
	return c.plain(rules.Discard, why)
}

// sure returns the seat's cards that it knows to be numbers.
func (c coach) sure() (count, total int) {
	for _, card := range c.seen[c.view.Seat-1] {
		if card.IsNumber() {
			count, total = count+1, total+card.Value()
		}
	}
	return count, total
}

func (c coach) noneBigger(offer rules.Card) bool {
	count, _ := c.sure()
	_, worst := c.worst()
	return count == rules.Slots && worst.Value() <= offer.Value()
}

// When the coach says to knock.
const (
	smallHand  = 10 // the total that coach.knock-ten-or-less names
	smallThree = 3  // three cards that total no more are each small, and leave room for a 7 in the fourth
	longRound  = 10 // the turn on which it stops waiting for better cards
)

func (c coach) knockOrPass() Suggestion {
	count, total := c.sure()
	place, worst := c.worst()
	why := Say("coach.pass-unseen").With("mine", worst.Value())
	switch {
	case BandOf(worst) == Low:
		return c.plain(rules.Knock, Say("coach.knock-all-small"))
	case count == rules.Slots && total <= smallHand:
		// The total itself is left for the child to add.
		return c.plain(rules.Knock, Say("coach.knock-ten-or-less"))
	case count == rules.Slots-1 && total <= smallThree:
		return c.plain(rules.Knock, Say("coach.knock-three-small"))
	case beaver.TurnsEach(c.view) >= longRound:
		return c.plain(rules.Knock, Say("coach.knock-long-round"))
	case worst.IsNumber():
		why.Phrase = "coach.pass-number"
	case worst.IsSpecial():
		why.Phrase = "coach.pass-special"
	}
	return Suggestion{beaver.Plain(c.view, rules.Pass), why, place}
}
