package tutor

// Add asks for the total of two numbers: 8 + 5 = ?
const Add Form = "add"

// Question asks for the sum's total.
func (s Sum) Question() Question { return asking(add{}, s.A, s.B) }

type add struct{}

func sumOf(numbers []int) Sum { return Sum{numbers[0], numbers[1]} }

func (add) name() Form                       { return Add }
func (add) heading() Phrase                  { return "form.add" }
func (add) fits(numbers []int) bool          { return len(numbers) == 2 && gapsIn(numbers) == 0 }
func (add) text(numbers []int) string        { return plus(numbers) + " = ?" }
func (add) solution(numbers []int) int       { return sumOf(numbers).Total() }
func (add) skill(numbers []int) Skill        { return sumOf(numbers).Skill() }
func (add) difficulty(numbers []int) float64 { return sumOf(numbers).Difficulty() }
func (add) under(numbers []int) Sum          { return sumOf(numbers) }
func (add) fact([]int) bool                  { return true }
func (add) heaps(numbers []int) []int        { return numbers }

func (add) practice(yield func(...int)) {
	for _, sum := range Sums() {
		yield(sum.A, sum.B)
	}
}

func (add) ask(q Question, counting bool) Sentence {
	switch sum := q.under(); {
	case q.setting == Story:
		return Say("story.add").With("count", sum.A).With("second", sum.B)
	case counting:
		return sum.say("sum.ask-count")
	default:
		return sum.say("sum.ask")
	}
}

func (add) praise(numbers []int) Sentence {
	switch sum := sumOf(numbers); {
	case sum.isPairToTen():
		return sum.say("praise.ten")
	case sum.isDouble():
		return sum.say("praise.double")
	}
	return Sentence{}
}

// knownAsDouble reports whether the sum is one of the doubles that children learn by heart.
func (s Sum) knownAsDouble() bool { return s.A == s.B && s.A > 1 && s.A <= 10 }

func (add) strategy(numbers []int, lacks ways) Strategy {
	sum := sumOf(numbers)
	big, small := sum.sorted()
	way := func(phrase Phrase, start int, hops ...int) Strategy {
		say := Say(phrase).With("big", big).With("small", small).With("gap", toNextTen(big))
		return Strategy{Sentence: say, Start: start, Hops: hops}
	}
	doubles, tens := lacks&byDoubles == 0, lacks&byTen == 0 || sum.Total() > countable
	switch {
	case small == 0:
		return way("cue.zero", big, 0)
	case doubles && sum.knownAsDouble():
		return way("cue.double", 0, big, big)
	case doubles && big-small == 1 && small >= 3 && big < 10:
		return way("cue.near-double", small, small, 1)
	case small >= 10:
		return way("cue.tens-first", big, throughTen(big, small)...)
	case big == 10:
		return way("cue.ten-and-some", big, small)
	case tens && small > toNextTen(big) && small > 2:
		return way("cue.make-ten", big, throughTen(big, small)...)
	case tens && big > 10 && small > 3:
		return way("cue.ones", big, small)
	}
	return way("cue.count-on", big, byOnes(small)...)
}

func (f add) worked(numbers []int, lacks ways) Working {
	// Saying a double again explains nothing to a child who does not know it.
	switch sum := sumOf(numbers); {
	case sum.knownAsDouble() && countsByOnes(sum.B, sum.Total(), lacks):
		return landing(sum.A, byOnes(sum.B))
	case sum.knownAsDouble():
		return landing(sum.A, throughTen(sum.A, sum.B))
	}
	strategy := f.strategy(numbers, lacks)
	return landing(strategy.Start, strategy.Hops)
}

func (add) slips(numbers []int, kind Mistake) []int {
	big, small := sumOf(numbers).sorted()
	switch {
	case kind == DoubleForNearDouble && big-small == 1 && small >= 3 && big <= 10:
		return []int{2 * small, 2 * big}
	case kind == TookAway && small > 0:
		return []int{big - small}
	// With a smaller number these two are the same as one too few, or right.
	case kind == RepeatedANumber && small > 1:
		return []int{big, small}
	case kind == NumberAfter && small > 2:
		return []int{big + 1, small + 1}
	}
	return addingSlips(numbers, kind)
}

func (add) correction(numbers []int, kind Mistake) Sentence {
	sum := sumOf(numbers)
	big, small := sum.sorted()
	switch {
	case kind == OneTooFew && small > 1 && small < 10:
		return Say("oops.count-after").With("start", big).With("next", big+1)
	case kind == DoubleForNearDouble:
		return kind.correction().With("big", big).With("small", small)
	case kind == LostTen && !sum.carries():
		return Say("oops.count-tens")
	}
	return kind.correction()
}
