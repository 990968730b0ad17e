package flow

import (
	"errors"
	"fmt"
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// sit gives every seat its memory, and lets it witness the game so far.
func (g *Game) sit(players []Player) error {
	g.view = g.rules.View(rules.Onlooker)
	if len(players) != g.view.Setup.Players {
		return fmt.Errorf("%d players cannot fill %d seats", len(players), g.view.Setup.Players)
	}
	for i, player := range players {
		s := seat{Player: player}
		if player.Beaver == "" {
			s.child = newChild(g.world.Past(player.Child))
		} else {
			var err error
			if s.beaver, err = tutor.NewOpponent(player.Beaver, rules.Seat(i+1), g.random.Uint64()); err != nil {
				return err
			}
		}
		g.seats = append(g.seats, s)
	}
	if len(g.children(1)) == 0 {
		return errors.New("a game needs a child")
	}
	g.front = g.children(1)[0]
	g.witness()
	return nil
}

// witness hands each seat its own new events, and returns those that the screen may show.
func (g *Game) witness() []rules.Event {
	for i, s := range g.seats {
		for _, event := range g.rules.Events(rules.Seat(i+1), g.heard) {
			if s.child != nil {
				s.child.witness(event)
			} else {
				s.beaver.Witness(event)
			}
		}
	}
	viewer := g.front
	if g.shared() {
		viewer = rules.Onlooker
	}
	events := g.rules.Events(viewer, g.heard)
	g.heard += len(events)
	g.view = g.rules.View(rules.Onlooker)
	return events
}

// must guards moves that came from the rules' own list, and so cannot be refused.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (g *Game) deal() {
	must(g.rules.Deal())
	g.added, g.turn, g.looks = false, turn{}, nil
	g.animate(Board{}, g.witness())
	if !g.view.Setup.OpenEdges && g.lesson.looks() {
		for _, s := range g.children(g.view.Turn) {
			g.looks = append(g.looks, rules.Place{Seat: s, Slot: 1}, rules.Place{Seat: s, Slot: rules.Slots})
		}
	}
	g.changed()
}

// play makes a move, and queues what it looks like for when it has been saved.
func (g *Game) play(move rules.Move) {
	wasPrivate := g.turn.private
	g.turn.private = false
	before := g.board()
	must(g.rules.Play(move))
	events := g.witness()

	child := g.at(move.Seat).child
	peeks := child != nil && move.Verb == rules.UsePeek && g.view.Turn != 0 // or all the cards are up anyway
	stillPrivate := wasPrivate && (peeks || g.view.Phase == rules.Holding && move.Verb != rules.Draw)
	if wasPrivate && !stillPrivate && move.Verb != rules.Draw {
		g.pause(before, line("table.look-again"), aWhile)
	}
	g.turn = turn{private: stillPrivate}
	if peeks {
		g.looks = []rules.Place{move.Place()}
	}
	after := g.animate(before, events)
	if peeks {
		g.turnUp(after, move.Place())
	}
	if child != nil && g.view.Turn != move.Seat {
		g.endOfTurn(move.Seat)
	}
	g.changed()
}

// proceed does all that needs no child: it turns the table, and plays the beavers.
func (g *Game) proceed() {
	for !g.Busy() && !g.over && !g.added && g.proceedOnce() {
		continue
	}
}

func (g *Game) proceedOnce() (did bool) {
	switch turn := g.view.Turn; {
	case len(g.looks) > 0:
		return g.bringToFront(g.looks[0].Seat)
	case g.lesson.scripted():
		return g.runScript()
	case turn == 0:
		return g.proceedScoring()
	case g.at(turn).beaver != nil:
		g.play(g.at(turn).beaver.Choose(g.rules.View(turn)))
		return true
	default:
		return g.bringToFront(turn) || g.quiz()
	}
}

func (g *Game) bringToFront(s rules.Seat) (turned bool) {
	if g.front == s {
		return false
	}
	g.turn = turn{}
	was := g.front
	g.front = s
	g.queue(beat{board: g.board(), wasFront: was, lasts: aSlide})
	return true
}

// board is the table at rest.
func (g *Game) board() Board {
	view := g.view
	b := Board{Pile: view.Pile, Turn: view.Turn, Knocker: view.Knocker}
	if len(g.looks) > 0 {
		b.Turn = g.front
	}
	for i, hand := range view.Hands {
		for j, face := range hand {
			b.Hands[i][j] = g.shownAt(rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)}, face)
		}
	}
	for _, card := range view.Discards[max(0, len(view.Discards)-2):] {
		b.discard(card)
	}
	switch {
	case g.turn.lifted:
		b.Held = b.lift(Tap{On: DiscardPile})
	case view.Phase == rules.Holding && g.shared() && !g.turn.private:
		b.Held = Shown{There: true}
	case view.Phase == rules.Holding:
		b.Held = Shown{There: true, Face: g.rules.View(g.front).Held}
	}
	return b
}

func (g *Game) shownAt(place rules.Place, face rules.Card) Shown {
	switch {
	case slices.Contains(g.turn.up, place):
		return Shown{There: true, Face: g.at(g.front).child.memory.Card(place)}
	case face != rules.Unseen || slices.Contains(g.looks, place):
		return Shown{There: true, Face: face}
	}
	return Shown{There: true, Mark: g.mark(place)}
}
