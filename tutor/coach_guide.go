package tutor

import "beaver-gang/rules"

// Closeness is how closely the guide follows a child's free games. Each level does what those below it do.
type Closeness uint8

// The levels.
const (
	GuideGone       Closeness = iota // the coach speaks only when asked
	GuideWatches                     // asks about a poor trade
	GuideEncourages                  // offers help after hesitation, and praises a good trade
	GuideIntroduces                  // shows the coach's and the hint's buttons
)

// How the guide fades. Four cards as dealt make about 20.
const (
	goodHand    = 14 // a game with no more than this a round was played well, whoever won
	recentGames = 6  // older games say little about today
	goodToWatch = 2  // good games among the recent ones
	goodToLeave = 4
)

// GuideFor is the closeness that a child's finished games, oldest first, call for.
func GuideFor(results []Result) Closeness {
	good := 0
	for _, game := range results[max(0, len(results)-recentGames):] {
		if game.Total <= goodHand*game.Rounds {
			good++
		}
	}
	switch {
	case len(results) == 0:
		return GuideIntroduces
	case good < goodToWatch:
		return GuideEncourages
	case good < goodToLeave:
		return GuideWatches
	}
	return GuideGone
}

// traded returns the numbers that a move gives up and gets, if the seat knows both.
func traded(view rules.View, m *Memory, move rules.Move) (mine, offer int, known bool) {
	given, got := m.Card(move.Place()), rules.Unseen
	switch move.Verb {
	case rules.Take:
		got = view.Discard()
	case rules.Keep:
		got = view.Held
	case rules.UseSwap:
		got = m.Card(move.Other)
	default:
	}
	return given.Value(), got.Value(), given.IsNumber() && got.IsNumber()
}

// Doubt asks about a move that gives up a known number for a bigger one. For any other it says nothing.
func Doubt(view rules.View, m *Memory, move rules.Move) Sentence {
	if mine, offer, known := traded(view, m, move); known && offer > mine {
		return Say("guide.sure").With("mine", mine).With("offer", offer)
	}
	return Sentence{}
}

// worthPraise is the least saving that earns a word: praise for every point would soon mean nothing.
const worthPraise = 3

// Compliment praises a move that gives up a known number for a much smaller one. For any other it says nothing.
func Compliment(view rules.View, m *Memory, move rules.Move) Sentence {
	if mine, offer, known := traded(view, m, move); known && mine-offer >= worthPraise {
		return Say("guide.good-trade").With("mine", mine).With("offer", offer)
	}
	return Sentence{}
}
