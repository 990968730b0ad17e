package tutor

// MoreOrLess compares two numbers, a sum with a number, or two sums: 3 + 4 ? 8
const MoreOrLess Form = "more-or-less"

// The answers to MoreOrLess. Their values are stored.
const (
	FirstIsLess = iota + 1
	BothTheSame
	FirstIsMore
)

// Sides parts the numbers of a MoreOrLess or a Balance into those on the left and on the right.
func (q Question) Sides() (left, right []int) { return sides(q.numbers) }

func sides(numbers []int) (left, right []int) {
	middle := (len(numbers) + 1) / 2
	return numbers[:middle], numbers[middle:]
}

func sideTotals(numbers []int) (left, right int) {
	l, r := sides(numbers)
	return totalOf(l), totalOf(r)
}

// AsksForLess reports whether a MoreOrLess asks which side is less, and not which is more.
func (q Question) AsksForLess() bool { return asksForLess(q.numbers) }

// asksForLess goes by the numbers, so that it needs neither dice nor storing. The same
// pair is asked the same way either way round, so that it says nothing about the side.
func asksForLess(numbers []int) bool { return totalOf(numbers)%3 == 0 }

type moreOrLess struct{}

func (moreOrLess) name() Form                  { return MoreOrLess }
func (moreOrLess) heading() Phrase             { return "form.more-or-less" }
func (moreOrLess) fact([]int) bool             { return false }
func (moreOrLess) tellable(numbers []int) bool { return len(numbers) == 2 }
func (moreOrLess) heaps([]int) []int           { return nil }

func (moreOrLess) fits(numbers []int) bool {
	return len(numbers) >= 2 && len(numbers) <= 4 && gapsIn(numbers) == 0
}

func (moreOrLess) practice(yield func(...int)) {
	for a := 1; a < LargestTotal; a++ {
		for b := 1; b < LargestTotal; b++ {
			turned, apart := a > 10 && b == a%10*10+a/10, max(a-b, b-a)
			if max(a, b) <= 10 || min(a, b) >= 10 && (turned || apart == 2 || apart == 7 || apart == 0 && a%3 == 0) {
				yield(a, b)
			}
		}
	}
	for a := 2; a < 10; a++ {
		for b := 1; b <= a; b++ {
			for near := -1; near <= 1; near++ {
				yield(a, b, a+b+near)
				if other := b + 1 + near; other < 10 {
					yield(a, b, a-1, other)
				}
			}
		}
	}
}

func (moreOrLess) text(numbers []int) string {
	left, right := sides(numbers)
	return plus(left) + " ? " + plus(right)
}

func (moreOrLess) solution(numbers []int) int {
	switch left, right := sideTotals(numbers); {
	case left < right:
		return FirstIsLess
	case left > right:
		return FirstIsMore
	}
	return BothTheSame
}

// choices are what tapping the left side, the sign between them, and the right side each say.
func (moreOrLess) choices(numbers []int) []int {
	if asksForLess(numbers) {
		return []int{FirstIsLess, BothTheSame, FirstIsMore}
	}
	return []int{FirstIsMore, BothTheSame, FirstIsLess}
}

func (f moreOrLess) skill(numbers []int) Skill {
	switch {
	case len(numbers) > 2:
		return EqualSides
	case f.under(numbers).Total() > 10:
		return ComparingTens
	}
	return Comparing
}

func (moreOrLess) under(numbers []int) Sum { return Sum{A: max(sideTotals(numbers))} }

// Large numbers and close ones are harder to tell apart, and so is a larger one with fewer ones.
const (
	comparingBase, perUnitCompared, closeTogether  = -3.8, 0.14, 0.4
	comparingTensBase, perTenCompared, onesMislead = -0.6, 0.08, 0.7
	holdingASide                                   = 0.6
)

// hasFewerOnes reports whether the larger number looks the smaller by its ones, as 21 does beside 19.
func hasFewerOnes(big, small int) bool { return big > 10 && big%10 < small%10 }

func (moreOrLess) difficulty(numbers []int) float64 {
	left, right := sides(numbers)
	if len(left) > 1 {
		return sumOf(left).Difficulty() + holdingASide*float64(len(right))
	}
	big, small := sumOf(numbers).sorted()
	switch {
	case hasFewerOnes(big, small):
		return comparingTensBase + perTenCompared*float64(big/10) + onesMislead
	case big > 10:
		return comparingTensBase + perTenCompared*float64(big/10)
	case big-small <= 1:
		return comparingBase + perUnitCompared*float64(big) + closeTogether
	}
	return comparingBase + perUnitCompared*float64(big)
}

func (moreOrLess) ask(q Question, _ bool) Sentence {
	switch less := q.AsksForLess(); {
	case q.setting == Story && less:
		return Say("story.less")
	case q.setting == Story:
		return Say("story.more")
	case less:
		return Say("ask.less")
	}
	return Say("ask.more")
}

// The hops go from the lesser side up to the greater.
func (moreOrLess) strategy(numbers []int, _ ways) Strategy {
	left, right := sideTotals(numbers)
	big, small := max(left, right), min(left, right)
	strategy := Strategy{Sentence: Say("cue.comes-later"), Start: small, Hops: []int{big - small}}
	switch {
	case len(numbers) > 2:
		strategy.Sentence = Say("cue.add-each-side")
	case big > 10:
		strategy.Sentence = Say("cue.look-at-tens")
	}
	return strategy
}

func (moreOrLess) worked(numbers []int, _ ways) Working {
	left, right := sideTotals(numbers)
	big, small := max(left, right), min(left, right)
	say := func(phrase Phrase) Sentence { return Say(phrase).With("big", big).With("small", small) }
	working := Working{
		Opening: Say("work.sides").With("first", left).With("second", right),
		Hops:    []Hop{{small, big - small, say("work.comes-after")}}, Closing: say("work.is-more"),
	}
	switch {
	case big == small:
		working.Hops[0].Sentence, working.Closing = Say("work.same-stone"), Say("work.the-same")
	case asksForLess(numbers):
		working.Closing = say("work.is-less")
	}
	return working
}

func (f moreOrLess) slips(numbers []int, kind Mistake) []int {
	solution := f.solution(numbers)
	if solution == BothTheSame || len(numbers) > 2 {
		return nil
	}
	big, small := sumOf(numbers).sorted()
	if misled := hasFewerOnes(big, small); kind == ComparedTheOnes && misled || kind == MoreForLess && !misled {
		return []int{FirstIsLess + FirstIsMore - solution}
	}
	return nil
}

func (moreOrLess) correction(numbers []int, kind Mistake) Sentence {
	if kind == MoreForLess && asksForLess(numbers) {
		return Say("oops.find-less")
	}
	return kind.correction()
}
