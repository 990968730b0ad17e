package adding

import (
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// sameSchoolDay is how long a check that was left can be taken up again. After that its score would mix two days.
const sameSchoolDay = 10 * time.Hour

// Check is the check that a grown-up asked for. It gives no help, and a right answer looks and sounds like a wrong one.
type Check struct {
	asker
	ladder   *tutor.Check
	request  tutor.ID
	answered int
	played   time.Duration
	done     bool
}

// NewCheck starts a child's check, or goes on with one that they left earlier in the day.
func NewCheck(child commit.ChildID, past tutor.History, request tutor.ID, gate *commit.Gate) *Check {
	c := &Check{asker: asker{gate: gate, child: Adder{ID: child}, source: tutor.InCheck}, ladder: tutor.NewCheck(past), request: request}
	since := gate.Stamp().At.Add(-sameSchoolDay)
	for _, end := range past.Checks {
		if end.At.After(since) {
			since = end.At
		}
	}
	for _, try := range past.Tries {
		if q, ok := c.ladder.Question(); ok && try.Source == tutor.InCheck && try.At.After(since) && try.Question.Equal(q) {
			c.count(try)
		}
	}
	if _, ok := c.ladder.Question(); !ok { // its end is on another device
		c.ladder, c.answered, c.played = tutor.NewCheck(past), 0, 0
	}
	c.ask()
	return c
}

func (c *Check) count(try tutor.Try) {
	c.ladder.Answer(try.Typed)
	c.answered, c.played = c.answered+1, c.played+min(try.Took, longestPause)
}

func (c *Check) ask() {
	q, ok := c.ladder.Question()
	if c.done = !ok; c.done {
		c.sound(cue.Right)
		return
	}
	c.attempt, c.entered = attempt{question: q}, 0
	c.sound(cue.Deal)
}

// Tap takes a tap.
func (c *Check) Tap(tap Tap) {
	switch {
	case c.gate.Closed() || c.done || tap.Control == MoreHelp:
	case tap.Control == Pass:
		c.answer(*c.attempt.try(tutor.Gap))
	default:
		if next, first := c.attempt.press(tap); first != nil {
			c.answer(*first)
		} else {
			c.attempt = next
		}
	}
}

// answer stores a try, and with the last one the end.
func (c *Check) answer(try tutor.Try) {
	c.count(c.record(try))
	if _, more := c.ladder.Question(); !more {
		c.gate.Record(c.child.ID, tutor.History{Checks: []tutor.CheckEnd{c.ladder.End(c.gate.Stamp(), c.request, c.played)}})
	}
	c.gate.Hold(c.ask)
}

// Tick lets the pictures move.
func (c *Check) Tick(elapsed time.Duration) { c.pass(elapsed) }

// Moving reports whether ticks would change the frame.
func (c *Check) Moving() bool { return !c.gate.Closed() && c.attempt.moving() }

// Done reports whether the check is over and stored.
func (c *Check) Done() bool { return c.done }

// Frame is what is on screen. When Done it rests on the last question.
func (c *Check) Frame() Frame {
	f := c.frame()
	c.attempt.show(&f)
	f.MayHelp, f.MayPass = false, true
	f.Solved, f.Sums, f.Cards = c.answered, tutor.CheckLength, c.attempt.cards(FromHand)
	return f
}
