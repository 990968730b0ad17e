package tutor

import (
	"slices"

	"beaver-gang/rules"
)

// The seats of every lesson.
const (
	Pupil   rules.Seat = 1
	Partner rules.Seat = 2
)

// Lesson is a rigged deal, and the steps to take with it on the real table.
type Lesson struct {
	ID        LessonID
	Name      Phrase
	OpenEdges bool
	Top       []rules.Card // the pupil's hand, the partner's, the discard, then the first draws
	Marks     Rung         // the memory hints shown
	Steps     []Step
	PlayOn    bool   // after the steps, the round is played out with the coach and added up
	Learnt    Phrase // said at the end

	Emblem Sign       // on the path, for a child who cannot read the name
	Pages  []RulePage // that it adds to the rule book; it ends on the first
}

// Task is the kind of a Step.
type Task uint8

// The tasks.
const (
	Play     Task = iota // the pupil or the partner makes Move
	Hurry                // Move is made unseen, to get to what the lesson is about
	Look                 // the pupil looks at the outer cards
	PickCard             // the pupil picks the lower of the outer cards of Seat
	PickHand             // the pupil picks the lower hand
	Examine              // the pupil taps the special on the discard pile, and it stays there
	Listen               // the pupil taps to go on
)

// Step is one sentence and one thing to do.
type Step struct {
	Task  Task
	Say   Phrase
	Then  Phrase // before the second tap of a take or a swap, or after a pick
	Move  rules.Move
	Seat  rules.Seat
	Alone bool // the paw waits a little, so that the pupil can try first
}

// Lessons returns the path, in order.
func Lessons() []Lesson { return slices.Clone(lessons) }

// Setup is the game that the lesson is played in. The pupil moves first.
func (l Lesson) Setup() rules.Setup {
	return rules.Setup{Players: 2, Dealer: Partner, Rounds: 1, OpenEdges: l.OpenEdges}
}

// Rig moves the lesson's cards to the top of a whole deck.
func (l Lesson) Rig(deck []rules.Card) {
	for i, card := range l.Top {
		at := i + slices.Index(deck[i:], card)
		deck[i], deck[at] = deck[at], deck[i]
	}
}
