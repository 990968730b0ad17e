package tutor

// Add asks for the total of two numbers: 8 + 5 = ?
const Add Form = "add"

// Question asks for the sum's total.
func (s Sum) Question() Question { return Question{add{}, []int{s.A, s.B}} }

type add struct{}

func sumOf(numbers []int) Sum { return Sum{numbers[0], numbers[1]} }

func (add) name() Form                       { return Add }
func (add) solution(numbers []int) int       { return sumOf(numbers).Total() }
func (add) skill(numbers []int) Skill        { return sumOf(numbers).Skill() }
func (add) difficulty(numbers []int) float64 { return sumOf(numbers).Difficulty() }
func (add) fact(numbers []int) (Sum, bool)   { return sumOf(numbers), true }

func (add) ask(numbers []int, counting bool) Sentence {
	if counting {
		return sumOf(numbers).say("sum.ask-count")
	}
	return sumOf(numbers).say("sum.ask")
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

func (add) strategy(numbers []int) Strategy {
	sum := sumOf(numbers)
	big, small := sum.sorted()
	say := func(phrase Phrase) Sentence {
		return Say(phrase).With("big", big).With("small", small).With("gap", toNextTen(big))
	}
	switch {
	case small == 0:
		return Strategy{say("cue.zero"), big, []int{0}}
	case sum.knownAsDouble():
		return Strategy{say("cue.double"), 0, []int{big, big}}
	case big-small == 1 && small >= 3 && big < 10:
		return Strategy{say("cue.near-double"), small, []int{small, 1}}
	case small >= 10:
		return Strategy{say("cue.tens-first"), big, throughTen(big, small)}
	case big == 10:
		return Strategy{say("cue.ten-and-some"), big, []int{small}}
	case small > toNextTen(big) && small > 2:
		return Strategy{say("cue.make-ten"), big, throughTen(big, small)}
	case big > 10 && small > 3:
		return Strategy{say("cue.ones"), big, []int{small}}
	}
	return Strategy{say("cue.count-on"), big, byOnes(small)}
}

// oneHandful is the most that a worked example counts on one by one.
const oneHandful = 5

func (f add) worked(numbers []int) []Hop {
	// Saying a double again explains nothing to a child who does not know it.
	switch sum := sumOf(numbers); {
	case sum.knownAsDouble() && sum.B <= oneHandful:
		return hopAlong(sum.A, byOnes(sum.B))
	case sum.knownAsDouble():
		return hopAlong(sum.A, throughTen(sum.A, sum.B))
	}
	strategy := f.strategy(numbers)
	return hopAlong(strategy.Start, strategy.Hops)
}

func (add) slips(numbers []int, kind Mistake) []int {
	big, small := sumOf(numbers).sorted()
	switch {
	case kind == DoubleForNearDouble && big-small == 1 && small >= 3 && big <= 10:
		return []int{2 * small, 2 * big}
	case kind == TookAway && small > 0:
		return []int{big - small}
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
