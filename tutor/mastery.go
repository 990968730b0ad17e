package tutor

import "math/bits"

// State is how well a sum or a skill is known.
type State uint8

// The states. Secure takes unaided right answers on separate days.
const (
	NotMet State = iota
	Learning
	Secure
)

var stateNames = [...]Phrase{"state.not-met", "state.learning", "state.secure"}

// Name is the state in a word or two.
func (s State) Name() Phrase { return stateNames[min(s, Secure)] }

// What it takes to be secure.
const (
	secureDays  = 2    // one good day may be the lesson still ringing
	secureRight = 6    // of a skill's recent answers, unaided: too many for luck
	secureShare = 0.8  // of them, which leaves room for slips
	keptShare   = 0.72 // below which it is secure no longer; one bad day does not undo it
	gridShare   = 0.9  // of its sums on the grid; if so many are secure, the skill is
)

// proof counts the separate days with an unaided right answer.
type proof struct {
	days int
	last Date
}

func (p *proof) note(a Try) {
	if !a.rightAlone() || a.At.IsZero() {
		return
	}
	if today := DateOf(a.At); today != p.last {
		p.days++
		p.last = today
	}
}

// sumRecord is what is known of one sum on the grid.
type sumRecord struct {
	proof
	tally   Tally
	askedAt int // as the child's nth answer
	missed  bool
}

func (r *sumRecord) note(a Try, nth int) {
	r.tally.add(a.Right())
	r.askedAt, r.missed = nth, !a.Right()
	r.proof.note(a)
	if r.missed {
		// One slip is put right by one more good day; two start the count again.
		r.days = max(0, min(r.days, secureDays)-1)
		r.last = DateOf(a.At)
	}
}

func (r *sumRecord) state() State {
	switch {
	case r.tally.Of == 0:
		return NotMet
	case r.days >= secureDays:
		return Secure
	}
	return Learning
}

// A sum's rest is counted in answers, not days, so that nothing piles up over a holiday.
var rests = [...]int{20, 40, 200, 500} // by good days so far: from the next sitting to a month or so

const restAfterMiss = 5 // within the same run, but not by echo

// due reports whether the sum has rested long enough.
func (r *sumRecord) due(answers int) bool {
	rest := rests[min(r.days, len(rests)-1)]
	if r.missed {
		rest = restAfterMiss
	}
	return r.tally.Of > 0 && answers-r.askedAt >= rest
}

// recentAnswers is how many of a skill's answers make up "just now".
const recentAnswers = 16

// aloneAnswers is how many of them its state rests on. With fewer, luck decides too often.
const aloneAnswers = 32

// skillRecord is what is known of one skill.
type skillRecord struct {
	proof
	rating  float64
	answers int
	askedAt int
	// A bit for each of the recent answers.
	right, unaided       uint32
	shown                bool // by those answers
	gridSecure, gridSize int  // of its sums
}

func (r *skillRecord) note(a Try, nth int) {
	r.answers++
	r.askedAt = nth
	r.proof.note(a)
	r.right <<= 1
	r.unaided <<= 1
	if a.Right() {
		r.right |= 1
	}
	if a.Help == 0 {
		r.unaided |= 1
	}
	r.shown = r.days >= secureDays && r.goesWell() || r.shown && r.recentAlone().share() >= keptShare
}

func (r *skillRecord) recent() Tally {
	return Tally{bits.OnesCount16(uint16(r.right)), min(r.answers, recentAnswers)}
}

// recentAlone tallies the recent answers that were both right and unaided.
func (r *skillRecord) recentAlone() Tally {
	return Tally{bits.OnesCount32(r.right & r.unaided), min(r.answers, aloneAnswers)}
}

// goesWell reports whether the recent answers are good enough to be secure.
func (r *skillRecord) goesWell() bool {
	alone := r.recentAlone()
	return alone.Right >= secureRight && alone.share() >= secureShare
}

func (r *skillRecord) state() State {
	switch {
	case r.answers == 0:
		return NotMet
	case r.shown, r.gridSize > 0 && float64(r.gridSecure) >= gridShare*float64(r.gridSize):
		return Secure
	}
	return Learning
}

// noteFact keeps each skill's count of secure sums up to date, so that the grid and the skills agree.
func (m *Model) noteFact(sum Sum, t Try) {
	record, skill := &m.grid[sum.A][sum.B], &m.skills[sum.Skill().place()]
	if record.state() == Secure {
		skill.gridSecure--
	}
	if record.note(t, m.answers); record.state() == Secure {
		skill.gridSecure++
	}
}

// secure counts the secure sums of the grid, and the secure skills.
func (m *Model) secure() (sums, skills int) {
	for i := range m.skills {
		if sums += m.skills[i].gridSecure; m.skills[i].state() == Secure || m.hasPassed(syllabus[i].skill) {
			skills++
		}
	}
	return sums, skills
}

// hasPassed reports whether a child has left a step below adding behind, unproven. Only the weakest are asked those
// steps, so if they counted for nobody else, the weakest would have more skills secure than a child who can add.
func (m *Model) hasPassed(skill Skill) bool {
	if !skill.belowAdding() || m.skills[skill.place()].state() == Secure || m.needsTheStepBelow() {
		return false
	}
	for i, entry := range syllabus {
		if !entry.skill.belowAdding() && m.skills[i].state() == Secure {
			return true
		}
	}
	return false
}
