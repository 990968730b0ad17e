package flow

import (
	"math/rand/v2"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// round is the card play, from a deal to the last move: the table, with what moves
// its cards and what stores them. Its looks, moves and recalls have a file each.
type round struct {
	table
	show   animator
	gate   *commit.Gate
	random *rand.Rand
	manner manner
}

// layTable seats the players at a game, new or replayed.
func (r *round) layTable(cards *rules.Game, players []Player, world World) error {
	r.rules = cards
	if err := r.sit(players, world, r.random); err != nil {
		return err
	}
	r.show = animator{setup: r.view.Setup, isBeaver: r.isBeaver, private: func() bool { return r.turn.private }}
	return nil
}

// must guards moves that came from the rules' own list, and so cannot be refused.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (r *round) deal() {
	must(r.rules.Deal())
	r.turn, r.looks = turn{}, nil
	r.show.animate(Board{}, r.witness())
	if !r.view.Setup.OpenEdges && !r.manner.skipsLooks {
		for _, s := range r.people(r.view.Turn) {
			r.looks = append(r.looks, rules.Place{Seat: s, Slot: 1}, rules.Place{Seat: s, Slot: rules.Slots})
		}
	}
	r.gate.Close()
}

// play makes a move, and queues what it looks like for when it has been saved.
func (r *round) play(move rules.Move) {
	wasPrivate := r.turn.private
	r.turn.private, r.turn.glances = false, nil
	before := r.board()
	must(r.rules.Play(move))
	events := r.witness()

	child := r.at(move.Seat).child
	peeks := child != nil && move.Verb == rules.UsePeek && r.view.Turn != 0 // or all the cards are up anyway
	stillPrivate := wasPrivate && !r.shields() && (peeks || r.view.Phase == rules.Holding && move.Verb != rules.Draw)
	if wasPrivate && !stillPrivate && move.Verb != rules.Draw {
		r.show.pause(before, line("table.look-again"), aWhile)
	}
	r.turn = turn{private: stillPrivate}
	if peeks {
		r.looks = []rules.Place{move.Place()}
	}
	after := r.show.animate(before, events)
	if peeks && !r.shields() {
		r.turnUp(after, move.Place())
	}
	if child != nil && r.view.Turn != move.Seat && r.mayQuiz() {
		r.endOfTurn(move.Seat)
	}
	r.gate.Close()
}

func (r *round) playBeaver() {
	r.play(r.at(r.view.Turn).beaver.Choose(r.rules.View(r.view.Turn)))
}

// mayQuiz spares a grown-up the tutor's questions, and a table without curtains the curtain that they need.
func (r *round) mayQuiz() bool { return !r.shields() && !r.at(r.front).GrownUp }

// callNext turns to the next person. Everyone keeps their place.
func (r *round) callNext() {
	r.front, r.turn = r.dueInFront(), turn{}
	r.show.sounds(cue.Tap)
}
