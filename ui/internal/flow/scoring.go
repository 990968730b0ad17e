package flow

import (
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/sound/cue"
)

func (g *Game) startScoring(at adding.Position) {
	sheet := g.view.Sheet
	round := adding.Round{Source: tutor.InGame, First: len(sheet.Rounds) == 1}
	if g.manner.guided {
		round.Source, round.Brief = tutor.InLesson, true
	} else if children := slices.DeleteFunc(g.children(1), func(s rules.Seat) bool { return g.at(s).GrownUp }); len(children) > 0 {
		round.Asked = children[(len(sheet.Rounds)-1)%len(children)] // they take turns
	}
	for i, hand := range sheet.Rounds[len(sheet.Rounds)-1] {
		var values [rules.Slots]int
		for j, card := range hand {
			values[j] = card.Value()
		}
		round.Hands, round.Before = append(round.Hands, values), append(round.Before, sheet.Totals[i]-hand.Total())
	}
	for _, s := range g.children(g.view.Knocker) {
		if !g.at(s).GrownUp {
			round.Adders = append(round.Adders, adding.Adder{
				ID: g.at(s).Child, Seat: s, Model: g.at(s).child.model, Effort: g.at(s).child.effort,
				Savings: savings(s, g.rules.Events(s, 0)),
			})
		}
	}
	g.scoring = adding.NewScoring(round, at, g.gate)
	g.show.sound = cue.None // or the sheet would bring the last one back
}

// savings are the numbers that a seat put out for other numbers in the latest round, as it saw them.
func savings(seat rules.Seat, events []rules.Event) (made []tutor.Saving) {
	for _, event := range events {
		switch e := event.(type) {
		case rules.Dealt:
			made = nil
		case rules.Replaced:
			if e.Place.Seat == seat && e.Old.IsNumber() && e.New.IsNumber() {
				made = append(made, tutor.Saving{Out: e.Old.Value(), In: e.New.Value()})
			}
		}
	}
	return made
}

// Sums is the frame of the adding, at that Stage.
func (g *Game) Sums() adding.Frame { return g.scoring.Frame() }

// TapSum answers a tap on the adding.
func (g *Game) TapSum(tap adding.Tap) {
	if g.state() == addingUp {
		g.scoring.Tap(tap)
		g.proceed()
	}
}

// Think counts real time on screen towards whatever a sum, a lesson or a puzzle is asking.
func (g *Game) Think(elapsed time.Duration) {
	if g.state() == addingUp {
		g.scoring.Think(elapsed)
	} else if script, scripted := g.director.leading(); scripted && !g.Busy() {
		script.think(elapsed)
	}
}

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
	for _, s := range g.children(1) {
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
