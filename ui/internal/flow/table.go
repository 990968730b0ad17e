package flow

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// seat is a player, with what they remember.
type seat struct {
	Player
	beaver tutor.Opponent
	child  *child
}

// table is the cards, who sits round them and what each of them knows.
type table struct {
	rules *rules.Game
	view  rules.View // the onlooker's
	heard int        // events that the seats have witnessed
	seats []seat
	marks tutor.FixedRung // of every child's memory hints, if the director fixes it
	open  bool            // every card that the child has seen lies face up

	front rules.Seat    // whom the table speaks to
	looks []rules.Place // not yet finished
	turn  turn
}

// turn is what the front child has done towards a move. None of it is saved.
type turn struct {
	private bool          // the curtain is up
	up      []rules.Place // looks in progress
	lifted  bool          // the discard is in the paw
	picked  rules.Slot    // to swap
	glances []glance
	seen    bool // the drawn card has had a glance
	carry   carry
	begun   bool // a card has been picked up, so nobody needs calling
	recall  recall
	coach   bool
	strayed bool       // the discard pile was tapped with a drawn card in the paw
	doubted rules.Move // the guide has asked about it, so the same tap again makes it
}

// sit gives every seat its memory, and lets it witness the game so far.
func (t *table) sit(players []Player, world World, random *rand.Rand) error {
	t.view = t.rules.View(rules.Onlooker)
	if len(players) != t.view.Setup.Players {
		return fmt.Errorf("%d players cannot fill %d seats", len(players), t.view.Setup.Players)
	}
	for i, player := range players {
		s := seat{Player: player}
		if player.Beaver == "" {
			s.child = newChild(world.Past(player.Child))
			if world.Effort != nil {
				s.child.effort = world.Effort(player)
				s.child.effort.Begin()
			}
		} else {
			var err error
			if s.beaver, err = tutor.NewOpponent(player.Beaver, rules.Seat(i+1), random.Uint64()); err != nil {
				return err
			}
		}
		t.seats = append(t.seats, s)
	}
	if len(t.people(1)) == 0 {
		return errors.New("a game needs a child")
	}
	t.front = t.people(1)[0]
	t.witness()
	return nil
}

// witness hands each seat its own new events, and returns those that the screen may show.
func (t *table) witness() []rules.Event {
	for i, s := range t.seats {
		for _, event := range t.rules.Events(rules.Seat(i+1), t.heard) {
			if s.child != nil {
				s.child.witness(event)
			} else {
				s.beaver.Witness(event)
			}
		}
	}
	viewer := t.front
	if t.shared() {
		viewer = rules.Onlooker
	}
	events := t.rules.Events(viewer, t.heard)
	t.heard += len(events)
	t.view = t.rules.View(rules.Onlooker)
	return events
}

func (t *table) at(s rules.Seat) *seat { return &t.seats[s-1] }

// people lists the seats of children and grown-ups, clockwise, starting at first.
func (t *table) people(first rules.Seat) []rules.Seat {
	var found []rules.Seat
	for range t.seats {
		if t.at(first).child != nil {
			found = append(found, first)
		}
		first = t.view.Setup.Next(first)
	}
	return found
}

// shared reports whether several people look at the screen.
func (t *table) shared() bool { return len(t.people(1)) > 1 }

// known lists the face-down cards that the child at a seat has seen.
func (t *table) known(s rules.Seat) []rules.Place {
	var places []rules.Place
	for i, hand := range t.view.Hands {
		for j, face := range hand {
			place := rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)}
			if face == rules.Unseen && t.at(s).child.memory.Card(place) != rules.Unseen {
				places = append(places, place)
			}
		}
	}
	return places
}

// board is the table at rest.
func (t *table) board() Board {
	view := t.view
	b := Board{Pile: view.Pile, Turn: view.Turn, Knocker: view.Knocker}
	if len(t.looks) > 0 {
		b.Turn = t.front
	}
	for i, hand := range view.Hands {
		for j, face := range hand {
			b.Hands[i][j] = t.shownAt(rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)}, face)
		}
	}
	for _, card := range view.Discards[max(0, len(view.Discards)-2):] {
		b.discard(card)
	}
	if t.open {
		b.Under = Shown{} // it would only draw the eye
	}
	switch {
	case t.turn.lifted:
		b.Held = b.lift(Tap{On: DiscardPile})
	case view.Phase == rules.Holding && t.shared() && !t.turn.private && !t.glancing(heldCard):
		b.Held = Shown{There: true}
	case view.Phase == rules.Holding:
		b.Held = Shown{There: true, Face: t.rules.View(t.front).Held}
	}
	return b
}

func (t *table) shownAt(place rules.Place, face rules.Card) Shown {
	switch {
	case t.open || slices.Contains(t.turn.up, place) || t.glancing(cardAt(place)):
		return Shown{There: true, Face: t.frontChild().memory.Card(place)}
	case face != rules.Unseen || slices.Contains(t.looks, place):
		return Shown{There: true, Face: face}
	}
	return Shown{There: true, Mark: t.mark(place)}
}

// mark is the front child's hint on a face-down card.
func (t *table) mark(place rules.Place) tutor.Mark {
	if t.at(t.front).GrownUp {
		return tutor.Mark{}
	}
	c := t.frontChild()
	rung := c.rung
	if t.marks.Fixed {
		rung = t.marks.Rung
	}
	if place == c.hidden || t.shared() && !t.turn.private {
		rung = min(rung, 1)
	}
	return c.memory.Mark(place, rung)
}

// needsCurtain reports whether something is about to show that the others must not see.
func (t *table) needsCurtain() bool { return t.hasSecret() && t.shared() && !t.turn.private }

func (t *table) hasSecret() bool {
	holds := t.view.Phase == rules.Holding && t.view.Turn == t.front
	return !t.shields() && (holds || len(t.looks) > 0) || t.turn.recall.open || t.turn.coach
}

func (t *table) isBeaver(s rules.Seat) bool { return t.at(s).beaver != nil }

// frontChild is the child whom the table speaks to.
func (t *table) frontChild() *child { return t.at(t.front).child }

// dueInFront is the seat to speak to: whoever looks next, or the child whose turn it is.
func (t *table) dueInFront() rules.Seat {
	switch turn := t.view.Turn; {
	case len(t.looks) > 0:
		return t.looks[0].Seat
	case t.turn.recall.open:
		return t.front
	case turn != 0 && !t.isBeaver(turn):
		return turn
	}
	return t.front
}
