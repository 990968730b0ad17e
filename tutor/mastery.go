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
	secureShare = 0.75 // of them, which leaves room for slips
)

// proof counts the separate days with an unaided right answer.
type proof struct {
	days int
	last day
}

func (p *proof) note(a Answer) {
	if !a.Right() || a.Help > 0 || a.At.IsZero() {
		return
	}
	if today := dayOf(a.At); today != p.last {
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

func (r *sumRecord) note(a Answer, nth int) {
	r.tally.add(a.Right())
	r.askedAt, r.missed = nth, !a.Right()
	r.proof.note(a)
	if r.missed {
		// One slip is put right by one more good day; two start the count again.
		r.days = max(0, min(r.days, secureDays)-1)
		r.last = dayOf(a.At)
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

// skillRecord is what is known of one skill.
type skillRecord struct {
	proof
	rating  float64
	answers int
	askedAt int
	// A bit for each of the recent answers.
	right, unaided uint16
}

func (r *skillRecord) note(a Answer, nth int) {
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
}

func (r *skillRecord) recent() Tally {
	return Tally{bits.OnesCount16(r.right), min(r.answers, recentAnswers)}
}

// recentAlone tallies the recent answers that were both right and unaided.
func (r *skillRecord) recentAlone() Tally {
	return Tally{bits.OnesCount16(r.right & r.unaided), min(r.answers, recentAnswers)}
}

func (r *skillRecord) state() State {
	alone := r.recentAlone()
	switch {
	case r.answers == 0:
		return NotMet
	case r.days >= secureDays && alone.Right >= secureRight && alone.share() >= secureShare:
		return Secure
	}
	return Learning
}
