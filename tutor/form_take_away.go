package tutor

import "fmt"

// TakeAway asks what is left: 13 - 5 = ?
const TakeAway Form = "take-away"

type takeAway struct{}

func (takeAway) name() Form           { return TakeAway }
func (takeAway) heading() Phrase      { return "form.take-away" }
func (takeAway) fits(n []int) bool    { return len(n) == 2 && n[1] >= 0 && n[0] >= n[1] }
func (takeAway) text(n []int) string  { return fmt.Sprintf("%d - %d = ?", n[0], n[1]) }
func (takeAway) solution(n []int) int { return n[0] - n[1] }
func (takeAway) under(n []int) Sum    { return Sum{n[0] - n[1], n[1]} }
func (takeAway) fact([]int) bool      { return false }

func (takeAway) practice(yield func(...int)) {
	for _, sum := range Sums() {
		yield(sum.Total(), sum.B)
	}
}

func (takeAway) skill(n []int) Skill {
	switch {
	case n[0] <= 10:
		return TakingWithinTen
	case n[0] <= countable:
		return TakingWithinTwenty
	}
	return TakingWithinHundred
}

// takingAway is how much harder real children find a subtraction than its addition.
const takingAway = 1.0

func (f takeAway) difficulty(n []int) float64 { return f.under(n).Difficulty() + takingAway }

func (takeAway) ask(q Question, counting bool) Sentence {
	whole, gone := q.numbers[0], q.numbers[1]
	switch {
	case q.setting == InRound:
		return Say("round.saved").With("first", whole).With("second", gone)
	case q.setting == Story:
		return Say("story.take-away").With("count", whole).With("second", gone)
	case counting:
		return Say("ask.take-away-count").With("first", whole).With("second", gone)
	}
	return Say("ask.take-away").With("first", whole).With("second", gone)
}

func (takeAway) strategy(n []int, lacks ways) Strategy {
	whole, gone := n[0], n[1]
	way := func(phrase Phrase, hops ...int) Strategy {
		for i := range hops {
			hops[i] = -hops[i]
		}
		say := Say(phrase).With("big", whole).With("small", gone).With("gap", whole%10)
		return Strategy{Sentence: say, Start: whole, Hops: hops}
	}
	toTheTen := min(gone%10, whole%10)
	switch {
	case gone == 0:
		return way("cue.take-nothing", 0)
	case gone == whole:
		return way("cue.take-all", gone)
	case countsByOnes(gone, whole, lacks):
		return way("cue.count-back", byOnes(gone)...)
	case lacks&byTen == 0 && whole-gone < gone && whole-gone <= oneHandful:
		return countingUp(gone, whole, lacks)
	case gone >= 10:
		return way("cue.take-tens-first", withoutZeros(gone-gone%10, toTheTen, gone%10-toTheTen)...)
	case toTheTen > 0 && toTheTen < gone:
		return way("cue.back-to-ten", toTheTen, gone-toTheTen)
	case toTheTen == 0:
		return way("cue.break-a-ten", gone)
	}
	return way("cue.take-ones", gone)
}

func (f takeAway) worked(n []int, lacks ways) Working {
	strategy := f.strategy(n, lacks)
	if strategy.Measures {
		return measuring(strategy.Start, strategy.Hops)
	}
	working := landing(strategy.Start, strategy.Hops)
	if n[1] == 0 {
		working.Hops[0].Sentence.Phrase = "work.step-back"
	}
	return working
}

func (takeAway) slips(n []int, kind Mistake) []int { return takingSlips(n[0], n[1], kind) }

// takingSlips are the mistakes of any question whose answer is a whole less a part.
func takingSlips(whole, part int, kind Mistake) []int {
	switch left := whole - part; {
	case kind == AddedInstead && part > 0:
		return []int{whole + part}
	case kind == SmallerFromLarger && whole > 10 && whole%10 < part%10:
		return []int{(whole/10-part/10)*10 + part%10 - whole%10}
	case kind == CountedTheStart && part > 0:
		return []int{left + 1}
	case kind == ReversedDigits:
		return nearMisses(left, kind)
	}
	return nil
}

func (takeAway) correction(n []int, kind Mistake) Sentence {
	if kind == CountedTheStart {
		return Say("oops.count-back-from").With("start", n[0]).With("next", n[0]-1)
	}
	return kind.correction()
}
