package tutor

import "fmt"

// Difference asks how many more the first number is than the second.
const Difference Form = "difference"

type difference struct{}

func (difference) name() Form           { return Difference }
func (difference) heading() Phrase      { return "form.difference" }
func (difference) fits(n []int) bool    { return len(n) == 2 && n[1] >= 0 && n[0] > n[1] }
func (difference) text(n []int) string  { return fmt.Sprintf("%d = %d + ?", n[0], n[1]) }
func (difference) solution(n []int) int { return n[0] - n[1] }
func (difference) skill([]int) Skill    { return HowManyMore }
func (difference) under(n []int) Sum    { return Sum{n[1], n[0] - n[1]} }
func (difference) fact([]int) bool      { return false }

func (difference) practice(yield func(...int)) {
	for small := 1; small < countable; small++ {
		for big := small + 1; big <= min(small+9, countable); big++ {
			yield(big, small)
		}
	}
}

// comparingAmounts is a little more than takingAway, since nothing is taken that a child could act out.
const comparingAmounts = 1.2

func (f difference) difficulty(n []int) float64 {
	return f.under(n).largerFirst().Difficulty() + comparingAmounts
}

func (difference) ask(q Question, counting bool) Sentence {
	big, small := q.numbers[0], q.numbers[1]
	switch {
	case q.setting == InRound:
		return Say("round.won-by").With("small", small).With("big", big)
	case q.setting == Story:
		return Say("story.difference").With("count", big).With("small", small)
	case counting:
		return Say("ask.difference-count").With("big", big).With("small", small)
	}
	return Say("ask.difference").With("big", big).With("small", small)
}

func (difference) strategy(n []int, lacks ways) Strategy { return countingUp(n[1], n[0], lacks) }

func (difference) worked(n []int, lacks ways) Working {
	return measuring(n[1], upTo(n[1], n[0], lacks))
}

func (difference) slips(n []int, kind Mistake) []int {
	if kind == WholeForPart && n[1] > 0 {
		return []int{n[0]}
	}
	return takingSlips(n[0], n[1], kind)
}

func (difference) correction(n []int, kind Mistake) Sentence {
	if kind == WholeForPart || kind == AddedInstead {
		return Say("oops.only-the-extra")
	}
	return countingUpCorrection(n[1], n[0], kind)
}
