package tutor

import (
	"math"
	"math/rand/v2"
	"sync"
)

const (
	reviewShare = 0.25
	focusShare  = 0.5
	anySkill    = -1
	placing     = 40  // answers
	spread      = 0.5 // how far from the wanted lead a sum may well be
)

// exercise is a sum with what choosing it needs to know.
type exercise struct {
	Sum
	skill      int
	difficulty float64
	weight     float64 // so that a skill with thousands of sums is asked no more than one with eight
}

var exercises = sync.OnceValue(func() []exercise {
	var all []exercise
	var sizes [len(syllabus)]float64
	for _, sum := range Sums() {
		e := exercise{Sum: sum, skill: sum.Skill().place(), difficulty: sum.Difficulty(), weight: 1}
		if min(sum.A, sum.B) == 0 {
			e.weight = 0.3
		}
		sizes[e.skill] += e.weight
		all = append(all, e)
	}
	for i := range all {
		all[i].weight /= sizes[all[i].skill]
	}
	return all
})

// Next chooses a sum to practise: never the last one again, nor one above a grown-up's cap.
func (m *Model) Next(random *rand.Rand) Sum {
	focus := anySkill
	switch roll := random.Float64(); {
	case roll < reviewShare:
		if sum, ok := m.review(random); ok {
			return sum
		}
	case roll < reviewShare+focusShare && m.guidance.Focus == WholeHand:
		focus = PairsToTen.place() // the grouping that makes a hand easy
	case roll < reviewShare+focusShare:
		focus = m.guidance.Focus.place()
	}
	sum, ok := m.choose(random, focus, len(m.latest))
	if !ok {
		sum, ok = m.choose(random, anySkill, len(m.latest))
	}
	if !ok { // a very low cap leaves few sums
		sum, _ = m.choose(random, anySkill, 1)
	}
	return sum
}

// choose favours sums that are just hard enough, leaving out the last few asked.
func (m *Model) choose(random *rand.Rand, skill, leaveOut int) (Sum, bool) {
	target := comfortable - 0.4 - m.form
	if m.answers < placing && m.streak > 0 && m.streak%4 == 0 && m.form > -1 {
		target -= 0.4 * float64(m.streak) // try a new child higher up, in case the early slips were only slips
	}
	distance := func(e *exercise) float64 { return math.Abs(m.skills[e.skill].rating-e.difficulty-target) / spread }
	open := func(e *exercise) bool {
		return (skill == anySkill || e.skill == skill) && m.allowed(e.Total()) && !m.askedWithin(e.Sum, leaveOut)
	}
	all, nearest := exercises(), math.Inf(1)
	for i := range all {
		if d := distance(&all[i]); d < nearest && open(&all[i]) {
			nearest = d
		}
	}
	// A child who is struggling gets the easiest sums there are, at the cost of variety.
	strictness := max(0, -m.form)
	var hat lottery
	for i := range all {
		if d := distance(&all[i]) - nearest; d < 3 && open(&all[i]) {
			hat.enter(random, all[i].Sum, all[i].weight*math.Exp(-d*d/2-d*strictness))
		}
	}
	return hat.winner, hat.tickets > 0
}

// review draws a sum from the grid that is due, or an easy one that the child skipped past.
func (m *Model) review(random *rand.Rand) (Sum, bool) {
	var hat lottery
	for a := range m.grid {
		for b := range m.grid[a] {
			sum, record := Sum{a, b}, &m.grid[a][b]
			lead := m.lead(sum) + min(0, m.form)
			switch {
			case !m.allowed(sum.Total()) || m.askedWithin(sum, len(m.latest)):
			case record.due(m.answers) && record.missed && lead >= 0:
				hat.enter(random, sum, 6)
			case lead < comfortable:
			case record.due(m.answers) && record.state() == Learning:
				hat.enter(random, sum, 3)
			case record.due(m.answers) || record.state() == NotMet:
				hat.enter(random, sum, 1)
			}
		}
	}
	return hat.winner, hat.tickets > 0
}

// lottery draws one sum, with a chance in proportion to its tickets.
type lottery struct {
	winner  Sum
	tickets float64
}

func (l *lottery) enter(random *rand.Rand, s Sum, tickets float64) {
	l.tickets += tickets
	if random.Float64()*l.tickets < tickets {
		l.winner = s
	}
}
