package tutor

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor/internal/position"
)

// The seats of every lesson.
const (
	Pupil   rules.Seat = position.Pupil
	Partner rules.Seat = position.Partner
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
	Glimpse              // the outer cards turn up for a moment, with no tap
	AddUp                // the pupil picks what the outer cards make, which must be 9 or less
)

// Step is one sentence and one thing to do.
type Step struct {
	Task  Task
	Say   Phrase // without one, a move is asked for as in a free game
	Then  Phrase // before the second tap of a take or a swap, or after a pick
	Move  rules.Move
	Seat  rules.Seat
	Alone bool // the paw waits a little, so that the pupil can try first

	AnySlot bool // the pupil may Peek at any unseen card, or give up whichever known card is biggest
}

// Moves lists the moves that the step accepts. There is always one.
func (s Step) Moves(view rules.View, m *Memory) []rules.Move {
	if !s.AnySlot {
		return []rules.Move{s.Move}
	}
	biggest := 0
	for _, card := range m.seen[view.Seat-1] {
		if card.IsNumber() {
			biggest = max(biggest, card.Value())
		}
	}
	moves := slices.DeleteFunc(slices.Clone(view.Legal), func(move rules.Move) bool {
		wanted := rules.Number(biggest)
		if move.Verb == rules.UsePeek {
			wanted = rules.Unseen
		}
		return move.Verb != s.Move.Verb || m.Card(move.Place()) != wanted
	})
	if len(moves) == 0 {
		return []rules.Move{s.Move}
	}
	return moves
}

// Lessons returns the path, in order.
func Lessons() []Lesson { return slices.Clone(lessons) }

// Setup is the game that the lesson is played in. The pupil moves first, unless the steps say otherwise.
func (l Lesson) Setup() rules.Setup {
	setup := rules.Setup{Players: 2, Dealer: Partner, Rounds: 1, OpenEdges: l.OpenEdges}
	if i := slices.IndexFunc(l.Steps, func(s Step) bool { return s.Move.Verb != "" }); i >= 0 && l.Steps[i].Move.Seat == Partner {
		setup.Dealer = Pupil
	}
	return setup
}

// Rig moves the lesson's cards to the top of a whole deck.
func (l Lesson) Rig(deck []rules.Card) { position.Rig(deck, l.Top) }
