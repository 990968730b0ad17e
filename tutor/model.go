package tutor

import (
	"math"
	"slices"
)

const (
	firstRating = -0.3 // a new child starts on small sums, with help
	rungEase    = 0.5  // how much easier each rung makes a sum
	comfortable = 1.3  // a lead of rating over difficulty worth about four right in five
	reach       = 2.0  // how far above the rating a sum can be managed with all the help
	leastStep   = 0.15 // of a rating, so that it never stops following the child
	settling    = 0.05 // how fast the step shrinks: to half after twenty answers
	spillOver   = 0.5  // how much an answer says about the other skills

	aim       = 0.825 // the share of first tries that practice wants right
	formStep  = 0.7   // one miss eases the next sums by about a rung
	formLimit = 3.5   // about the span of the sums within twenty
	// Form adds one rung of help at most, lest a bad run make a child lean on it. It can take all three away.
	leastFormForHelp, mostFormForHelp = -rungEase, rungEase * float64(TopRung)
)

// Model is what a child's answers show. It never reads a clock, so a wrong
// date or a long holiday cannot upset it.
type Model struct {
	guidance Guidance
	answers  int
	streak   int // right answers in a row
	skills   [len(syllabus)]skillRecord
	grid     [10][10]sumRecord
	// form rises while practice goes better than its aim and falls while it goes
	// worse, which holds the aim for a child whom the difficulties fit badly.
	form   float64
	latest [3]Sum // turned larger first; the newest is at 0
}

// Assess computes the model from a child's answers. Every rating, rung and state comes from here.
func Assess(h History, g Guidance) *Model {
	m := &Model{guidance: g}
	for i := range m.skills {
		m.skills[i].rating = firstRating
	}
	for _, answer := range h.Answers {
		m.Learn(answer)
	}
	return m
}

// Learn takes in one more first try, just as Assess would.
func (m *Model) Learn(a Answer) {
	if len(a.Addends) < 2 {
		return
	}
	question := a.Question()
	own := &m.skills[question.Skill().place()]
	score := 0.0
	if a.Right() {
		score = 1
		m.streak++
	} else {
		m.streak = 0
	}
	lead := own.rating - question.difficulty() + rungEase*float64(min(a.Help, TopRung))
	surprise := score - 1/(1+math.Exp(-lead))
	ownStep, otherStep := eloStep(own.answers), spillOver*eloStep(m.answers)
	for i := range m.skills {
		if skill := &m.skills[i]; skill == own {
			skill.rating += surprise * ownStep
		} else {
			skill.rating += surprise * min(otherStep, spillOver*eloStep(skill.answers))
		}
	}
	if a.Source == InPractice {
		m.form = max(-formLimit, min(formLimit, m.form+formStep*(score-aim)))
	}
	m.answers++
	own.note(a, m.answers)
	if sum, ok := question.Fact(); ok {
		big, small := sum.sorted()
		m.latest = [3]Sum{{big, small}, m.latest[0], m.latest[1]}
		if sum.onGrid() {
			m.grid[sum.A][sum.B].note(a, m.answers)
		}
	}
}

// eloStep shrinks as answers gather, but never stops following the child.
func eloStep(answers int) float64 {
	if weight := 1 + settling*float64(answers); weight < 1/leastStep {
		return 1 / weight
	}
	return leastStep
}

// lead is how far the child's rating is above the sum's difficulty.
func (m *Model) lead(s Sum) float64 { return m.skills[s.Skill().place()].rating - s.Difficulty() }

// Rung is the least help with which the child is likely to get the sum right.
func (m *Model) Rung(s Sum) Rung {
	lead := m.lead(s) + max(leastFormForHelp, min(mostFormForHelp, m.form))
	rung := TopRung - Rung(min(m.answers, int(TopRung))) // an unknown child's first sums come with pictures
	for rung < TopRung && lead+rungEase*float64(rung) < comfortable {
		rung++
	}
	return min(TopRung, m.guidance.Help.or(rung))
}

// InRange reports whether the sum is fair to ask. Anyone can count ten dots.
func (m *Model) InRange(s Sum) bool {
	return m.allowed(s.Total()) && (s.Total() <= 10 || m.lead(s) >= -reach)
}

func (m *Model) allowed(total int) bool {
	return total <= LargestTotal && (m.guidance.Within <= 0 || total <= m.guidance.Within)
}

// ReadyFor reports whether the child can be asked for the total of a whole hand at once.
func (m *Model) ReadyFor(hand []int) bool {
	const leastAnswers = 20
	fixedHelp := m.guidance.Help.or(0) > 0
	if m.answers < leastAnswers || fixedHelp || !m.allowed(totalOf(hand)) {
		return false
	}
	// A small hand is no excuse: holding four numbers in mind needs sums within ten by heart.
	difficulty := max(Adding(hand).difficulty(), Sum{5, 4}.Difficulty()+keepingTrack)
	if m.guidance.Focus == WholeHand {
		difficulty -= rungEase
	}
	return m.skills[WholeHand.place()].rating-difficulty >= comfortable
}

// State is how well one of the sums from 0 + 0 to 9 + 9 is known. Any other is NotMet.
func (m *Model) State(s Sum) State {
	if !s.onGrid() {
		return NotMet
	}
	return m.grid[s.A][s.B].state()
}

// askedWithin reports whether the sum, either way round, was one of the last n.
func (m *Model) askedWithin(s Sum, n int) bool {
	big, small := s.sorted()
	return slices.Contains(m.latest[:min(n, m.answers)], Sum{big, small})
}
