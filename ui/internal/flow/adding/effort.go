package adding

import "time"

// Effort is told from tapping at random by how the keys are used, and never by whether the answer
// is right or how much help it took. The signs are counted, and fade from question to question.
const (
	tooManySigns = 6
	signsOfHaste = tooManySigns / 2 // so that one quick slip in every question is still too few
	mostSigns    = 2 * tooManySigns // that are remembered

	clearedByChoice = 2 // so that four good puzzles clear the most doubt

	// hasty is less than a child needs to take in a question or a correction, and work it.
	hasty = 2500 * time.Millisecond
)

// Effort watches one child for signs of tapping at random. It goes with them from one activity
// to the next, so that starting afresh hides nothing, and a lucky tap does not look like work.
type Effort struct {
	Trusted bool // the child has a tremor or uses switches, so no tap is a sign

	doubted bool // the last question was not worked
	signs   int
	before  int           // of them, from earlier questions
	last    Tap           // the same key again is a double tap, or a child who insists
	lastTry time.Duration // into the question
}

// Doubted reports whether the last question or puzzle seemed to be tapped at random.
func (e *Effort) Doubted() bool { return e.doubted }

// Begin forgets a question that was left half way.
func (e *Effort) Begin() {
	*e = Effort{Trusted: e.Trusted, doubted: e.doubted, signs: e.before, before: e.before}
}

// Hasty reports whether an answer came too soon to have been worked out.
func Hasty(thought time.Duration) bool { return thought < hasty }

// Stray counts a wrong tap at the table that was hasty, or had been shown to be wrong.
func (e *Effort) Stray() { e.signs += signsOfHaste }

// Chose reports whether the child worked at a puzzle or lesson that is now over.
// Doing it well, with no stray tap, clears only some of the doubt, since it may be luck.
func (e *Effort) Chose(well bool) bool {
	if well && e.signs == e.before {
		e.signs = max(e.signs-clearedByChoice, 0)
	}
	return e.judge()
}

// watch sees what a tap did to the question.
func (e *Effort) watch(tap Tap, was, next attempt) {
	repeated := tap == e.last
	e.last = tap
	switch onKeypad := tap.Control == Digit || tap.Control == Erase || tap.Control == Enter; {
	case was.solved || next.solved:
	case next.missed && next.tries > was.tries:
		if Hasty(next.took - e.lastTry) {
			e.signs += signsOfHaste
		}
		e.lastTry = next.took
	case onKeypad && next.typed == was.typed && !repeated: // the key could do nothing
		e.signs++
	}
}

// worked reports whether the child worked at the question that is now solved.
func (e *Effort) worked(q attempt) bool {
	switch fresh := e.signs - e.before; {
	case q.isChoice(): // a right one may be luck, so it clears little of the doubt
		if q.tries == 0 {
			e.signs = max(e.signs-1, 0)
		}
	case fresh <= 1 || q.tries == 0 && fresh < signsOfHaste:
		e.signs = 0
	}
	return e.judge()
}

func (e *Effort) judge() bool {
	worked, left := e.Trusted || e.signs < tooManySigns, min(e.signs, mostSigns)
	if worked {
		left /= 2
	}
	*e = Effort{Trusted: e.Trusted, doubted: !worked, signs: left, before: left}
	return worked
}
