package adding

import "time"

// Effort is told from tapping at random by how the keys are used, and never by whether the answer
// is right or how much help it took. The signs are counted, and fade from question to question.
const (
	tooManySigns = 6
	signsOfHaste = tooManySigns / 2 // so that one quick slip in every question is still too few
	mostSigns    = 2 * tooManySigns // that are remembered

	// hasty is less than a child needs to take in a question or a correction, and work it.
	hasty = 2500 * time.Millisecond
)

// effort watches a run for signs of tapping at random.
type effort struct {
	signs   int
	before  int           // of them, from earlier questions
	last    Tap           // the same key again is a double tap, or a child who insists
	lastTry time.Duration // into the question
}

// watch sees what a tap did to the question.
func (e *effort) watch(tap Tap, was, next attempt) {
	repeated := tap == e.last
	e.last = tap
	switch onKeypad := tap.Control == Digit || tap.Control == Erase || tap.Control == Enter; {
	case was.solved || next.solved:
	case next.missed && next.tries > was.tries:
		if next.took-e.lastTry < hasty {
			e.signs += signsOfHaste
		}
		e.lastTry = next.took
	case onKeypad && next.typed == was.typed && !repeated: // the key could do nothing
		e.signs++
	}
}

// worked reports whether the child worked at the question that is now solved.
func (e *effort) worked(q attempt) bool {
	switch fresh := e.signs - e.before; {
	case q.isChoice(): // a right one may be luck, so it clears little of the doubt
		if q.tries == 0 {
			e.signs = max(e.signs-1, 0)
		}
	case fresh <= 1 || q.tries == 0 && fresh < signsOfHaste:
		e.signs = 0
	}
	worked, left := e.signs < tooManySigns, min(e.signs, mostSigns)
	if worked {
		left /= 2
	}
	*e = effort{signs: left, before: left}
	return worked
}
