package adding

import (
	"slices"

	"beaver-gang/tutor"
)

// Frame is what is on screen. When Done it rests on the totals.
func (s *Scoring) Frame() Frame {
	f := s.frame()
	if len(s.round.Adders) == 0 {
		return f
	}
	f.Stage, f.Seat, f.Owner = s.stage, s.Seat(), s.round.owner(s.shown)
	switch s.stage {
	case Calling:
		if f.Sentence = tutor.Say("sum.your-turn"); s.shown.About != nil {
			f.Sentence = tutor.Say("round.for-you")
		}
	case Choosing:
		s.showChoice(&f)
	case Asking:
		s.attempt.show(&f)
		if s.shown.About != nil {
			s.showAbout(&f)
		} else {
			f.Cards = s.cards(s.shown.Picked)
		}
	case Showing:
		s.showBeaverWorking(&f)
	case Offering:
		s.showExtras(&f)
	case Comparing, Over:
		s.showTotals(&f)
	}
	return f
}

func (s *Scoring) cards(picked []int) []Card {
	var cards []Card
	for place, value := range s.round.cards(s.shown) {
		cards = append(cards, Card{Value: value, Slot: slices.Index(picked, place) + 1, From: s.from[place]})
	}
	return cards
}

func (s *Scoring) showChoice(f *Frame) {
	cards := s.round.cards(s.shown)
	i, j := tutor.BestPair(cards)
	// A child who needs no dots for the likeliest pair is not shown them while choosing.
	f.Bare = s.child.Model.Rung(tutor.Sum{A: cards[i], B: cards[j]}) < 2
	f.MayAll = s.round.mayPickAll(s.shown)
	f.Cards = s.cards([]int{s.first - 1})
	f.Sentence, f.Pointer = tutor.Say("sum.pick-two"), Tap{Pick, i}
	switch {
	case s.first > 0:
		f.Sentence.Phrase = "sum.pick-another"
		if s.first == i+1 {
			f.Pointer.N = j
		}
	case f.MayAll:
		f.Sentence.Phrase = "sum.pick-two-or-all"
	}
}

func (s *Scoring) showBeaverWorking(f *Frame) {
	q := s.attempt
	hurried := len(s.round.Adders) >= crowd
	if hurried {
		q.clock = q.length()
	}
	q.show(f)
	sum, _ := q.question.Fact()
	f.Stage, f.Cards, f.Pointer = Showing, s.cards(s.shown.Picked), Tap{}
	if q.clock < stepTime {
		f.Sentence = tutor.Say("work.my-turn").With("first", sum.A).With("second", sum.B)
	}
	if !q.moving() {
		f.Sentence = tutor.Say("work.step").With("first", sum.A).With("second", sum.B).With("total", q.question.Solution())
		f.Question.Typed, f.Pointer = q.answer(), Tap{Control: Onward}
	}
}
