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
	board    Board
	flights  []Flight
	line     Line
	sound    cue.Effect
	wasFront rules.Seat
	cheer    Tap
	private  bool
	lasts    time.Duration
}

func (g *Game) queue(b beat) {
	b.private = g.turn.private
	g.beats = append(g.beats, b)
}

func (g *Game) pause(board Board, say Line, lasts time.Duration) {
	g.queue(beat{board: board, line: say, lasts: lasts})
}

func (g *Game) sounds(effect cue.Effect) {
	if effect != cue.None {
		g.sound = effect
		g.plays++
	}
}

func (g *Game) runBeats(elapsed time.Duration) {
	for elapsed > 0 && len(g.beats) > 0 {
		if g.spent == 0 {
			g.sounds(g.beats[0].sound)
		}
		g.spent += elapsed
		if elapsed = g.spent - g.beats[0].lasts; elapsed >= 0 {
			g.beats, g.spent = g.beats[1:], 0
		}
	}
}

// UntilNextLine is how much more can be ticked before the sentence on screen changes.
func (g *Game) UntilNextLine() time.Duration {
	switch {
	case g.stage() == Adding:
		return g.scoring.UntilNextLine()
	case len(g.beats) == 0:
		return pawWaits // only the paw is still to come
	}
	left := -g.spent
	for _, b := range g.beats {
		if b.line != g.beats[0].line {
			break
		}
		left += b.lasts
	}
	return left
}

func (g *Game) showBeat(f *Frame) {
	b := g.beats[0]
	f.Board, f.Flights, f.Private = b.board, b.flights, b.private
	f.Part = float32(g.spent) / float32(b.lasts)
	if b.wasFront != 0 {
		f.WasFront = b.wasFront
	}
	if !g.storing() {
		f.Speech, f.Knocking, f.Cheering = b.line, b.sound == cue.Knock, b.cheer
	}
}

// lift takes the card from a spot.
func (b *Board) lift(spot Tap) (card Shown) {
	switch spot.On {
	case DrawPile:
		b.Pile--
		return Shown{There: true}
	case DiscardPile:
		card, b.Discard, b.Under = b.Discard, b.Under, Shown{}
	case HeldCard:
		card, b.Held = b.Held, Shown{}
	default:
		card, *b.at(spot.Place) = *b.at(spot.Place), Shown{}
	}
	return card
}

func (b *Board) land(spot Tap, card Shown) {
	switch spot.On {
	case DrawPile:
		b.Pile++
	case DiscardPile:
		b.discard(card.Face)
	case HeldCard:
		b.Held = card
	default:
		*b.at(spot.Place) = card
	}
}

func (b *Board) at(place rules.Place) *Shown { return &b.Hands[place.Seat-1][place.Slot-1] }

func (b *Board) discard(card rules.Card) {
	b.Discard, b.Under = Shown{There: true, Face: card}, b.Discard
}

// trip is a card to be moved, and the face that it lands with.
type trip struct {
	from, to Tap
	face     rules.Card
}

// fly queues a beat in which the trips are made together, and returns the board after it.
func (g *Game) fly(board Board, b beat, trips ...trip) Board {
	for _, t := range trips {
		before := board.lift(t.from)
		after := Shown{There: true, Face: t.face}
		if t.face == before.Face {
			after = before // a mark travels with its card
		}
		b.flights = append(b.flights, Flight{From: t.from, To: t.to, Before: before, After: after})
	}
	b.board = board
	g.queue(b)
	for _, flight := range b.flights {
		board.land(flight.To, flight.After)
	}
	return board
}

// flip turns one card where it lies.
func (g *Game) flip(board Board, spot Tap, face rules.Card) Board {
	return g.fly(board, beat{sound: cue.Flip, lasts: aFlip}, trip{spot, spot, face})
}
