package tutor

import (
	"strings"

	"beaver-gang/rules"
)

// lessons is the path, in order. Each lesson has a file of its own, written with the shorthand below.
var lessons = []Lesson{
	smallIsGoodLesson,
	fourCardsLesson,
	takeACardLesson,
	drawACardLesson,
	peekLesson,
	swapLesson,
	drawTwiceLesson,
	knockAndCountLesson,
	realRoundLesson,
}

func cardNamed(letter rune) rules.Card {
	return rules.Number(0) + rules.Card(strings.IndexRune("0123456789SPD", letter))
}

func card(letter rune) Sign { return Sign{Card: cardNamed(letter)} }

var faceDown = Sign{Card: rules.Unseen}

// addOuterCards ends a lesson with a first small sum.
var addOuterCards = Step{Task: AddUp, Say: "lesson.add", Then: "lesson.add-yes", Alone: true}

// rigged reads cards as a record writes them.
func rigged(text string) []rules.Card {
	var cards []rules.Card
	for _, letter := range strings.ReplaceAll(text, " ", "") {
		cards = append(cards, cardNamed(letter))
	}
	return cards
}

func pupil(verb rules.Verb, slot rules.Slot) rules.Move {
	return rules.Move{Seat: Pupil, Verb: verb, Slot: slot}
}

func partner(verb rules.Verb, slot rules.Slot) rules.Move {
	return rules.Move{Seat: Partner, Verb: verb, Slot: slot}
}
