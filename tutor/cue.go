package tutor

import "slices"

// Cue is a way to think about a sum, as a sentence and as hops along a number line.
type Cue struct {
	Saying Saying
	Start  int
	Hops   []int // they end on the total
}

// CueFor returns the strategy that suits two addends, or a whole hand.
func CueFor(addends []int) Cue {
	sum, ok := pair(addends)
	if !ok {
		return handCue(addends)
	}
	big, small := sum.sorted()
	say := func(phrase Phrase) Saying { return Saying{Phrase: phrase, A: big, B: small, C: toNextTen(big)} }
	switch {
	case small == 0:
		return Cue{say("cue.zero"), big, []int{0}}
	case big == small && big <= 10 && big > 1:
		return Cue{say("cue.double"), 0, []int{big, big}}
	case big-small == 1 && small >= 3 && big < 10:
		return Cue{say("cue.near-double"), small, []int{small, 1}}
	case small >= 10:
		return Cue{say("cue.tens-first"), big, plainHops(big, small)}
	case big == 10:
		return Cue{say("cue.ten-and-some"), big, []int{small}}
	case small > toNextTen(big) && small > 2:
		return Cue{say("cue.make-ten"), big, plainHops(big, small)}
	case big > 10 && small > 3:
		return Cue{say("cue.ones"), big, []int{small}}
	}
	return Cue{say("cue.count-on"), big, slices.Repeat([]int{1}, small)}
}

func toNextTen(n int) int { return 10 - n%10 }

// plainHops adds the tens, then fills the next ten, then adds what is left.
func plainHops(start, add int) []int {
	fill := min(add%10, toNextTen(start))
	return slices.DeleteFunc([]int{add - add%10, fill, add%10 - fill}, func(hop int) bool { return hop == 0 })
}

// handCue starts with a pair to ten or a double, or else with the largest card.
func handCue(hand []int) Cue {
	cue := Cue{Saying: Saying{Phrase: "cue.largest-first"}}
	if len(hand) == 0 {
		return cue
	}
	cards := slices.Sorted(slices.Values(hand))
	slices.Reverse(cards)
	if i, j := BestPair(cards); j > 0 && (Sum{cards[i], cards[j]}).Praise().Phrase != "" {
		a, b := cards[i], cards[j]
		cards = append([]int{a, b}, slices.Delete(slices.Delete(cards, j, j+1), i, i+1)...)
		cue.Saying = Saying{Phrase: "cue.pair-first", A: a, B: b}
	}
	cue.Start, cue.Hops = cards[0], cards[1:]
	return cue
}

// BestPair returns the places, i before j, of the two cards best added first:
// a pair to ten, else a double, else the easiest sum.
func BestPair(cards []int) (i, j int) {
	best := 0.0
	for a := range cards {
		for b := a + 1; b < len(cards); b++ {
			sum := Sum{cards[a], cards[b]}
			cost := sum.Difficulty()
			switch sum.Praise().Phrase {
			case "praise.ten":
				cost = -20
			case "praise.double":
				cost = -10
			}
			if j == 0 || cost < best {
				i, j, best = a, b, cost
			}
		}
	}
	return i, j
}

// Praise is the word that choosing this pair earns, or the zero Saying. It keeps the total back.
func (s Sum) Praise() Saying {
	switch {
	case s.A == 0 || s.B == 0:
		return Saying{}
	case s.Total() == 10:
		return Saying{Phrase: "praise.ten", A: s.A, B: s.B}
	case s.A == s.B:
		return Saying{Phrase: "praise.double", A: s.A, B: s.B}
	}
	return Saying{}
}

// WorkedStep is one line of a worked example.
type WorkedStep struct {
	Sum    // the total so far, and what is added to it
	Saying Saying
}

// Work works a sum or a hand step by step. There is always a step, and the last ends on the total.
func Work(addends []int) []WorkedStep {
	cue := CueFor(addends)
	at, hops := cue.Start, cue.Hops
	switch {
	case len(hops) == 0:
		hops = []int{0}
	case cue.Saying.Phrase == "cue.double" && hops[0] <= 5:
		// Saying a double again explains nothing to a child who does not know it.
		at, hops = hops[0], slices.Repeat([]int{1}, hops[0])
	case cue.Saying.Phrase == "cue.double":
		at, hops = hops[0], plainHops(hops[0], hops[0])
	}
	steps := make([]WorkedStep, len(hops))
	for i, hop := range hops {
		steps[i] = WorkedStep{Sum{at, hop}, Saying{Phrase: "work.step", A: at, B: hop, C: at + hop}}
		if hop == 1 {
			steps[i].Saying.Phrase = "work.one-more"
		}
		at += hop
	}
	return steps
}
