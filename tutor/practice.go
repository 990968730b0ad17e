package tutor

import (
	"math"
	"math/rand/v2"
)

// How practice chooses. Tuned on simulated children, to hold the aim and still move on.
const (
	reviewShare = 0.25 // of questions, for those that are due again
	focusShare  = 0.5  // for the skill that a grown-up has chosen
	stepShare   = 0.3  // otherwise, for the earliest skill that is not secure
	passOver    = 0.4  // of that, for the ones after it, so that their turn does not come unprepared
	storyShare  = 0.2

	stretch     = 0.4  // how much harder than comfortable a question is chosen, since help makes it up
	spread      = 0.5  // how far from the wanted difficulty a question may well be
	manageable  = -0.3 // the least lead at which all the help makes a question fair
	leastChoice = 6    // questions to draw from, even for a child who needs the very easiest
	draws       = 24   // before a shelf is given up as having only what was just asked
	skillRest   = 120  // answers after which a secure skill is due for review: about a week
	zeroRest    = 6    // questions between two that add or take nothing, which is soon learnt and dull
)

// A new child is tried higher up after each few right answers, in case the early slips were only slips.
const (
	placing       = 40 // answers, about two sittings
	placingStreak = 4
	placingLeap   = 0.4 // for each answer in the streak
	struggling    = -1  // a form at which no leap is kind
)

// Tickets in the draw for review: the less sure a sum is, the sooner it comes back.
const (
	missedTickets   = 6
	learningTickets = 3
	restedTickets   = 1
	skillTickets    = 12 // a whole skill that has rested
)

// Next chooses an addition to practise: never the last one again, nor one above a grown-up's cap.
func (m *Model) Next(random *rand.Rand) Sum {
	onlyAdding := m.guidance
	onlyAdding.Off = allButAdding
	return chooser{m, onlyAdding, onlyAdding.shelves(), random}.next().under()
}

// NextQuestion chooses a question to practise, from all the forms that are open to the child.
func (m *Model) NextQuestion(random *rand.Rand) Question {
	q := chooser{m, m.guidance, m.guidance.shelves(), random}.next()
	if q.Tellable() && !m.guidance.NoStories && random.Float64() < storyShare {
		q.setting = Story
	}
	return m.Suit(q)
}

// chooser is one choice being made.
type chooser struct {
	*Model
	guidance Guidance
	shelves  *shelves
	random   *rand.Rand
}

func (c chooser) next() Question {
	var q Question
	var ok bool
	switch roll, focus := c.random.Float64(), c.guidance.Focus.practised().place(); {
	case roll < reviewShare:
		q, ok = c.review()
	case c.guidance.Assigned != 0 && roll < reviewShare+focusShare:
		q, ok = c.assigned()
	case focus >= 0 && roll < reviewShare+focusShare:
		q, ok = c.near(focus, c.wanted(focus))
	case focus < 0 && roll < reviewShare+stepShare:
		q, ok = c.step()
	}
	if !ok {
		q, ok = c.justHardEnough()
	}
	if !ok {
		q = c.anyButTheLast()
	}
	return q
}

// wanted is the difficulty that is just hard enough, in a skill.
func (c chooser) wanted(skill int) float64 {
	lead := comfortable - stretch - c.form
	if c.answers < placing && c.streak > 0 && c.streak%placingStreak == 0 && c.form > struggling {
		lead -= placingLeap * float64(c.streak)
	}
	return c.skills[skill].rating - lead
}

// step works on the earliest skill that still needs it, across all of it that the child can manage.
func (c chooser) step() (Question, bool) {
	for i := range syllabus {
		record, shelf := &c.skills[i], &c.shelves[i]
		restingOnProof := record.goesWell() && record.last == c.today
		if record.state() == Secure || restingOnProof || len(shelf.exercises) == 0 || !c.isOpen(i) {
			continue
		}
		if c.random.Float64() < passOver {
			continue
		}
		return c.draw(shelf.exercises[:shelf.from(record.rating-manageable+min(c.form, 0))])
	}
	return Question{}, false
}

