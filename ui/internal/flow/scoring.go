package flow

import (
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
)

func (g *Game) startScoring(at adding.Position) {
	sheet := g.view.Sheet
	round := adding.Round{Source: tutor.InGame, First: len(sheet.Rounds) == 1}
	if g.lesson != nil {
		round.Source, round.Brief = tutor.InLesson, true
	}
	for i, hand := range sheet.Rounds[len(sheet.Rounds)-1] {
		var values [rules.Slots]int
		for j, card := range hand {
			values[j] = card.Value()
		}
		round.Hands, round.Before = append(round.Hands, values), append(round.Before, sheet.Totals[i]-hand.Total())
	}
	for _, s := range g.children(g.view.Knocker) {
		round.Adders = append(round.Adders, adding.Adder{Seat: s, Model: g.at(s).child.model})
	}
	g.scoring = adding.NewScoring(round, at)
}

// proceedScoring starts the adding, and when it is done brings up the score sheet.
func (g *Game) proceedScoring() (did bool) {
	switch {
	case g.scoring == nil:
		g.startScoring(adding.Position{})
		return true
	case !g.scoring.Done():
		return false
	}
	g.scoring, g.added = nil, true
	if g.changed(); g.view.Phase == rules.Over {
		g.finish()
	}
	return true
}

func (g *Game) leaveSheet() {
	if g.view.Phase == rules.Over {
		g.over = true
		return
	}
	g.deal()
}

// Sums is the frame of the adding, at that Stage.
func (g *Game) Sums() adding.Frame { return g.scoring.Frame() }

// TapSum answers a tap on the adding, which came after the child had thought for a while.
func (g *Game) TapSum(tap adding.Tap, thought time.Duration) {
	if g.Busy() || g.stage() != Adding {
		return
	}
	if !g.scoring.Moving() {
		g.scoring.Tick(thought)
	}
	g.scoring.Tap(tap)
	g.collectSums()
	g.proceed()
}

// collectSums stores a first try together with the step that follows it.
func (g *Game) collectSums() {
	answers, changed := g.scoring.Unsaved()
	if !changed {
		return
	}
	for i := range answers {
		answers[i].Stamp = g.world.Stamp()
	}
	g.record(g.scoring.Seat(), tutor.History{Answers: answers})
	g.changed()
	g.afterSave = func() {
		g.scoring.Saved()
		g.collectSums()
	}
}
