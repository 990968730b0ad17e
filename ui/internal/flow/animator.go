package flow

import (
	"time"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/sound/cue"
)

// How long things take at the normal pace.
const (
	aDeal  = 170 * time.Millisecond
	aFlip  = 320 * time.Millisecond
	aSlide = 550 * time.Millisecond
	aCross = 1100 * time.Millisecond
	aWhile = 900 * time.Millisecond
	aTalk  = 2200 * time.Millisecond // a sentence, spoken
)

// beat is one step of an animation: cards fly over a board that stands still.
type beat struct {
	board   Board
	flights []Flight
	line    Line
	sound   cue.Effect
	cheer   Tap
	private bool
	moods   Moods
	traces  Traces
	lasts   time.Duration
}

// animator moves the cards, one beat after another. It is given boards and events, and never the game.
type animator struct {
	setup    rules.Setup
	open     bool // a card that was seen stays face up
	isBeaver func(rules.Seat) bool
	private  func() bool // whether what is queued now is for the front child alone

	moods  Moods // once all that is queued has been shown
	traces Traces

	beats []beat
	spent time.Duration // in the first beat
	sound cue.Effect
	plays int // sounds so far
}

func (a *animator) moving() bool { return len(a.beats) > 0 }

// stop drops whatever was still to be shown.
func (a *animator) stop() { a.beats, a.spent = nil, 0 }

func (a *animator) queue(b beat) {
	b.private, b.moods, b.traces = a.private(), a.moods, a.traces
	a.beats = append(a.beats, b)
}

func (a *animator) pause(board Board, say Line, lasts time.Duration) {
	a.queue(beat{board: board, line: say, lasts: lasts})
}

func (a *animator) sounds(effect cue.Effect) {
	if effect != cue.None {
		a.sound = effect
		a.plays++
	}
}

func (a *animator) tick(elapsed time.Duration) {
	for elapsed > 0 && len(a.beats) > 0 {
		if a.spent == 0 {
			a.sounds(a.beats[0].sound)
		}
		a.spent += elapsed
		if elapsed = a.spent - a.beats[0].lasts; elapsed >= 0 {
			a.beats, a.spent = a.beats[1:], 0
		}
	}
}

// untilNextLine is how much more can be ticked before the sentence changes.
func (a *animator) untilNextLine() time.Duration {
	left := -a.spent
	for _, b := range a.beats {
		if b.line != a.beats[0].line {
			break
		}
		left += b.lasts
	}
	return left
}

// fill puts the present beat into a frame. One that has not started yet says nothing.
func (a *animator) fill(f *Frame, started bool) {
	b := a.beats[0]
	f.Board, f.Flights, f.Private = b.board, b.flights, b.private
	f.Moods, f.Traces = b.moods, b.traces
	f.Part = float32(a.spent) / float32(b.lasts)
	if started {
		f.Speech, f.Knocking, f.Cheering = b.line, b.sound == cue.Knock, b.cheer
	}
}

// trip is a card to be moved, and the face that it lands with.
type trip struct {
	from, to Tap
	face     rules.Card
}

// fly queues a beat in which the trips are made together, and returns the board after it.
func (a *animator) fly(board Board, b beat, trips ...trip) Board {
	for _, t := range trips {
		before := board.lift(t.from)
		after := Shown{There: true, Face: t.face}
		if t.face == before.Face {
			after = before // a mark travels with its card
		}
		b.flights = append(b.flights, Flight{From: t.from, To: t.to, Before: before, After: after})
	}
	b.board = board
	a.queue(b)
	for _, flight := range b.flights {
		board.land(flight.To, flight.After)
	}
	return board
}

// flip turns one card where it lies.
func (a *animator) flip(board Board, spot Tap, face rules.Card) Board {
	return a.fly(board, beat{sound: cue.Flip, lasts: aFlip}, trip{spot, spot, face})
}
