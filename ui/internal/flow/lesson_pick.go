package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// The steps in which no move is made: looking, comparing and adding.

// outerCards is the two places of a seat that are looked at first.
func outerCards(s rules.Seat) (left, right rules.Place) {
	return rules.Place{Seat: s, Slot: 1}, rules.Place{Seat: s, Slot: rules.Slots}
}

// glimpse shows the pupil's outer cards without a tap, and then the marks that stand for them.
func (l *lesson) glimpse(r *round, step tutor.Step) {
	left, right := outerCards(tutor.Pupil)
	b, memory := r.board(), r.frontChild().memory
	first, second := memory.Card(left), memory.Card(right)
	say := Line{Sentence: tutor.Say(step.Say).With("first", first.Value()).With("second", second.Value())}
	turn := func(first, second rules.Card) {
		b = r.show.fly(b, beat{line: say, sound: cue.Flip, lasts: aSlide},
			trip{cardAt(left), cardAt(left), first}, trip{cardAt(right), cardAt(right), second})
	}
	b.at(left).Mark, b.at(right).Mark = tutor.Mark{}, tutor.Mark{}
	turn(first, second)
	r.show.pause(b, say, aTalk)
	turn(rules.Unseen, rules.Unseen)
	if step.Then != "" {
		r.show.pause(r.board(), line(step.Then), aTalk)
	}
	l.nextStep(r)
}

func compared(phrase tutor.Phrase, small, big rules.Card) Line {
	return Line{Sentence: tutor.Say(phrase).With("small", small.Value()).With("big", big.Value())}
}

// promptLowerCard asks for the lower of two cards. One that lies face down is turned up when picked, right or wrong.
func (l *lesson) promptLowerCard(r *round, step tutor.Step) prompt {
	memory := r.frontChild().memory
	lower, higher := outerCards(step.Seat)
	if memory.Card(lower).Value() > memory.Card(higher).Value() {
		lower, higher = higher, lower
	}
	small, big := memory.Card(lower), memory.Card(higher)
	turnUp := func(place rules.Place) Board {
		b := r.board()
		if b.at(place).Face == rules.Unseen {
			return r.show.flip(b, cardAt(place), memory.Card(place))
		}
		return b
	}
	p := prompt{line: line(step.Say), paw: cardAt(lower)}
	if step.Seat == tutor.Partner {
		p.line.Seat = tutor.Partner // to tell it from the guide, who is a beaver too
	}
	p.offer(cardAt(higher), false, func() {
		l.slip(r)
		before, b := r.board(), turnUp(higher)
		r.show.queue(beat{board: b, line: compared("lesson.why-more", small, big), sound: cue.TryAgain, lasts: aTalk})
		if b != before {
			r.show.flip(b, cardAt(higher), rules.Unseen)
		}
	})
	p.offer(cardAt(lower), false, func() {
		r.show.queue(beat{board: turnUp(lower), line: compared(step.Then, small, big), sound: cue.Right, cheer: cardAt(lower), lasts: aTalk})
		l.nextStep(r)
	})
	return p
}

// promptLowerHand asks who has less, of two hands that differ in one card. The pupil's is the lower.
func (l *lesson) promptLowerHand(r *round, step tutor.Step) prompt {
	hand := func(s rules.Seat) Tap { return Tap{On: WholeHand, Place: rules.Place{Seat: s}} }
	mine, theirs := r.view.Hands[tutor.Pupil-1], r.view.Hands[tutor.Partner-1]
	odd := slices.IndexFunc(theirs[:], func(card rules.Card) bool { return !slices.Contains(mine[:], card) })
	p := prompt{line: line(step.Say), paw: hand(tutor.Pupil)}
	p.offer(hand(tutor.Partner), false, func() {
		l.slip(r)
		say := compared("lesson.why-hand", mine[odd], theirs[odd])
		lift := func(s rules.Seat, card rules.Card) trip {
			spot := cardAt(rules.Place{Seat: s, Slot: rules.Slot(odd + 1)})
			return trip{spot, spot, card}
		}
		b := r.show.fly(r.board(), beat{line: say, sound: cue.TryAgain, lasts: aCross}, lift(tutor.Partner, theirs[odd]))
		b = r.show.fly(b, beat{line: say, lasts: aCross}, lift(tutor.Pupil, mine[odd]))
		r.show.pause(b, say, aWhile)
	})
	p.offer(hand(tutor.Pupil), false, func() {
		r.show.queue(beat{board: r.board(), line: line(step.Then), sound: cue.Right, cheer: hand(tutor.Pupil), lasts: aTalk})
		l.nextStep(r)
	})
	return p
}

// firstSum is a lesson's sum of two cards. A pick from a few numbers is no evidence of adding, so it is not stored.
type firstSum struct {
	replies []rules.Card
	said    rules.Card
}

// promptSum asks what the pupil's outer cards make.
func (l *lesson) promptSum(r *round, step tutor.Step) prompt {
	memory := r.frontChild().memory
	left, right := outerCards(tutor.Pupil)
	total := outerTotal(memory)
	p := prompt{paw: Tap{On: Reply, Card: total}}
	phrase := step.Say
	switch said := l.sum.said; {
	case said == total:
		p, phrase = onward(Line{}, func() { l.nextStep(r) }), step.Then
		p.answer = total
	case said.IsNumber() && said.Value() < total.Value():
		phrase = "lesson.why-too-few"
	case said.IsNumber():
		phrase = "lesson.why-too-many"
	}
	p.stage = Summing
	p.line.Sentence = tutor.Say(phrase).With("first", memory.Card(left).Value()).With("second", memory.Card(right).Value()).With("said", l.sum.said.Value())
	p.turnUp(left, memory)
	p.turnUp(right, memory)
	if l.sum.said == total {
		return p
	}
	for _, card := range l.sum.replies {
		p.offer(Tap{On: Reply, Card: card}, false, func() {
			if l.sum.said = card; card == total {
				r.show.sounds(cue.Right)
				return
			}
			l.slip(r)
			r.show.sounds(cue.TryAgain)
		})
	}
	return p
}

func outerTotal(memory *tutor.Memory) rules.Card {
	left, right := outerCards(tutor.Pupil)
	return rules.Number(memory.Card(left).Value() + memory.Card(right).Value())
}
