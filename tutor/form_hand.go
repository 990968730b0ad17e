package tutor

import "slices"

// AddHand asks for the total of a whole hand at once: 4 + 2 + 0 + 5 = ?
const AddHand Form = "add-hand"

// Adding asks for the total of two cards, or of a whole hand.
func Adding(cards []int) Question {
	if len(cards) == 2 {
		return asking(add{}, cards...)
	}
	return asking(addHand{}, cards...)
}

type addHand struct{}

func (addHand) name() Form               { return AddHand }
func (addHand) heading() Phrase          { return "skill.whole-hand" }
func (addHand) fits(cards []int) bool    { return len(cards) > 2 && gapsIn(cards) == 0 }
func (addHand) practice(func(...int))    {}
func (addHand) text(cards []int) string  { return plus(cards) + " = ?" }
func (addHand) solution(cards []int) int { return totalOf(cards) }
func (addHand) skill([]int) Skill        { return WholeHand }
func (addHand) under(cards []int) Sum    { return Sum{A: totalOf(cards)} }
func (addHand) fact([]int) bool          { return false }
func (addHand) tellable([]int) bool      { return false }
func (addHand) heaps(cards []int) []int  { return cards }

// keepingTrack is how much harder a step is for having the other cards to hold in mind.
const keepingTrack = 0.8

// difficulty is that of the hardest step from left to right.
func (addHand) difficulty(cards []int) float64 {
	hardest, soFar := Sum{}.Difficulty(), 0
	for _, card := range cards {
		hardest = max(hardest, Sum{soFar, card}.Difficulty())
		soFar += card
	}
	return hardest + keepingTrack
}

func (addHand) ask(_ Question, counting bool) Sentence {
	if counting {
		return Say("sum.ask-hand-count")
	}
	return Say("sum.ask-hand")
}

// strategy starts with a pair to ten or a double, or else with the largest card.
func (addHand) strategy(hand []int, _ ways) Strategy {
	strategy := Strategy{Sentence: Say("cue.largest-first")}
	if len(hand) == 0 {
		return strategy
	}
	cards := slices.Sorted(slices.Values(hand))
	slices.Reverse(cards)
	i, j := BestPair(cards)
	if best := (Sum{cards[i], cards[j]}); i != j && (best.isPairToTen() || best.isDouble()) {
		others := slices.Delete(slices.Delete(cards, j, j+1), i, i+1)
		cards = append([]int{best.A, best.B}, others...)
		strategy.Sentence = best.say("cue.pair-first")
	}
	strategy.Start, strategy.Hops = cards[0], cards[1:]
	return strategy
}

func (f addHand) worked(cards []int, lacks ways) Working {
	strategy := f.strategy(cards, lacks)
	if len(strategy.Hops) == 0 {
		return landing(strategy.Start, []int{0})
	}
	return landing(strategy.Start, strategy.Hops)
}

func (addHand) slips(cards []int, kind Mistake) []int {
	total := totalOf(cards)
	if kind != CardLeftOut || total == 0 {
		return addingSlips(cards, kind)
	}
	short := make([]int, len(cards))
	for i, card := range cards {
		short[i] = total - card
	}
	return short
}

func (addHand) correction(_ []int, kind Mistake) Sentence {
	if kind == LostTen {
		return Say("oops.count-tens")
	}
	return kind.correction()
}

// BestPair returns the places, i before j, of the two cards best added first:
// a pair to ten, else a double, else the easiest sum.
func BestPair(cards []int) (i, j int) {
	// Both are far below any difficulty.
	const pairToTenCost, doubleCost = -20, -10
	best := 0.0
	for a := range cards {
		for b := a + 1; b < len(cards); b++ {
			sum := Sum{cards[a], cards[b]}
			cost := sum.Difficulty()
			switch {
			case sum.isPairToTen():
				cost = pairToTenCost
			case sum.isDouble():
				cost = doubleCost
			}
			if j == 0 || cost < best {
				i, j, best = a, b, cost
			}
		}
	}
	return i, j
}
