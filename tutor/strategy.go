package tutor

import "slices"

// Strategy is a way to think about a question, as a sentence and as hops along a number line.
type Strategy struct {
	Sentence Sentence
	Start    int
	Hops     []int // backwards, if negative
	// Measures says that the answer is how far the hops go. Otherwise it is where they land.
	Measures bool
}

// Working is a worked example. There is always a hop.
type Working struct {
	Opening  Sentence
	Hops     []Hop
	Closing  Sentence // gives the answer
	Measures bool     // as in Strategy
}

// Hop is one line of a worked example.
type Hop struct {
	From, By int
	Sentence Sentence
}

// ways are the short cuts that help may lean on, once a child has them.
type ways uint8

const (
	byDoubles ways = 1 << iota
	byTen          // filling or emptying a ten first
)

// hopAlong words each hop from a start.
func hopAlong(start int, lengths []int) []Hop {
	hops, at := make([]Hop, len(lengths)), start
	for i, by := range lengths {
		phrase := Phrase("work.step")
		switch {
		case by == 1:
			phrase = "work.one-more"
		case by == -1:
			phrase = "work.one-less"
		case by < 0:
			phrase = "work.step-back"
		}
		hops[i] = Hop{at, by, Say(phrase).With("first", at).With("second", max(by, -by)).With("total", at+by)}
		at += by
	}
	return hops
}

// landing is a worked example whose answer is where its hops end.
func landing(start int, hops []int) Working {
	return Working{
		Opening: Say("work.start").With("start", start), Hops: hopAlong(start, hops),
		Closing: Say("work.type").With("total", start+totalOf(hops)),
	}
}

// measuring is a worked example whose answer is how far its hops go.
func measuring(start int, hops []int) Working {
	return Working{
		Opening: Say("work.start-up").With("start", start).With("end", start+totalOf(hops)), Hops: hopAlong(start, hops),
		Closing: Say("work.hopped").With("total", totalOf(hops)), Measures: true,
	}
}

func toNextTen(n int) int { return 10 - n%10 }

// oneHandful is as far as anyone who knows a short cut goes by ones.
const oneHandful = 5

// byOnes is the hops of a child who counts on. Counting on nothing is a hop on the spot.
func byOnes(amount int) []int {
	if amount == 0 {
		return []int{0}
	}
	return slices.Repeat([]int{1}, amount)
}

func withoutZeros(hops ...int) []int {
	return slices.DeleteFunc(hops, func(hop int) bool { return hop == 0 })
}

// throughTen adds the tens, then fills the next ten, then adds what is left.
func throughTen(start, amount int) []int {
	fill := min(amount%10, toNextTen(start))
	return withoutZeros(amount-amount%10, fill, amount%10-fill)
}

// countsByOnes reports whether a child goes this far one by one.
func countsByOnes(amount, largest int, lacks ways) bool {
	return amount <= 2 || largest <= countable && amount < 10 && (lacks&byTen != 0 || largest <= 10 && amount <= oneHandful)
}

// upTo goes from one number up to another: by ones, or else by way of the tens.
func upTo(start, end int, lacks ways) []int {
	if countsByOnes(end-start, end, lacks) {
		return byOnes(end - start)
	}
	fill := min(end-start, toNextTen(start)%10)
	rest := end - start - fill
	return withoutZeros(fill, rest-rest%10, rest%10)
}
