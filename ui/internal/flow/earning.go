package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Earned is the logs that a child has had stored since the game was opened or resumed.
type Earned struct {
	Logs   int
	Latest int // of them, for the round on the sheet
}

// Earned is nothing for a beaver or a grown-up.
func (g *Game) Earned(seat rules.Seat) Earned {
	if c := g.at(seat).child; c != nil {
		return c.earned
	}
	return Earned{}
}

// earnRound goes by the adding up, since any legal move may be a child's honest best.
func (r *round) earnRound(seat rules.Seat, deed tutor.Deed) {
	if r.at(seat).child.effort.Doubted() {
		r.earn(seat, deed, 0)
	} else {
		r.earn(seat, deed, tutor.LogsForRound)
	}
}

// earn stores logs with the step that brought them, and shows them only then.
func (r *round) earn(seat rules.Seat, deed tutor.Deed, logs int) {
	s := r.at(seat)
	if s.GrownUp { // who plays as a guest, and must not fill a guest's purse
		logs = 0
	}
	r.gate.Record(s.Child, tutor.Earned(r.gate.Stamp(), deed, logs))
	r.gate.Hold(func() { s.child.earned = Earned{Logs: s.child.earned.Logs + logs, Latest: logs} })
}
