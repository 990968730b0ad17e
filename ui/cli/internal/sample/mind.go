package sample

import (
	"math"
	"math/rand/v2"
	"slices"

	"beaver-gang/tutor"
)

// mind is what a simulated child can really do. It knows nothing of the tutor's difficulties.
type mind struct {
	years   float64                 // of schooling that the child's sums are worth
	pace    float64                 // in such years a day
	stopsAt int                     // the day on which a stalled child stops growing
	memory  float64                 // the chance of recalling a card
	quirks  map[tutor.Skill]float64 // how much harder each skill is for this child than for others
	habit   tutor.Mistake           // that most wrong answers show, where it can arise
}

// Every class of thirty has the same few places for children who need help, and for habits.
const classSize = 30

var (
	behind  = []uint64{5, 18}
	stalled = []uint64{12, 27}
	habits  = map[uint64]tutor.Mistake{3: tutor.OneTooFew, 9: tutor.LostTen, 14: tutor.OneTooFew, 22: tutor.OneTooFew}
)

// newMind starts a child near the beginning of the first school year.
func newMind(seed uint64, random *rand.Rand) mind {
	const schoolYear = 270 // days
	place := seed % classSize
	m := mind{
		years: -0.15 + 0.6*random.Float64(), pace: (0.9 + 0.45*random.Float64()) / schoolYear,
		stopsAt: math.MaxInt, memory: 0.45 + 0.25*random.Float64(), habit: habits[place],
	}
	m.quirks = map[tutor.Skill]float64{}
	for _, skill := range tutor.Syllabus() {
		m.quirks[skill] = 0.8 + 0.4*random.Float64()
	}
	switch {
	case slices.Contains(behind, place):
		m.years, m.pace = -0.55+0.15*random.Float64(), m.pace*0.7
	case slices.Contains(stalled, place):
		m.years, m.stopsAt = 0.15, 60
	}
	return m
}

func (m *mind) grow(day int) {
	if day < m.stopsAt {
		m.years += m.pace
	}
	m.memory += (0.92 - m.memory) * 0.006
}

// burdens is how much harder a form is than the sum under it.
var burdens = map[tutor.Form]float64{
	tutor.HowMany: 0.4, tutor.MoreOrLess: 0.5, tutor.Add: 1, tutor.AddHand: 1.3,
	tutor.MissingPart: 1.35, tutor.TakeAway: 1.3, tutor.Difference: 1.4, tutor.Balance: 1.7,
}

// chance is that of a right answer. The load that a child can bear grows fourfold in a year.
func (m *mind) chance(q tutor.Question, help tutor.Rung) float64 {
	whole := q.Largest()
	part := whole
	for _, number := range q.Numbers() {
		if number != tutor.Gap && number < whole {
			part = min(part, number, whole-number)
		}
	}
	part %= max(whole, 1) // nothing is split off when there is only the whole
	load := (float64(whole)/2 + float64(part)) * burdens[q.Form()] * m.quirks[q.Skill()]
	switch rest := whole - part; {
	case rest == part && part <= 10, rest == 10:
		load *= 0.6 // known by heart
	case rest == part+1 && part < 10:
		load *= 0.75 // worked out from the double
	case rest%10+part%10 > 10:
		load *= 1.15
	}
	strain := load / (7 * math.Pow(4, m.years) * (1 + 0.15*float64(help)))
	return 0.98 / (1 + strain*strain*strain)
}

// answer is what the child types.
func (m *mind) answer(q tutor.Question, help tutor.Rung, random *rand.Rand) int {
	solution := q.Solution()
	if random.Float64() < m.chance(q, help) {
		return solution
	}
	if m.habit != tutor.NoKind && random.IntN(8) > 0 {
		for _, typed := range []int{solution - 1, solution - 10} {
			if typed >= 0 && q.Diagnose(typed) == m.habit {
				return typed
			}
		}
	}
	for {
		typed := solution + []int{-3, -2, -1, -1, 1, 2, 3}[random.IntN(7)]
		if choices := q.Choices(); choices != nil {
			typed = choices[random.IntN(len(choices))]
		}
		if typed >= 0 && typed != solution {
			return typed
		}
	}
}
