package tutor

import (
	"strings"

	"beaver-gang/rules"
)

// rigged reads cards as a record writes them.
func rigged(text string) []rules.Card {
	var cards []rules.Card
	for _, letter := range strings.ReplaceAll(text, " ", "") {
		cards = append(cards, rules.Number(0)+rules.Card(strings.IndexRune("0123456789SPD", letter)))
	}
	return cards
}

func pupil(verb rules.Verb, slot rules.Slot) rules.Move {
	return rules.Move{Seat: Pupil, Verb: verb, Slot: slot}
}

func partner(verb rules.Verb, slot rules.Slot) rules.Move {
	return rules.Move{Seat: Partner, Verb: verb, Slot: slot}
}

var lessons = []Lesson{
	{
		ID: "small-is-good", Name: "lesson.small", Learnt: "lesson.small-learnt",
		OpenEdges: true, Top: rigged("7 1 3 2  7 1 3 9  5  6 4 5"),
		Steps: []Step{
			{Task: PickCard, Seat: Pupil, Say: "lesson.small-pick", Then: "lesson.small-yes"},
			{Task: PickCard, Seat: Partner, Say: "lesson.small-again", Then: "lesson.small-yes", Alone: true},
			{Task: Hurry, Move: pupil(rules.Draw, 0)},
			{Task: Hurry, Move: pupil(rules.Discard, 0)},
			{Task: Hurry, Move: partner(rules.Draw, 0)},
			{Task: Hurry, Move: partner(rules.Discard, 0)},
			{Task: Hurry, Move: partner(rules.Knock, 0)},
			{Task: Hurry, Move: pupil(rules.Draw, 0)},
			{Task: Hurry, Move: pupil(rules.Discard, 0)},
			{Task: PickHand, Say: "lesson.small-hand", Then: "lesson.small-wins", Alone: true},
		},
	},
	{
		ID: "four-cards", Name: "lesson.four", Learnt: "lesson.four-learnt",
		Top: rigged("8 4 6 1  5 5 5 5  9"),
		Steps: []Step{
			{Task: Look, Say: "lesson.four-look"},
			{Task: PickCard, Seat: Pupil, Say: "lesson.four-find", Then: "lesson.four-found", Alone: true},
		},
	},
	{
		ID: "take", Name: "lesson.take", Learnt: "lesson.take-learnt",
		Top: rigged("9 4 3 8  6 2 5 5  1  0"), Marks: TopRung,
		Steps: []Step{
			{Task: Look, Say: "table.look"},
			{Move: pupil(rules.Take, 1), Say: "lesson.take-one", Then: "lesson.take-for-nine"},
			{Move: partner(rules.Draw, 0)},
			{Move: partner(rules.Keep, 2)},
			{Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Take, 4), Say: "lesson.take-two", Then: "lesson.take-which", Alone: true},
		},
	},
	{
		ID: "draw", Name: "lesson.draw", Learnt: "lesson.draw-learnt",
		Top: rigged("2 4 3 8  6 2 5 5  9  0 7 9"), Marks: TopRung,
		Steps: []Step{
			{Task: Look, Say: "table.look"},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-past-nine"},
			{Move: pupil(rules.Keep, 4), Say: "lesson.draw-keep"},
			{Move: partner(rules.Draw, 0)},
			{Move: partner(rules.Discard, 0)},
			{Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-again"},
			{Move: pupil(rules.Discard, 0), Say: "lesson.draw-discard"},
		},
	},
	{
		ID: "peek", Name: "lesson.peek", Learnt: "lesson.peek-learnt",
		Top: rigged("2 9 3 1  6 2 5 5  P  P 0"), Marks: TopRung,
		Steps: []Step{
			{Task: Examine, Say: "lesson.peek-try", Then: "lesson.special-stays"},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
			{Move: pupil(rules.UsePeek, 2), Say: "lesson.peek-use"},
			{Move: partner(rules.Draw, 0)},
			{Move: partner(rules.Keep, 2)},
			{Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Take, 2), Say: "lesson.take-two", Then: "lesson.take-for-nine", Alone: true},
		},
	},
	{
		ID: "swap", Name: "lesson.swap", Learnt: "lesson.swap-learnt",
		Top: rigged("9 2 3 1  6 7 5 5  0  0 S 7 S"), Marks: TopRung,
		Steps: []Step{
			{Task: Hurry, Move: pupil(rules.Draw, 0)},
			{Task: Hurry, Move: pupil(rules.Discard, 0)},
			{Task: Listen, Say: "lesson.swap-watch"},
			{Move: partner(rules.Take, 3)},
			{Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
			{
				Move: rules.Move{Seat: Pupil, Verb: rules.UseSwap, Slot: 1, Other: rules.Place{Seat: Partner, Slot: 3}},
				Say:  "lesson.swap-mine", Then: "lesson.swap-theirs",
			},
			{Task: Hurry, Move: pupil(rules.Pass, 0)},
			{Move: partner(rules.Draw, 0)},
			{Move: partner(rules.Discard, 0)},
			{Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-again"},
			{Move: pupil(rules.Discard, 0), Say: "lesson.swap-choice"},
		},
	},
	{
		ID: "draw-twice", Name: "lesson.twice", Learnt: "lesson.twice-learnt",
		Top: rigged("2 4 3 8  6 2 5 5  7  D 9 1"), Marks: TopRung,
		Steps: []Step{
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
			{Move: pupil(rules.UseTwice, 0), Say: "lesson.twice-use"},
			{Move: pupil(rules.Discard, 0), Say: "lesson.twice-first"},
			{Move: pupil(rules.Keep, 4), Say: "lesson.twice-second"},
		},
	},
	{
		ID: "knock-and-count", Name: "lesson.knock", Learnt: "lesson.knock-learnt",
		Top: rigged("1 P 2 7  6 8 5 4  9  6 9 0 3 2"), Marks: TopRung, PlayOn: true,
		Steps: []Step{
			{Task: Hurry, Move: pupil(rules.Draw, 0)},
			{Task: Hurry, Move: pupil(rules.Discard, 0)},
			{Task: Hurry, Move: partner(rules.Draw, 0)},
			{Task: Hurry, Move: partner(rules.Discard, 0)},
			{Task: Hurry, Move: partner(rules.Pass, 0)},
			{Move: pupil(rules.Draw, 0), Say: "lesson.draw-own"},
			{Move: pupil(rules.Keep, 4), Say: "lesson.knock-keep"},
			{Move: pupil(rules.Knock, 0), Say: "lesson.knock-now"},
			{Move: partner(rules.Draw, 0)},
			{Move: partner(rules.Keep, 2)},
		},
	},
	{
		ID: "real-round", Name: "lesson.real", Learnt: "lesson.real-learnt",
		Top: rigged("8 5 2 1  4 6 7 3  2"), Marks: TopRung, PlayOn: true,
		Steps: []Step{{Task: Look, Say: "lesson.real-look"}},
	},
}
