package beaver

import "beaver-gang/rules"

// option is a move and the chance of winning that it leaves. The zero option is no move at all.
// The judge also rates cards that it has yet to draw, so it cannot work from the list of legal moves.
type option struct {
	move   rules.Move
	rating float64
}

func (o *option) consider(move rules.Move, rating float64) {
	if rating > o.rating {
		*o = option{move, rating}
	}
}

// drawing rates a draw: the best that can be done with each card, times its chance.
func (j *judge) drawing() float64 {
	var used tally
	chances, once := &j.pile.chances, 0.0
	for card := rules.Number(0); card < rules.DrawTwice; card++ {
		used[card] = j.bestUse(card).rating
		once += chances[card] * max(used[card], j.discarding(card))
	}
	others := 1 - chances[rules.DrawTwice]
	if others == 0 {
		return j.discarding(rules.DrawTwice)
	}
	twice := 0.0 // the first card is used only if it beats a second
	for card := rules.Number(0); card < rules.DrawTwice; card++ {
		twice += chances[card] / others * max(used[card], once/others)
	}
	return once + chances[rules.DrawTwice]*twice
}

func (j *judge) discarding(card rules.Card) float64 {
	p := j.now
	p.top = certain[card]
	return j.rate(&p)
}

// bestUse finds the best thing to do with a drawn card, other than discarding it.
func (j *judge) bestUse(card rules.Card) option {
	switch card {
	case rules.Peek:
		return j.bestPeek()
	case rules.Swap:
		return j.bestSwap()
	default:
		return j.bestSlot(rules.Keep, card)
	}
}

// bestSlot finds where to put a number that is taken or kept. It never gives up a card that it expects to be lower.
func (j *judge) bestSlot(verb rules.Verb, card rules.Card) (best option) {
	if !card.IsNumber() {
		return best
	}
	placed := piece{certain[card], only(j.view.Seat)}
	if verb == rules.Take {
		placed.seenBy = everyone
	}
	for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
		move := rules.Move{Seat: j.view.Seat, Verb: verb, Slot: slot}
		if old := j.now.at(move.Place()); placed.mean < old.mean {
			p := j.now
			p.top, *p.at(move.Place()) = old.guess, placed
			best.consider(move, j.rate(&p))
		}
	}
	return best
}

func (j *judge) bestPeek() (best option) {
	me := j.view.Seat
	for i, unknown := range j.now.hands[me-1] {
		if unknown.seenBy.has(me) {
			continue
		}
		move := rules.Move{Seat: me, Verb: rules.UsePeek, Slot: rules.Slot(i + 1)}
		p, rating := j.now, 0.0
		p.top = certain[rules.Peek]
		for card, chance := range unknown.chances {
			if chance > 0 {
				*p.at(move.Place()) = piece{certain[card], unknown.seenBy | only(me)}
				rating += chance * j.rate(&p)
			}
		}
		best.consider(move, rating)
	}
	if best.rating > 0 { // knowing more cannot hurt, whatever the estimate says
		best.rating = max(best.rating, j.discarding(rules.Peek))
	}
	return best
}

func (j *judge) bestSwap() (best option) {
	setup, me := j.view.Setup, j.view.Seat
	for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
		for seat := setup.Next(me); seat != me; seat = setup.Next(seat) {
			for other := rules.Slot(1); other <= rules.Slots; other++ {
				if !setup.FaceUp(slot) && !setup.FaceUp(other) {
					move := rules.Move{Seat: me, Verb: rules.UseSwap, Slot: slot, Other: rules.Place{Seat: seat, Slot: other}}
					best.consider(move, j.swapping(move))
				}
			}
		}
	}
	return best
}

// swapping rates a swap, or gives 0 for one that is not expected to bring a lower card.
func (j *judge) swapping(move rules.Move) float64 {
	if j.now.at(move.Other).mean >= j.now.at(move.Place()).mean {
		return 0
	}
	p := j.now
	mine, theirs := p.at(move.Place()), p.at(move.Other)
	p.top, *mine, *theirs = certain[rules.Swap], *theirs, *mine
	return j.rate(&p)
}
