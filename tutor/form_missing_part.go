package tutor

import "slices"

// MissingPart asks for one part of a whole, which is its last number: 7 + ? = 10
const MissingPart Form = "missing-part"

type missingPart struct{}

// known is the total of the parts that are shown, and whole what they come to with the missing one.
func (missingPart) parts(numbers []int) (known, whole int) {
	last := len(numbers) - 1
	return totalOf(numbers[:last]) - Gap, numbers[last]
}

func (missingPart) name() Form      { return MissingPart }
func (missingPart) heading() Phrase { return "form.missing-part" }

func (missingPart) tellable(numbers []int) bool {
	return len(numbers) == 3 && numbers[1] == Gap && numbers[0] < numbers[2]
}

func (f missingPart) fits(numbers []int) bool {
	const wholeHandAndItsTotal = 5
	return (len(numbers) == 3 || len(numbers) == wholeHandAndItsTotal) && gapsIn(numbers) == 1 &&
		numbers[len(numbers)-1] != Gap && f.solution(numbers) >= 0
}

func (missingPart) practice(yield func(...int)) {
	for _, sum := range Sums() {
		yield(sum.A, Gap, sum.Total())
		yield(Gap, sum.B, sum.Total())
	}
}

func (missingPart) text(numbers []int) string {
	last := len(numbers) - 1
	return plus(numbers[:last]) + " = " + plus(numbers[last:])
}

func (f missingPart) solution(numbers []int) int {
	known, whole := f.parts(numbers)
	return whole - known
}

func (f missingPart) under(numbers []int) Sum {
	known, whole := f.parts(numbers)
	if numbers[0] == Gap {
		return Sum{whole - known, known}
	}
	return Sum{known, whole - known}
}

// A pair to ten is best known by its missing part, since its total is always the same.
func (f missingPart) fact(numbers []int) bool {
	return len(numbers) == 3 && f.under(numbers).isPairToTen()
}

func (f missingPart) skill(numbers []int) Skill {
	switch _, whole := f.parts(numbers); {
	case f.fact(numbers):
		return PairsToTen
	case whole <= 10:
		return MissingWithinTen
	}
	return MissingBeyondTen
}

const (
	findingAPart = 0.8 // harder than the addition, but less so than taking away
	fillingTen   = 0.3 // fingers and ten frames show it
	startUnknown = 0.3 // there is nothing to count on from until the parts are turned round
)

func (f missingPart) difficulty(numbers []int) float64 {
	d := f.under(numbers).largerFirst().Difficulty() + findingAPart
	switch {
	case len(numbers) > 3:
		return d + keepingTrack
	case f.fact(numbers):
		d += fillingTen - findingAPart
	}
	if numbers[0] == Gap {
		d += startUnknown
	}
	return d
}

func (f missingPart) ask(q Question, counting bool) Sentence {
	known, whole := f.parts(q.numbers)
	switch {
	case len(q.numbers) > 3:
		seen := slices.DeleteFunc(slices.Clone(q.numbers), func(n int) bool { return n == Gap })
		return Say("round.hidden").With("whole", whole).With("first", seen[0]).With("second", seen[1]).With("third", seen[2])
	case q.setting == Story:
		return Say("story.missing-part").With("count", whole).With("known", known)
	case counting:
		return Say("ask.missing-count").With("known", known).With("whole", whole)
	case q.numbers[0] == Gap:
		return Say("ask.missing-first").With("known", known).With("whole", whole)
	}
	return Say("ask.missing").With("known", known).With("whole", whole)
}

func (f missingPart) strategy(numbers []int, lacks ways) Strategy {
	known, whole := f.parts(numbers)
	return countingUp(known, whole, lacks)
}

// countingUp finds how far it is from one number to another.
func countingUp(start, end int, lacks ways) Strategy {
	return Strategy{Say("cue.count-up").With("start", start).With("end", end), start, upTo(start, end, lacks), true}
}

func (f missingPart) worked(numbers []int, lacks ways) Working {
	known, whole := f.parts(numbers)
	working := measuring(known, upTo(known, whole, lacks))
	if len(numbers) > 3 {
		working.Opening = Say("work.cards-seen").With("start", known).With("end", whole)
	}
	return working
}

func (f missingPart) slips(numbers []int, kind Mistake) []int {
	switch known, whole := f.parts(numbers); {
	case kind == WholeForPart && known > 0:
		return []int{whole}
	default:
		return takingSlips(whole, known, kind)
	}
}

func (f missingPart) correction(numbers []int, kind Mistake) Sentence {
	known, whole := f.parts(numbers)
	return countingUpCorrection(known, whole, kind)
}

func countingUpCorrection(start, end int, kind Mistake) Sentence {
	switch kind {
	case CountedTheStart:
		return Say("oops.count-after").With("start", start).With("next", start+1)
	case AddedInstead:
		return Say("oops.only-up-to").With("end", end)
	default:
		return kind.correction()
	}
}
