// Package flow is a game on screen, as a plain state machine: it takes taps and
// ticks, and gives a Frame. It has no store, widget, goroutine or clock.
//
// A Game reads what to do from its state. A director says what comes next, an
// animator moves the cards, and a commit.Gate holds each outcome back until it is stored.
package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// Stage is which kind of picture a frame is.
type Stage uint8

// The stages.
const (
	AtTable   Stage = iota
	Curtain         // the others are asked to look away
	Recalling       // what was here?
	Told            // it was this
	Summing         // what do the front seat's outer cards make?
	Adding
	AtSheet
	Finished // the game or the lesson is over
)

// Flight is a card on its way. It turns over if Before and After show different faces.
type Flight struct {
	From, To      Tap
	Before, After Shown
	Dropped       bool // it starts where a finger let it go
}

// Line is a sentence, about the player at Seat if it names one.
type Line struct {
	tutor.Sentence
	Seat rules.Seat
	// Harmless lets the others hear it during a private look. Any other line is only shown then.
	Harmless bool
}

func harmless(phrase tutor.Phrase) Line { return Line{Sentence: tutor.Say(phrase), Harmless: true} }

func line(phrase tutor.Phrase) Line { return Line{Sentence: tutor.Say(phrase)} }

// lead is a sentence, and where the paw points meanwhile.
type lead struct {
	Speech Line
	Paw    Tap
}

// Hesitate changes the frame for a child who has not tapped for a while.
func (f *Frame) Hesitate() {
	if f.later != (lead{}) {
		f.Speech, f.Paw = f.later.Speech, f.later.Paw
	}
}

// WithoutHolding changes the frame for a child who cannot hold a card.
func (f *Frame) WithoutHolding() {
	if f.byKey != (Line{}) {
		f.Speech = f.byKey
	}
}

// Frame is what is on screen.
type Frame struct {
	Stage Stage
	Setup rules.Setup
	Round int
	Sheet rules.Sheet

	Board    Board
	Flights  []Flight
	Part     float32    // how far the flights have come, from 0 to 1
	Near     rules.Seat // whose cards are nearest, all through the game
	Front    rules.Seat // whom the table speaks to
	Holder   rules.Seat // at whose place the held card lies, or 0 for the middle
	Knocking bool
	Cheering Tap // a right pick
	Moods    Moods
	Traces   Traces

	Choices []Tap       // these glow
	Offers  []Tap       // these answer too, but are calm
	Picked  rules.Place // the first card of a swap, or the card that is asked or spoken about
	Answer  rules.Card  // at Told, and at Summing once it is found
	Right   bool        // at Told
	Paw     Tap
	Speech  Line
	later   lead // takes the place of those two once the child hesitates
	Calls   bool // the front seat is called by name, before the speech
	Private bool // the curtain is up: all is for the front seat's eyes alone
	Aloud   Line // what is said meanwhile, in place of a speech that is not harmless

	Movable  []Tap // a finger can pick these up
	Carried  Tap   // the card that is under one; the choices and offers are then where it may land
	Holdable []Tap // these show while a finger holds them
	Glanced  []Tap // and these are showing
	Covered  []Tap // of those, the ones that are under a finger
	byKey    Line

	Sound  cue.Effect
	Serial int // changes with each sound
}
