package tutor

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	fairOnPaper  = 0.5 // the least lead for a question that nobody will work through after a slip
	leastOnPaper = 14  // of a skill's easiest questions, so that even a beginner's sheets differ
	mostHard     = 6   // facts to work on at a time
	handsOnPaper = 60  // dealt to choose from
)

// Worksheet chooses up to count different questions for paper, given the child's Progress.NextStep.
// Half are of the assignment and the focus, or else of that step. The rest are hard facts and something
// familiar, in turns, so the list can be cut short anywhere.
func (m *Model) Worksheet(step Skill, count int, random *rand.Rand) []Question {
	p := chooser{m, m.guidance, m.guidance.shelves(), random}.piles(step)
	return p.deal(count, p.lead, p.hard, p.lead, p.step, p.lead, p.hard, p.lead, p.familiar)
}

// FlashCards is Worksheet with the hard facts first, and nothing that is merely familiar.
func (m *Model) FlashCards(step Skill, count int, random *rand.Rand) []Question {
	p := chooser{m, m.guidance, m.guidance.shelves(), random}.piles(step)
	return p.deal(count, p.hard, p.lead, p.hard, p.lead, p.hard, p.step)
}

// piles are the questions to deal from, each in the order in which to take them.
type piles struct {
	lead, step, hard, familiar []Question
	lastResort                 []Question // under a cap that leaves little else
}

func (c chooser) piles(step Skill) piles {
	p := piles{step: c.pile(step), hard: c.hardFacts(), familiar: c.pile(c.familiarSkill())}
	if p.lead = c.setWork(); len(p.lead) == 0 {
		p.lead = p.step
	}
	p.lastResort = c.pile(AddingFew)
	for _, e := range c.shelves[AddingFew.place()].exercises {
		p.lastResort = append(p.lastResort, e.Question)
	}
	return p
}

// setWork takes turns among the focus and the assigned skills. One of those that is out of reach is left to the app, which has help.
func (c chooser) setWork() (work []Question) {
	var all [][]Question
	longest := 0
	for _, entry := range syllabus {
		if entry.skill == c.guidance.Focus || c.guidance.Assigned.Has(entry.skill) && c.withinReach(entry.skill, 0) {
			pile := c.pile(entry.skill)
			all, longest = append(all, pile), max(longest, len(pile))
		}
	}
	for nth := range longest {
		for _, pile := range all {
			if nth < len(pile) {
				work = append(work, pile[nth])
			}
		}
	}
	return work
}

// deal takes from the piles in turn. One that has run out gives its turn to the nearest thing.
func (p piles) deal(count int, turns ...[]Question) (dealt []Question) {
	isNew := func(q Question) bool { return !slices.ContainsFunc(dealt, q.Equal) }
	hasNoTwin := func(q Question) bool { return !slices.ContainsFunc(dealt, q.isTwinOf) }
	for turn := range count {
		for _, pile := range [][]Question{turns[turn%len(turns)], p.lead, p.step, p.hard, p.familiar, p.lastResort} {
			i := slices.IndexFunc(pile, hasNoTwin)
			if i < 0 {
				i = slices.IndexFunc(pile, isNew)
			}
			if i >= 0 {
				dealt = append(dealt, pile[i])
				break
			}
		}
	}
	return dealt
}

// isTwinOf reports whether two questions differ at most in their order, so that one gives the other away.
func (q Question) isTwinOf(other Question) bool {
	return q.form == other.form && slices.Equal(slices.Sorted(slices.Values(q.numbers)), slices.Sorted(slices.Values(other.numbers)))
}

// pile shuffles the questions of a skill that the child can manage, and puts those they know by heart last.
func (c chooser) pile(skill Skill) []Question {
	place := skill.place()
	if place < 0 {
		return nil
	}
	all := c.shelves[place].exercises
	if skill == WholeHand {
		all = c.hands()
	}
	var fair []Question
	for _, e := range all {
		if len(fair) >= leastOnPaper && c.skills[place].rating-e.difficulty < fairOnPaper {
			break
		}
		if !addsNothing(e.Question) {
			fair = append(fair, e.Question)
		}
	}
	c.shuffle(fair)
	var fresh, known []Question
	for _, q := range fair {
		if q.Form() == Add && c.State(q.under()) == Secure {
			known = append(known, q)
		} else {
			fresh = append(fresh, q)
		}
	}
	return append(fresh, known...)
}

// hands stands in for a shelf: in the app, only the game deals them.
func (c chooser) hands() (hands []exercise) {
	const cards, values = 4, 10
	highest := values
	if c.guidance.Within > 0 {
		highest = min(values, c.guidance.Within/2+1)
	}
	for range handsOnPaper {
		hand := make([]int, cards)
		for i := range hand {
			hand[i] = c.random.IntN(highest)
		}
		if q := Adding(hand); c.allowed(q.Largest()) {
			hands = append(hands, exercise{q, q.Difficulty()})
		}
	}
	slices.SortStableFunc(hands, func(a, b exercise) int { return cmp.Compare(a.difficulty, b.difficulty) })
	return hands
}

// hardFacts are the sums of the grid that the child has missed most and not yet made secure.
// One that a game happened to deal, far beyond them, is not among them.
func (c chooser) hardFacts() []Question {
	var sums []Sum
	for a := range c.grid {
		for b, record := range c.grid[a] {
			sum := Sum{a, b}
			if record.state() == Learning && record.tally.Right < record.tally.Of && c.InRange(sum) {
				sums = append(sums, sum)
			}
		}
	}
	trouble := func(s Sum) (misses int) {
		record := &c.grid[s.A][s.B]
		if misses = record.tally.Of - record.tally.Right; record.missed {
			misses *= 2 // it is not put right yet
		}
		return misses
	}
	slices.SortStableFunc(sums, func(a, b Sum) int { return cmp.Compare(trouble(b), trouble(a)) })
	var hard []Question
	for _, sum := range sums[:min(len(sums), mostHard)] {
		hard = append(hard, c.askFact(sum))
	}
	c.shuffle(hard)
	return hard
}

// familiarSkill is the furthest that is secure and may be asked, or counting for a child with none.
func (c chooser) familiarSkill() Skill {
	for place, entry := range slices.Backward(syllabus[:]) {
		if c.skills[place].state() == Secure && len(c.shelves[place].exercises) > 0 {
			return entry.skill
		}
	}
	if c.answers < shownTimes || c.needsTheStepBelow() {
		return Counting
	}
	return AddingFew
}

func (c chooser) shuffle(questions []Question) {
	c.random.Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
}
