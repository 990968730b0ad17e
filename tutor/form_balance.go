package tutor

// Balance asks what makes two sides the same: 4 + 3 = 5 + ?
const Balance Form = "balance"

type balance struct{}

func (balance) name() Form           { return Balance }
func (balance) heading() Phrase      { return "form.balance" }
func (balance) text(n []int) string  { return plus(n[:2]) + " = " + plus(n[2:]) }
func (balance) solution(n []int) int { return n[0] + n[1] - n[2] }
func (balance) skill([]int) Skill    { return EqualSides }
func (balance) under(n []int) Sum    { return sumOf(n) }
func (balance) fact([]int) bool      { return false }

func (f balance) fits(n []int) bool {
	return len(n) == 4 && gapsIn(n) == 1 && n[3] == Gap && f.solution(n) >= 0
}

func (balance) practice(yield func(...int)) {
	for a := 2; a < 10; a++ {
		for b := 1; b < 10; b++ {
			for _, known := range []int{a - 1, a + 1, 10} {
				if known < a+b && (known != 10 || a != 9) {
					yield(a, b, known, Gap)
				}
			}
		}
	}
}

// twoSides is for adding one side, holding it in mind and finding a part of it.
const twoSides = 1.6

func (balance) difficulty(n []int) float64 { return sumOf(n).Difficulty() + twoSides }

func (balance) ask(q Question, counting bool) Sentence {
	phrase := Phrase("ask.balance")
	switch {
	case q.setting == Story:
		phrase = "story.balance"
	case counting:
		return Say("ask.balance-count")
	}
	return q.under().say(phrase).With("known", q.numbers[2])
}

func (balance) strategy(n []int, lacks ways) Strategy {
	strategy := countingUp(n[2], n[0]+n[1], lacks)
	strategy.Sentence = sumOf(n).say("cue.one-side-first").With("known", n[2])
	return strategy
}

func (balance) worked(n []int, lacks ways) Working {
	working := measuring(n[2], upTo(n[2], n[0]+n[1], lacks))
	working.Opening = sumOf(n).say("work.one-side").With("total", n[0]+n[1]).With("start", n[2])
	return working
}

func (balance) slips(n []int, kind Mistake) []int {
	if side := n[0] + n[1]; kind == EqualsAsAnswer && n[2] > 0 {
		return []int{side, side + n[2]}
	} else if kind == CountedTheStart {
		return takingSlips(side, n[2], kind)
	}
	return nil
}

func (balance) correction(n []int, kind Mistake) Sentence {
	return countingUpCorrection(n[2], n[0]+n[1], kind)
}
