package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// needsCurtain reports whether something is about to show that the others must not see.
func (g *Game) needsCurtain() bool { return g.hasSecret() && g.shared() && !g.turn.private }

func (g *Game) hasSecret() bool {
	holds := g.view.Phase == rules.Holding && g.view.Turn == g.front
	return holds || len(g.looks) > 0 || g.turn.asking.open || g.turn.coach
}

func (g *Game) raiseCurtain() {
	before := g.board()
	g.turn.private = true
	if held := g.board().Held; held != before.Held {
		g.flip(before, paw, held.Face)
	}
}

func (g *Game) lowerCurtain() {
	g.turn = turn{}
}

// endPrivacy calls the others back, unless there is still something that they must not see.
func (g *Game) endPrivacy() {
	if g.turn.private && !g.hasSecret() {
		g.turn.private = false
		g.pause(g.board(), line("table.look-again"), aWhile)
	}
}

func (g *Game) promptLooks() prompt {
	p := prompt{line: line("table.look")}
	if g.lesson.scripted() && g.lesson.current().Task == tutor.Look {
		p.line = line(g.lesson.current().Say)
	}
	if len(g.turn.up) > 0 {
		p.line = line("table.remember")
	}
	for _, place := range g.looks {
		switch {
		case slices.Contains(g.turn.up, place):
			p.offer(cardAt(place), false, func() { g.turnDown(place) })
		case place.Seat == g.front:
			p.offer(cardAt(place), false, func() { g.turnUp(g.board(), place) })
		}
	}
	if g.lesson != nil {
		p.paw = cardAt(append(slices.Clone(g.turn.up), g.looks...)[0])
	}
	return p
}

func (g *Game) turnUp(board Board, place rules.Place) {
	g.flip(board, cardAt(place), g.at(place.Seat).child.memory.Card(place))
	g.turn.up = append(g.turn.up, place)
}

// turnDown finishes a look, which is never offered again.
func (g *Game) turnDown(place rules.Place) {
	after := g.flip(g.board(), cardAt(place), rules.Unseen)
	this := func(p rules.Place) bool { return p == place }
	g.turn.up, g.looks = slices.DeleteFunc(g.turn.up, this), slices.DeleteFunc(g.looks, this)
	if g.turn.private && (len(g.looks) == 0 || g.looks[0].Seat != g.front) {
		g.lowerCurtain()
		if len(g.looks) == 0 {
			g.pause(after.unmarked(), line("table.look-again"), aWhile)
		}
	}
	g.changed()
}

// unmarked is the board with no mark that gives a number or a band away.
func (b Board) unmarked() Board {
	for i := range b.Hands {
		for j := range b.Hands[i] {
			mark := &b.Hands[i][j].Mark
			mark.Band, mark.Card = 0, rules.Unseen
		}
	}
	return b
}
