package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

var pile, discards, paw = Tap{On: DrawPile}, Tap{On: DiscardPile}, Tap{On: HeldCard}

// animate queues the beats that show events, and returns the board that they leave.
// It knows only the events, so it cannot show a card that they hide.
func (g *Game) animate(b Board, events []rules.Event) Board {
	dealt := false
	for _, event := range events {
		switch e := event.(type) {
		case rules.Dealt:
			b, dealt = g.showDeal(e), true
		case rules.Looked:
			b = g.showLook(b, e, dealt)
		case rules.Drew:
			b = g.step(b, g.about(e.Seat, "table.beaver-draws"), cue.Deal, trip{pile, paw, e.Card})
		case rules.Discarded:
			b = g.step(b, g.about(e.Seat, discardPhrase(e)), cue.Flip, trip{paw, discards, e.Card})
		case rules.Replaced:
			b = g.showReplace(b, e)
		case rules.Swapped:
			a, other := cardAt(e.A), cardAt(e.B)
			b = g.fly(b, beat{line: line("table.swapped"), sound: cue.Deal, lasts: aCross * 3 / 2},
				trip{a, other, rules.Unseen}, trip{other, a, rules.Unseen})
		case rules.Knocked:
			b.Knocker = e.Seat
			g.queue(beat{board: b, line: line("table.knocked"), sound: cue.Knock, lasts: aTalk + aWhile})
		case rules.Reshuffled:
			b.Pile, b.Under = e.Cards-1, Shown{}
			card := Shown{There: true}
			g.queue(beat{board: b, flights: []Flight{{discards, pile, card, card}}, line: line("table.reshuffle"), sound: cue.Deal, lasts: aCross})
			b.Pile++
		case rules.Revealed:
			b = g.showReveal(b, e)
		case rules.Redrawn:
			say := line("table.redraw")
			b = g.fly(b, beat{line: say, sound: cue.Flip, lasts: aCross}, trip{cardAt(e.Place), discards, e.Old})
			b = g.fly(b, beat{line: say, sound: cue.Deal, lasts: aCross}, trip{pile, cardAt(e.Place), e.New})
		case rules.Scored:
			g.pause(b, line("table.count"), aTalk)
		}
	}
	return b
}

// about is a sentence on a beaver's move. A child needs none on their own.
func (g *Game) about(s rules.Seat, phrase tutor.Phrase) Line {
	if g.at(s).beaver == nil {
		return Line{}
	}
	return Line{Sentence: tutor.Say(phrase), Seat: s}
}

// step flies cards, and leaves time to hear the sentence if there is one.
func (g *Game) step(b Board, say Line, sound cue.Effect, trips ...trip) Board {
	lasts := aSlide
	if len(trips) > 1 {
		lasts = aWhile
	}
	b = g.fly(b, beat{line: say, sound: sound, lasts: lasts}, trips...)
	if say.Phrase != "" {
		g.pause(b, say, aWhile)
	}
	return b
}

func discardPhrase(e rules.Discarded) tutor.Phrase {
	switch {
	case !e.Used:
		return "table.beaver-discards"
	case e.Card == rules.Peek:
		return "table.beaver-peeks"
	case e.Card == rules.Swap:
		return "table.beaver-swaps"
	}
	return "table.beaver-twice"
}

func (g *Game) showDeal(e rules.Dealt) Board {
	b := Board{Pile: len(rules.Deck())}
	for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
		var trips []trip
		for i := range g.seats {
			trips = append(trips, trip{pile, cardAt(rules.Place{Seat: rules.Seat(i + 1), Slot: slot}), rules.Unseen})
		}
		b = g.fly(b, beat{sound: cue.Deal, lasts: 2 * aDeal}, trips...)
	}
	return g.fly(b, beat{sound: cue.Flip, lasts: aSlide}, trip{pile, discards, e.Discard})
}

// showLook turns up an open edge, or lifts the card that a beaver peeks at.
// A child's own look waits for their tap.
func (g *Game) showLook(b Board, e rules.Looked, dealt bool) Board {
	spot := cardAt(e.Place)
	switch {
	case g.view.Setup.FaceUp(e.Place.Slot):
		return g.fly(b, beat{lasts: aDeal}, trip{spot, spot, e.Card})
	case !dealt && g.at(e.Place.Seat).beaver != nil:
		return g.fly(b, beat{line: g.about(e.Place.Seat, "table.beaver-peeks"), lasts: aCross}, trip{spot, spot, rules.Unseen})
	}
	return b
}

func (g *Game) showReplace(b Board, e rules.Replaced) Board {
	say := g.about(e.Place.Seat, "table.beaver-keeps")
	if e.Taken {
		say = g.about(e.Place.Seat, "table.beaver-takes")
		say.Sentence = say.With("card", e.New.Value())
	}
	if !b.Held.There {
		b = g.fly(b, beat{line: say, sound: cue.Deal, lasts: aSlide}, trip{discards, paw, e.New})
	}
	face := rules.Unseen
	if g.view.Setup.FaceUp(e.Place.Slot) {
		face = e.New
	}
	spot := cardAt(e.Place)
	return g.step(b, say, cue.Flip, trip{spot, discards, e.Old}, trip{paw, spot, face})
}

func (g *Game) showReveal(b Board, e rules.Revealed) Board {
	say := line("table.reveal")
	b.Turn = 0
	g.pause(b, say, aWhile)
	for i, hand := range e.Hands {
		var trips []trip
		for j, card := range hand {
			spot := cardAt(rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)})
			trips = append(trips, trip{spot, spot, card})
		}
		b = g.fly(b, beat{line: say, sound: cue.Flip, lasts: aSlide}, trips...)
	}
	return b
}
