package tutor

import (
	"slices"

	"beaver-gang/rules"
)

// OwnRound is a finished round as one child played it. All of it is on the table or was seen by everyone.
type OwnRound struct {
	Hand    [rules.Slots]int // as scored
	Savings []Saving
	Others  []int // the other hands' totals
}

// Saving is a card that the child put out of their hand, and the one that they put in.
type Saving struct{ Out, In int }

// AskAbout chooses one question about a child's round, to be asked once the hands are added up.
// Of those that the child is ready for, it takes the skill that has rested longest.
func (m *Model) AskAbout(round OwnRound) (q Question, ok bool) {
	candidates := slices.DeleteFunc(round.Questions(), func(q Question) bool {
		fair := m.lead(q)+rungEase*float64(q.TopRung()) >= comfortable-stretch
		return !fair || m.guidance.Off.Has(q.Form()) || !m.allowed(q.Largest()) || !m.isOpen(q.Skill().place())
	})
	if len(candidates) == 0 {
		return Question{}, false
	}
	askedAt := func(q Question) int { return m.skills[q.Skill().place()].askedAt }
	q = slices.MinFunc(candidates, func(a, b Question) int { return askedAt(a) - askedAt(b) })
	return m.Suit(q.In(InRound)), true
}

// Questions are all that could be asked about the round.
func (r OwnRound) Questions() []Question {
	var all []Question
	for _, saving := range slices.Backward(r.Savings) { // the latest is the best remembered
		if saving.Out > saving.In && saving.In > 0 {
			all = append(all, asking(takeAway{}, saving.Out, saving.In))
		}
	}
	total := totalOf(r.Hand[:])
	if len(r.Others) > 0 && slices.Min(r.Others) > total && total > 0 {
		all = append(all, asking(difference{}, slices.Min(r.Others), total))
	}
	for i := range r.Hand {
		if covered := (total + i) % len(r.Hand); r.Hand[covered] > 0 && r.Hand[covered] < total {
			numbers := append(slices.Clone(r.Hand[:]), total)
			numbers[covered] = Gap
			return append(all, asking(missingPart{}, numbers...))
		}
	}
	return all
}
