package tutor

import "slices"

// Strategy is a way to think about a question, as a sentence and as hops along a number line.
type Strategy struct {
	Sentence Sentence
	Start    int
	Hops     []int
}

// Hop is one line of a worked example.
type Hop struct {
	From, By int
	Sentence Sentence
}

// hopAlong words each hop from a start.
func hopAlong(start int, lengths []int) []Hop {
	hops, at := make([]Hop, len(lengths)), start
	for i, by := range lengths {
		phrase := Phrase("work.step")
		if by == 1 {
			phrase = "work.one-more"
		}
		hops[i] = Hop{at, by, Say(phrase).With("first", at).With("second", by).With("total", at+by)}
		at += by
	}
	return hops
}

func toNextTen(n int) int { return 10 - n%10 }

// byOnes is the hops of a child who counts on.
func byOnes(amount int) []int { return slices.Repeat([]int{1}, amount) }

// throughTen adds the tens, then fills the next ten, then adds what is left.
func throughTen(start, amount int) []int {
	fill := min(amount%10, toNextTen(start))
	return slices.DeleteFunc([]int{amount - amount%10, fill, amount%10 - fill}, func(hop int) bool { return hop == 0 })
}
