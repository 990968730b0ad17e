package tutor

import (
	"math"
	"slices"
)

const (
	firstRating    = -0.3 // a new child starts on small sums, with help
	rungEase       = 0.5  // how much easier each rung makes a sum
	comfortable    = 1.3  // a lead of rating over difficulty worth about four right in five
	reach          = 2.0  // how far above the rating a sum can be managed with all the help
	reachUncounted = 1.0  // and one that is too large to count: an even chance with tens and ones
	leastStep      = 0.15 // of a rating, so that it never stops following the child
	settling       = 0.05 // how fast the step shrinks: to half after twenty answers
	spillOver      = 0.5  // how much an answer says about the other skills

	tryAlone     = 0.7 // a lead over a skill's middle question, worth two right in three
	nearly       = 1.0 // a lead worth about three right in four
	enoughToOpen = 8   // answers, before a rating is trusted to open a form
	shownTimes   = 4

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
	latest [3]Sum // under the last questions, larger first; the newest is at 0
	zeroAt int    // the last answer that added nothing
	today  Date   // of the last answer
}

// Assess computes the model from a child's answers. Every rating, rung and state comes from here.
func Assess(h History, g Guidance) *Model {
	m := &Model{guidance: g}
	for i := range m.skills {
		m.skills[i].rating = firstRating
	}
	for a := range m.grid {
		for b := range m.grid[a] {
			m.skills[Sum{a, b}.Skill().place()].gridSize++
		}
	}
	for try := range h.EveryTry() {
		m.LearnFrom(try)
	}
	return m
}

// Learn is LearnFrom for an addition.
func (m *Model) Learn(a Answer) { m.LearnFrom(a.asTry()) }

// LearnFrom takes in one more first try, just as Assess would.
func (m *Model) LearnFrom(t Try) {
	q := t.Question
	if q.form == nil || !q.form.fits(q.numbers) {
		return
	}
	own, score := &m.skills[q.Skill().place()], 0.0
	if t.Right() {
		score = 1
		m.streak++
	} else {
		m.streak = 0
	}
	surprise := score - chance(own.rating-t.hardness())
	ownStep, otherStep := eloStep(own.answers), spillOver*eloStep(m.answers)
	for i := range m.skills {
		if skill := &m.skills[i]; skill == own {
			skill.rating += surprise * ownStep
		} else {
			skill.rating += surprise * min(otherStep, spillOver*eloStep(skill.answers))
		}
	}
	if t.Source == InPractice {
		m.form = max(-formLimit, min(formLimit, m.form+formStep*(score-aim)))
	}
	m.answers++
	m.today, m.latest = DateOf(t.At), [3]Sum{q.under().largerFirst(), m.latest[0], m.latest[1]}
	if addsNothing(q) {
		m.zeroAt = m.answers
	}
	own.note(t, m.answers)
	if sum, ok := q.Fact(); ok && sum.onGrid() {
		m.noteFact(sum, t)
	}
}

// hardness is the question's difficulty, less what the help took off it.
func (t Try) hardness() float64 {
	return t.Question.Difficulty() - rungEase*float64(min(t.Help, TopRung))
}

// chance is that of a right answer, with a lead of rating over difficulty.
func chance(lead float64) float64 { return 1 / (1 + math.Exp(-lead)) }

// eloStep shrinks as answers gather, but never stops following the child.
func eloStep(answers int) float64 {
	if weight := 1 + settling*float64(answers); weight < 1/leastStep {
		return 1 / weight
	}
	return leastStep
}

// lead is how far the child's rating is above the question's difficulty.
func (m *Model) lead(q Question) float64 { return m.skills[q.Skill().place()].rating - q.Difficulty() }

// Rung is Help for an addition.
func (m *Model) Rung(s Sum) Rung { return m.Help(s.Question()) }

// Help is the least help with which the child is likely to get the question right.
func (m *Model) Help(q Question) Rung {
	lead := m.lead(q) + max(leastFormForHelp, min(mostFormForHelp, m.form))
	rung := TopRung - Rung(min(m.answers, int(TopRung))) // an unknown child's first sums come with pictures
	for rung < TopRung && lead+rungEase*float64(rung) < comfortable {
		rung++
	}
	if lead >= 0 && m.readyAlone(q.Skill().place()) {
		rung = 0
	}
	if m.skills[q.Skill().place()].answers == 0 && q.Form() != Add {
		rung = max(rung, 2) // a form that the child has never seen needs its picture
	}
	if sum, ok := q.Fact(); ok && q.Form() == Add && m.State(sum) == Secure {
		rung = 0
	}
	return min(q.TopRung(), m.guidance.Help.or(rung))
}

// readyAlone reports whether a skill goes well enough that help would only hide what the child can do.
func (m *Model) readyAlone(place int) bool {
	record, all := &m.skills[place], m.guidance.shelves()[place].exercises
	return record.answers >= shownTimes && len(all) > 0 && record.rating-all[len(all)/2].difficulty >= tryAlone
}

// Suit returns the question with help that uses only ways that the child already has.
func (m *Model) Suit(q Question) Question {
	q.lacks = 0
	if !m.has(Doubles) {
		q.lacks |= byDoubles
	}
	if !m.has(PairsToTen) {
		q.lacks |= byTen
	}
	return q
}

// has reports whether the child has shown a skill, and not merely been rated up to it.
func (m *Model) has(skill Skill) bool {
	record := &m.skills[skill.place()]
	return record.state() == Secure || record.recentAlone().Right >= shownTimes && m.nearlySecure(skill)
}

// nearlySecure goes by the rating too, so that a child who is ready moves on within a sitting.
func (m *Model) nearlySecure(skill Skill) bool {
	return m.skills[skill.place()].state() == Secure || m.answers >= enoughToOpen && m.lead(skill.Typical()) >= nearly
}

// needsTheStepBelow reports whether even adding 1 or 2 is beyond the child for now.
func (m *Model) needsTheStepBelow() bool {
	return m.answers >= shownTimes && m.skills[AddingFew.place()].state() != Secure && m.lead(AddingFew.Typical()) < comfortable
}

// isOpen reports whether practice may ask the skill at this place.
func (m *Model) isOpen(place int) bool {
	switch entry := &syllabus[place]; {
	case entry.skill.belowAdding():
		return m.needsTheStepBelow()
	case entry.after == "" || m.skills[place].state() == Secure:
		return true
	default:
		return m.nearlySecure(entry.after) && m.isOpen(entry.after.place())
	}
}

// InRange reports whether the sum is fair to ask. Anyone can count ten dots.
func (m *Model) InRange(s Sum) bool {
	room := reach
	if s.Total() > countable {
		room = reachUncounted
	}
	return m.allowed(s.Total()) && (s.Total() <= 10 || m.lead(s.Question()) >= -room)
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
	difficulty := max(Adding(hand).Difficulty(), Sum{5, 4}.Difficulty()+keepingTrack)
	if m.guidance.Focus == WholeHand || m.guidance.Assigned.Has(WholeHand) {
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

// askedWithin reports whether one of the last n questions rested on the same sum, either way round.
func (m *Model) askedWithin(q Question, n int) bool {
	return slices.Contains(m.latest[:min(n, m.answers)], q.under().largerFirst())
}
