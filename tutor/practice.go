package tutor

import (
	"math"
	"math/rand/v2"
	"sync"
)

const (
	reviewShare = 0.25
	focusShare  = 0.5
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
	wants := []func(exercise) bool{
		func(e exercise) bool { return !m.askedWithin(e.Sum, len(m.latest)) },
		func(e exercise) bool { return !m.askedWithin(e.Sum, 1) }, // under a very low cap
	}
	switch roll := random.Float64(); {
	case roll < reviewShare:
		if sum, ok := m.review(random); ok {
			return sum
		}
	case roll < reviewShare+focusShare && m.guidance.Focus != "":
		focus := m.guidance.Focus
		if focus == WholeHand {
			focus = PairsToTen // the grouping that makes a hand easy
		}
		place := focus.place()
		if sum, ok := m.choose(random, func(e exercise) bool { return e.skill == place && wants[0](e) }); ok {
			return sum
		}
	}
	sum, ok := m.choose(random, wants[0])
	if !ok {
		sum, _ = m.choose(random, wants[1])
	}
	return sum
}

// choose draws among the wanted sums, favouring those that are just hard enough.
func (m *Model) choose(random *rand.Rand, wanted func(exercise) bool) (Sum, bool) {
	var hat lottery
	target := comfortable - 0.4 - m.form
	for _, e := range exercises() {
		if m.allowed(e.Total()) && wanted(e) {
			off := (m.skills[e.skill].rating - e.difficulty - target) / spread
			// Far off, the weight falls more gently, so that some sum always has one.
			hat.enter(random, e.Sum, e.weight*math.Exp(-min(off*off/2, 10+math.Abs(off))))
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
