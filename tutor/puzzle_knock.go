package tutor

import (
	"math/rand/v2"
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/position"
)

// ShouldKnock asks whether to knock, with both hands known. The child's rule is "knock if you have less
// than the beaver". In a real game that can go wrong, so only positions in which it cannot are dealt:
//
//   - with less, a knock wins whatever the beaver does in its last turn, and playing on might not;
//   - with more, a knock loses unless the beaver spoils its own hand, and playing on might win.
//
// The edges are open, which keeps a Swap off them and leaves many more such positions.
const ShouldKnock PuzzleKind = "should-knock"

var knockPuzzles = puzzleKind{
	name: ShouldKnock, rests: MoreOrLess,
	grades: []puzzleGrade{
		{difficulty: -2.4, skill: Comparing, topCard: 5, largest: 10, margin: [2]int{2, 9}, worked: true},
		{difficulty: -0.9, skill: WithinTen, topCard: 5, largest: 10, margin: [2]int{2, 9}},
		{difficulty: 0.3, skill: WithinTen, topCard: 7, largest: 15, margin: [2]int{2, 9}},
		{difficulty: 1.5, skill: AcrossTen, topCard: 9, largest: 20, margin: [2]int{1, 6}, misleads: true},
		{difficulty: 2.8, skill: AcrossTen, topCard: 9, largest: 30, margin: [2]int{1, 8}, misleads: true},
		{difficulty: 4.2, skill: AcrossTen, topCard: 9, largest: 36, margin: [2]int{1, 10}},
	},
	deal: dealKnock,
}

func dealKnock(grade puzzleGrade, random *rand.Rand) Puzzle {
	knock := random.IntN(2) == 0 // chosen first, since positions for it are much the rarer
	// Only half the deals mislead, or the biggest card would give the answer away the other way round.
	misleads := grade.misleads && random.IntN(2) == 0
	for {
		less, more := grade.hand(random), grade.hand(random)
		margin := more.Total() - less.Total()
		nearLargest := more.Total() <= grade.largest && more.Total() > grade.largest*2/3
		if !nearLargest || !grade.allowsMargin(margin) || misleads && biggestOf(less) < biggestOf(more) {
			continue
		}
		// Whoever has more may draw a 0 for their biggest card, so most deals need no proof to be turned down.
		if knock && margin > biggestOf(more) {
			if start := beforeKnock(less, more); start.Possible() && waitingMayNotWin(start, more) && knockSurelyWins(start) {
				return posedKnock(start, less, more)
			}
		} else if !knock && margin < biggestOf(more) {
			if start := beforeKnock(more, less); start.Possible() && waitingMayWin(start, more) && knockLoses(start) {
				return posedKnock(start, more, less)
			}
		}
	}
}

// uselessCard helps nobody who draws it or takes it.
var uselessCard = rules.Number(9)

// beforeKnock has the pupil draw their middle cards, and the partner take its own from the
// discard pile. So the pupil has seen every card of the position, and may now knock.
func beforeKnock(mine, theirs rules.Hand) position.Position {
	top := []rules.Card{mine[0], theirs[1], theirs[2], mine[3], theirs[0], rules.Peek, rules.Peek, theirs[3], rules.Peek}
	p := position.Position{OpenEdges: true, Top: top}
	return p.Draws(Pupil, mine[1]).Then(Pupil, rules.Keep, 2).
		Then(Partner, rules.Take, 2).Then(Partner, rules.Pass, 0).
		Draws(Pupil, mine[2]).Then(Pupil, rules.Keep, 3).Then(Pupil, rules.Pass, 0).
		Then(Partner, rules.Take, 3).Then(Partner, rules.Pass, 0).
		Draws(Pupil, uselessCard).Then(Pupil, rules.Discard, 0)
}

// knockSurelyWins tries every last turn, with every card that could be drawn.
func knockSurelyWins(start position.Position) bool {
	everyCard := slices.Compact(rules.Deck())
	for end := range start.Then(Pupil, rules.Knock, 0).Turns(Partner, everyCard...) {
		if !end.WonBy(Pupil) {
			return false
		}
	}
	return true
}

// knockLoses has the partner let go of whatever it draws.
func knockLoses(start position.Position) bool {
	return start.Then(Pupil, rules.Knock, 0).Draws(Partner, uselessCard).Then(Partner, rules.Discard, 0).WonBy(Partner)
}

// lucky has a seat draw a 0 in place of its biggest card.
func lucky(p position.Position, seat rules.Seat, hand *rules.Hand) position.Position {
	i := slices.Index(hand[:], slices.Max(hand[:]))
	hand[i] = rules.Number(0)
	return p.Draws(seat, hand[i]).Then(seat, rules.Keep, rules.Slot(i+1))
}

// waitingMayNotWin gives the partner two lucky turns, and the pupil a poor draw between them to make the best of.
func waitingMayNotWin(start position.Position, theirs rules.Hand) bool {
	waited := lucky(start.Then(Pupil, rules.Pass, 0), Partner, &theirs).Then(Partner, rules.Pass, 0)
	if !waited.Draws(Pupil, uselessCard).Draws(Partner, rules.Number(0)).Possible() {
		return false
	}
	for turn := range waited.Turns(Pupil, uselessCard) {
		hand := theirs
		if lucky(turn.Then(Pupil, rules.Knock, 0), Partner, &hand).WonBy(Pupil) {
			return false
		}
	}
	return true
}

// waitingMayWin gives the partner a poor draw to make the best of, and the pupil a lucky turn, even after a knock.
func waitingMayWin(start position.Position, mine rules.Hand) bool {
	if !start.Draws(Partner, uselessCard).Draws(Pupil, rules.Number(0)).Possible() {
		return false
	}
	for turn := range start.Then(Pupil, rules.Pass, 0).Turns(Partner, uselessCard) {
		hand := mine
		if !lucky(turn.Then(Partner, rules.Knock, 0), Pupil, &hand).WonBy(Pupil) {
			return false
		}
	}
	return true
}

func posedKnock(start position.Position, mine, theirs rules.Hand) Puzzle {
	sums, hasLess := []Question{addingUp(mine), addingUp(theirs)}, mine.Total() < theirs.Total()
	tell := func(phrase Phrase) Sentence {
		return Say(phrase).With("mine", mine.Total()).With("theirs", theirs.Total())
	}
	knock := PuzzleAnswer{Move: pupil(rules.Knock, 0), Sums: sums, Why: tell("puzzle.you-have-more")}
	pass := PuzzleAnswer{Move: pupil(rules.Pass, 0), Sums: sums, Why: tell("puzzle.you-have-less")}
	if hasLess {
		knock.Right, knock.Why = true, tell("puzzle.knock-wins")
	} else {
		pass.Right, pass.Why = true, tell("puzzle.play-on")
	}
	return posed(start, Say("puzzle.knock"), Say("puzzle.knock-hint"), []PuzzleAnswer{knock, pass})
}
