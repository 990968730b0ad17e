package tutor

import "strings"

// HowMany shows up to ten dots, and asks for their number.
const HowMany Form = "how-many"

type howMany struct{}

func (howMany) name() Form              { return HowMany }
func (howMany) heading() Phrase         { return "form.how-many" }
func (howMany) fits(dots []int) bool    { return len(dots) == 1 && dots[0] >= 1 && dots[0] <= 10 }
func (howMany) solution(dots []int) int { return dots[0] }
func (howMany) skill([]int) Skill       { return Counting }
func (howMany) under(dots []int) Sum    { return Sum{A: dots[0]} }
func (howMany) fact([]int) bool         { return false }

func (howMany) practice(yield func(...int)) {
	for dots := range 10 {
		yield(dots + 1)
	}
}

func (howMany) text(dots []int) string {
	row := min(dots[0], oneHandful)
	return strings.TrimSpace(strings.Repeat("o", row)+" "+strings.Repeat("o", dots[0]-row)) + " = ?"
}

// Up to three are seen at a glance; counting ten is about as hard as 3 + 1.
const countingBase, perDot = -4.2, 0.22

func (howMany) difficulty(dots []int) float64 { return countingBase + perDot*float64(dots[0]) }

func (howMany) ask(q Question, counting bool) Sentence {
	switch {
	case q.setting == Story:
		return Say("story.how-many")
	case counting:
		return Say("ask.how-many-count")
	}
	return Say("ask.how-many")
}

func (howMany) strategy(dots []int, _ ways) Strategy {
	if dots[0] > oneHandful {
		return Strategy{Sentence: Say("cue.five-and-some"), Start: oneHandful, Hops: byOnes(dots[0] - oneHandful)}
	}
	return Strategy{Sentence: Say("cue.point-and-count"), Hops: byOnes(dots[0])}
}

func (howMany) worked(dots []int, _ ways) Working {
	working := landing(0, byOnes(dots[0]))
	working.Opening = Say("work.count")
	for i := range working.Hops {
		working.Hops[i].Sentence = Say("work.number").With("total", i+1)
	}
	return working
}

// One too few in counting things is not the habit of counting on from the start, so it has no kind.
func (howMany) slips(dots []int, kind Mistake) []int {
	if kind == OneTooMany {
		return nearMisses(dots[0], kind)
	}
	return nil
}

func (howMany) correction(_ []int, kind Mistake) Sentence { return kind.correction() }
