package adding

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// Paying is the one sum that pays for a thing. Nothing is spent until it is solved, however many tries that takes.
type Paying struct {
	asker
	purchase func() tutor.History
}

// NewPaying asks the question. The facts of the purchase are stored together with the right answer.
func NewPaying(child Adder, q tutor.Question, purchase func() tutor.History, gate *commit.Gate) *Paying {
	p := &Paying{asker{gate: gate, child: child, source: tutor.InShop}, purchase}
	p.attempt = attempt{question: q, help: child.Model.Help(q)}
	p.givenAway = q.Solution() == q.Largest() // the price, which the shop has just shown
	p.sound(cue.Deal)
	return p
}

// Tap takes a tap.
func (p *Paying) Tap(tap Tap) {
	if p.gate.Closed() {
		return
	}
	next, outcome := p.press(tap)
	if outcome == nil {
		return
	}
	if next.solved {
		p.gate.Record(p.child.ID, p.purchase())
	}
	p.onceStored(outcome)
}

// Tick lets the pictures move.
func (p *Paying) Tick(elapsed time.Duration) { p.pass(elapsed) }

// Moving reports whether ticks would change the frame.
func (p *Paying) Moving() bool { return !p.gate.Closed() && p.attempt.moving() }

// Paid reports whether the purchase is stored.
func (p *Paying) Paid() bool { return p.attempt.solved }

// Done reports whether it is paid, and the cheer is over.
func (p *Paying) Done() bool { return p.Paid() && !p.attempt.moving() }

// Frame is what is on screen.
func (p *Paying) Frame() Frame {
	f := p.frame()
	p.attempt.show(&f)
	f.Cards = p.attempt.cards(FromHand)
	return f
}
