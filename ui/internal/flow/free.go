package flow

import (
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
)

// New deals a free game. At least one player must be a child.
func New(id commit.GameID, setup rules.Setup, players []Player, world World) (*Game, error) {
	g := newGame(id, freeGame{}, world)
	return g, g.start(setup, players, rules.Shuffle(g.random), world)
}

// freeGame is the director that leaves everything to the rules and the players.
type freeGame struct{}

func (freeGame) manner() manner          { return manner{} }
func (freeGame) leading() (script, bool) { return nil, false }
func (freeGame) save(*savedGame)         {}

func (freeGame) endRound(r *round) {
	for _, s := range r.people(1) {
		r.earnRound(s, tutor.ForRound)
	}
}

func (freeGame) conclude(r *round, played time.Duration) {
	sheet := r.view.Sheet
	for _, s := range r.people(1) {
		result := tutor.Result{
			Stamp: r.gate.Stamp(), Players: len(r.seats), Rounds: r.view.Round,
			Total: sheet.Totals[s-1], Won: slices.Contains(sheet.Winners, s), Played: played,
		}
		if len(r.seats) == 2 {
			result.Against = r.at(r.view.Setup.Next(s)).Beaver
		}
		r.gate.Record(r.at(s).Child, tutor.History{Results: []tutor.Result{result}})
		r.earnRound(s, tutor.ForGame)
	}
}
