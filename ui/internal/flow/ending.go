package flow

import "beaver-gang/rules"

func (g *Game) showSheet() {
	g.scoring, g.added = nil, true
	if g.gate.Close(); g.view.Phase == rules.Over {
		g.conclude()
	} else {
		g.director.endRound(&g.round)
	}
}

func (g *Game) leaveSheet() {
	if g.view.Phase == rules.Over {
		g.over = true
		g.findTips()
		return
	}
	g.added = false
	for _, s := range g.people(1) {
		g.at(s).child.earned.Latest = 0
	}
	g.deal()
}

// endScript ends a game that has nothing to add up, after a moment to take it in.
func (g *Game) endScript() {
	g.show.pause(g.board(), Line{}, aWhile)
	g.conclude()
	g.over = true
}

// conclude records how it went. The same commit removes the saved game.
func (g *Game) conclude() {
	g.concluded = true
	g.director.conclude(&g.round, g.played.until(g.gate.Stamp().At))
}
