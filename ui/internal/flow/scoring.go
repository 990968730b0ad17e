package flow

import (
	"slices"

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
	} else if children := slices.DeleteFunc(g.people(1), func(s rules.Seat) bool { return g.at(s).GrownUp }); len(children) > 0 {
		round.Asked = children[(len(sheet.Rounds)-1)%len(children)] // they take turns
	}
	for i, hand := range sheet.Rounds[len(sheet.Rounds)-1] {
		var values [rules.Slots]int
		for j, card := range hand {
			values[j] = card.Value()
		}
		round.Hands, round.Before = append(round.Hands, values), append(round.Before, sheet.Totals[i]-hand.Total())
	}
	for _, s := range g.people(g.view.Knocker) {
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
