// Package adding is the questions on screen, at scoring, in practice and in the check, as plain
// state machines: taps and ticks go in, and a Frame comes out.
//
// An outcome waits at a commit.Gate, and taps are ignored meanwhile. When it opens,
// the machine teaches the child's Model itself.
//
// Tick moves the pictures, at whatever pace is set. Think is the only clock for
// Try.Took and Run.Played, and takes real time.
package adding

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// Control is a kind of thing to tap.
type Control uint8

// The controls.
const (
	Digit    Control = iota + 1 // N is the digit
	Erase                       // the last digit
	Enter                       // the typed answer
	MoreHelp                    // the next rung, and in the end the worked example
	Counter                     // N is a place in Question.Counters
	Pick                        // N is a place in Frame.Cards
	PickAll                     // the whole hand at once
	Player                      // N is a seat
	Onward
	Choice // N is a place in Question.Choices
	Pass   // "I don't know", in the check
	Push   // Pick, of a card that a finger has pushed against the first
	Place  // Pick, of a card that a finger has put into the sum
	Fill   // a dot moves into ten frame N, from the other
)

// Tap is one tap. A tap that makes no sense just now is ignored.
type Tap struct {
	Control Control
	N       int
}

// Stage is what the screen is about.
type Stage uint8

// The stages.
const (
	Over      Stage = iota
	Calling         // the next child is called to the keypad
	Choosing        // two cards to add
	Asking          // the child answers Question
	Showing         // the beaver works Question
	Offering        // the beavers' hands, as an extra
	Comparing       // who has the least
)

// Frame is what is on screen.
type Frame struct {
	Stage    Stage
	Sentence tutor.Sentence
	Seat     rules.Seat // who is adding; 0 in practice
	Owner    rules.Seat // whose cards these are

	Cards    []Card
	Bare     bool    // the cards hide their dots
	MayAll   bool    // PickAll is offered
	MayHelp  bool    // MoreHelp is offered
	Arrival  float32 // from 0 to 1, as the cards reach their places
	Question Question
	Rows     []Row   // when Offering or Comparing; when a winner is asked by how many, the next best and then the winner
	MayPass  bool    // Pass is offered
	Cheer    float32 // above 0 and rising to 1, after a right answer

	Solved, Sums int  // how far a run of practice or a check has come
	Worked       int  // questions of the run that count towards logs
	Gnawing      bool // the last of them is the one that is being cheered

	Pointer Tap // the next helpful tap, or zero
	Effect  cue.Effect
	Serial  int // changes whenever Effect is to be played
}

// Still is the frame for reduced motion: things stand where they were going.
func (f Frame) Still() Frame {
	q := &f.Question
	f.Arrival, q.Shake, q.Drawn, q.Worked = 1, 0, 1, float32(int(q.Worked))
	if f.Cheer > 0 {
		f.Cheer = stillCheer
	}
	return f
}

// stillCheer is the moment of a cheer at which all has landed, and the cards have not yet merged.
const stillCheer = 0.65

// Card is a number in play: a dealt card, or what some have been added up to.
type Card struct {
	Value int
	Slot  int // its place among the addends, from 1; 0 while it waits
	From  Spot
}

// Spot is where a card is arriving from.
type Spot uint8

// The spots.
const (
	Still      Spot = iota
	FromHand        // where cards are chosen
	FromTray        // where they wait during a sum
	FromAnswer      // the last sum's answer
	FromPair        // where two cards were pushed together
)

// Row is one seat, when hands are offered or totals compared.
type Row struct {
	Seat    rules.Seat
	Hand    [4]int
	Total   int  // when Offering, only once it has been added
	Open    bool // it can be tapped
	Crowned bool
}

// Question is a question as it stands on screen.
type Question struct {
	tutor.Question
	Help     tutor.Rung
	Typed    string
	Praised  bool
	Shake    float32 // from 0 to 1 after a wrong answer
	Drawn    float32 // from 0 to 1, as the help appears
	Counters []Counting
	Fills    bool  // the child is invited to fill the fuller ten frame from the other
	Moved    int   // dots that have gone from the second ten frame to the first, or back if negative
	Open     []int // places in Choices that can be tapped

	// Steps is the worked example, once it has come to that. Worked rises from 0 to their number.
	Steps    []tutor.Hop
	Worked   float32
	Measures bool // the answer is how far the steps go
}

// Told reports whether the worked example has reached the answer.
func (q Question) Told() bool { return len(q.Steps) > 0 && int(q.Worked) == len(q.Steps) }

// Counted reports whether there were dots to count, and the child has tapped them all.
func (q Question) Counted() bool {
	return slices.ContainsFunc(q.Counters, func(c Counting) bool { return c.Count == q.Solution() })
}

// Counting is one thing to count at the top rung.
type Counting struct {
	Count int // what the child had counted to on tapping it; 0 until then
}

func total(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}