// justHardEnough draws among the open skills, favouring those that have questions of the wanted difficulty.
func (c chooser) justHardEnough() (Question, bool) {
	var distances [len(syllabus)]float64
	nearest := math.Inf(1)
	for i := range syllabus {
		distances[i] = math.Inf(1)
		if all := c.shelves[i].exercises; len(all) > 0 && c.isOpen(i) {
			// A few odd questions at either end do not make a skill easy or hard.
			easy, hard := all[len(all)/8].difficulty, all[len(all)-1-len(all)/8].difficulty
			distances[i] = max(0, easy-c.wanted(i), c.wanted(i)-hard) / spread
			nearest = min(nearest, distances[i])
		}
	}
	var hat lottery
	strictness := max(0, -c.form) // a child who is struggling gets the easiest there is, at the cost of variety
	for i, distance := range distances {
		if d := distance - nearest; !math.IsInf(distance, 1) {
			if q, ok := c.near(i, c.wanted(i)); ok {
				d = max(d, (q.Difficulty()-c.wanted(i))/spread-1-nearest) // a short shelf may have had nothing near
				hat.enter(c.random, q, math.Exp(-d*d/2-d*strictness))
			}
		}
	}
	return hat.winner, hat.tickets > 0
}

// near draws a question of a skill from around a difficulty.
func (c chooser) near(skill int, difficulty float64) (Question, bool) {
	shelf := &c.shelves[skill]
	low, high := shelf.from(difficulty-spread), shelf.from(difficulty+spread)
	low = max(0, min(low, high-leastChoice))
	for few := leastChoice; ; few *= 2 {
		high = min(max(high, low+few), len(shelf.exercises))
		if q, ok := c.draw(shelf.exercises[low:high]); ok || high == len(shelf.exercises) {
			return q, ok
		}
	}
}

func (c chooser) draw(from []exercise) (Question, bool) {
	for range min(draws, 3*len(from)) {
		if q := from[c.random.IntN(len(from))].Question; c.isFresh(q) {
			return q, true
		}
	}
	return Question{}, false
}

func (c chooser) isFresh(q Question) bool {
	zeroAgain := addsNothing(q) && c.zeroAt > 0 && c.answers-c.zeroAt < zeroRest
	rested := len(c.latest)
	if c.form < 2*struggling {
		rested = 1 // so few questions are easy enough that they must come round sooner
	}
	return !zeroAgain && !c.askedWithin(q, rested)
}

func addsNothing(q Question) bool {
	sum := q.under()
	return min(sum.A, sum.B) == 0 && q.Form() != HowMany && q.Form() != MoreOrLess && q.Form() != AddHand
}

// anyButTheLast is for a cap so low that few questions are left.
func (c chooser) anyButTheLast() Question {
	hat := lottery{winner: Sum{}.Question()}
	for _, e := range c.shelves[AddingFew.place()].exercises {
		if !c.askedWithin(e.Question, 1) {
			hat.enter(c.random, e.Question, math.Exp(-e.difficulty))
		}
	}
	return hat.winner
}

// review draws what is due: a sum from the grid, an easy one that the child skipped past, or a skill that has rested.
func (c chooser) review() (Question, bool) {
	var hat lottery
	for a := range c.grid {
		for b := range c.grid[a] {
			if tickets := c.ticketsFor(Sum{a, b}); tickets > 0 {
				if q := c.askFact(Sum{a, b}); c.isFresh(q) {
					hat.enter(c.random, q, tickets)
				}
			}
		}
	}
	for i := range c.skills {
		record := &c.skills[i]
		if record.state() == Secure && c.answers-record.askedAt >= skillRest && c.isOpen(i) {
			if q, ok := c.draw(c.shelves[i].exercises); ok {
				hat.enter(c.random, q, skillTickets)
			}
		}
	}
	return hat.winner, hat.tickets > 0
}

func (c chooser) ticketsFor(sum Sum) float64 {
	record := &c.grid[sum.A][sum.B]
	due := record.due(c.answers)
	if !due && record.state() != NotMet || !c.allowed(sum.Total()) {
		return 0
	}
	switch lead := c.lead(sum.Question()) + min(0, c.form); {
	case due && record.missed && lead >= 0:
		return missedTickets
	case lead < comfortable:
		return 0
	case record.state() == Learning:
		return learningTickets
	}
	return restedTickets
}

func (c chooser) askFact(sum Sum) Question {
	if sum.isPairToTen() && !c.guidance.Off.Has(MissingPart) && c.isOpen(PairsToTen.place()) {
		return asking(missingPart{}, sum.A, Gap, sum.Total())
	}
	return sum.Question()
}

// lottery draws one question, with a chance in proportion to its tickets.
type lottery struct {
	winner  Question
	tickets float64
}

func (l *lottery) enter(random *rand.Rand, q Question, tickets float64) {
	l.tickets += tickets
	if random.Float64()*l.tickets < tickets {
		l.winner = q
	}
}
