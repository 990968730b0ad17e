package tutor

import (
	"math"
	"math/rand/v2"
	"sync"
)

const anySkill = -1

// How practice chooses. Tuned on simulated children, to hold the aim and still move on.
const (
	reviewShare = 0.25 // of sums, for those that are due again
	focusShare  = 0.5  // for the skill that a grown-up has chosen
	zeroWeight  = 0.3  // adding 0 is soon learnt, and dull
	stretch     = 0.4  // how much harder than comfortable a sum is chosen, since help makes it up
	spread      = 0.5  // how far from the wanted lead a sum may well be
	farthest    = 3    // spreads beyond the nearest sum; the rest would hardly ever be drawn
)

// A new child is tried higher up after each few right answers, in case the early slips were only slips.
const (
	placing       = 40 // answers, about two sittings
	placingStreak = 4
	placingLeap   = 0.4 // for each answer in the streak
	struggling    = -1  // a form at which no leap is kind
)

// A sum's tickets in the draw for review: the less sure it is, the sooner it comes back.
const (
	missedTickets   = 6
	learningTickets = 3
	restedTickets   = 1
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
			e.weight = zeroWeight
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
	target := comfortable - stretch - m.form
	if m.answers < placing && m.streak > 0 && m.streak%placingStreak == 0 && m.form > struggling {
		target -= placingLeap * float64(m.streak)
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
		if d := distance(&all[i]) - nearest; d < farthest && open(&all[i]) {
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
				hat.enter(random, sum, missedTickets)
			case lead < comfortable:
			case record.due(m.answers) && record.state() == Learning:
				hat.enter(random, sum, learningTickets)
			case record.due(m.answers) || record.state() == NotMet:
				hat.enter(random, sum, restedTickets)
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
