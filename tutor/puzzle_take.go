package tutor

import (
	"math"
	"math/rand/v2"
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/position"
)

// What the puzzles share that ask which card the discard should replace.

// take is a hand, and the discard that goes in place of one of its cards.
type take struct {
	hand  rules.Hand
	offer rules.Card
	slot  rules.Slot
}

func (t take) saved() int { return t.hand[t.slot-1].Value() - t.offer.Value() }
func (t take) total() int { return t.hand.Total() - t.saved() }

func (t take) saving() []Question {
	return []Question{asking(takeAway{}, t.hand[t.slot-1].Value(), t.offer.Value())}
}

func (t take) telling(phrase Phrase) Sentence {
	return Say(phrase).With("mine", t.hand[t.slot-1].Value()).With("offer", t.offer.Value()).With("saved", t.saved())
}

// takes is the same hand and discard, with each slot.
type takes [rules.Slots]take

func takesOf(hand rules.Hand, offer rules.Card) (all takes) {
	for i := range all {
		all[i] = take{hand, offer, rules.Slot(i + 1)}
	}
	return all
}

// nearest finds the take that is least far from the goal, and by how much the next one is further.
func (all takes) nearest(distance func(take) int) (best take, margin int) {
	best, margin = slices.MinFunc(all[:], func(a, b take) int { return distance(a) - distance(b) }), math.MaxInt
	for _, other := range all {
		if other != best {
			margin = min(margin, distance(other)-distance(best))
		}
	}
	return best, margin
}

// noneCosts reports whether no take makes the hand bigger, which would need a number below zero to tell.
func (all takes) noneCosts() bool {
	return !slices.ContainsFunc(all[:], func(t take) bool { return t.saved() < 0 })
}

func apart(a, b int) int { return max(a-b, b-a) }

// takePuzzle is a kind of puzzle with its goal.
type takePuzzle struct {
	// distance is how far a take is from the goal.
	distance func(take) int
	// suits reports whether a deal, with its best take, is one of the grade.
	suits func(all takes, best take) bool
	ask   func(offer int) Sentence
	hint  Sentence
	tell  func(t take, right bool) ([]Question, Sentence)
}

// deal tries hands until one suits the grade and has one best take under the rules.
func (k takePuzzle) deal(grade puzzleGrade, random *rand.Rand) Puzzle {
	for {
		hand, offer := grade.hand(random), grade.card(random)
		all := takesOf(hand, offer)
		if best, margin := all.nearest(k.distance); !grade.allowsMargin(margin) || !k.suits(all, best) {
			continue
		}
		start := beforeTake(hand, offer)
		if !start.Possible() {
			continue
		}
		all = playTakes(start)
		best, margin := all.nearest(k.distance)
		if margin == 0 {
			continue
		}
		answers := make([]PuzzleAnswer, len(all))
		for i, t := range all {
			answers[i] = PuzzleAnswer{Move: pupil(rules.Take, t.slot), Right: t == best}
			answers[i].Sums, answers[i].Why = k.tell(t, t == best)
		}
		return posed(start, k.ask(offer.Value()), k.hint, answers)
	}
}

// beforeTake has the pupil draw their two middle cards, and so know all four. The partner then lets the offer go.
// The cards that do not matter are specials, so that they use up no number.
func beforeTake(hand rules.Hand, offer rules.Card) position.Position {
	top := append([]rules.Card{hand[0], rules.Peek, rules.Peek, hand[3]}, rigged("S S S S  D")...)
	return position.Position{Top: top}.
		Draws(Pupil, hand[1]).Then(Pupil, rules.Keep, 2).
		Draws(Partner, rules.Peek).Then(Partner, rules.Discard, 0).Then(Partner, rules.Pass, 0).
		Draws(Pupil, hand[2]).Then(Pupil, rules.Keep, 3).Then(Pupil, rules.Pass, 0).
		Draws(Partner, offer).Then(Partner, rules.Discard, 0).Then(Partner, rules.Pass, 0)
}

// playTakes makes each legal take. It reads only the pupil's events, so no hidden card can change what it finds.
func playTakes(start position.Position) (all takes) {
	for after := range start.Turns(Pupil) {
		events, memory := after.Game().Events(Pupil, 0), NewMemory()
		for _, event := range events {
			memory.Witness(event)
		}
		replaced := events[len(events)-1].(rules.Replaced)
		t := take{offer: replaced.New, slot: replaced.Place.Slot}
		for i := range t.hand {
			t.hand[i] = memory.Card(rules.Place{Seat: Pupil, Slot: rules.Slot(i + 1)})
		}
		t.hand[t.slot-1] = replaced.Old
		all[t.slot-1] = t
	}
	return all
}
