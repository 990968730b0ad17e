package adding

import (
	"math/rand/v2"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// longestPause is the most that one silence adds to the time played.
const longestPause = time.Minute

// Practice is one run of sums.
type Practice struct {
	asker
	random *rand.Rand
	solved int
	worked int           // of the questions solved, and the one that is being cheered
	gnawed bool          // that one was worked
	played time.Duration // up to the last tap
	pause  time.Duration // since then
}

// NewPractice starts a run. The same model, seed and answers give the same sums.
func NewPractice(child Adder, seed uint64, gate *commit.Gate) *Practice {
	p := &Practice{asker: asker{gate: gate, child: child.watched(), source: tutor.InPractice}, random: rand.New(rand.NewPCG(seed, 0))}
	p.ask()
	return p
}

func (p *Practice) ask() {
	q := p.child.Model.NextQuestion(p.random)
	p.Pose(q, p.child.Model.Help(q))
}

// Pose puts a question on screen, in place of the one that the tutor chose.
func (p *Practice) Pose(q tutor.Question, help tutor.Rung) {
	p.attempt, p.entered = attempt{question: q, help: min(help, q.TopRung())}, 0
	p.sound(cue.Deal)
}

// Tap takes a tap.
func (p *Practice) Tap(tap Tap) {
	if p.gate.Closed() || p.Done() {
		return
	}
	p.played, p.pause = p.played+min(p.pause, longestPause), 0
	was := p.attempt
	next, outcome := p.press(tap)
	if p.child.Effort.watch(tap, was, next); outcome == nil {
		return
	}
	if next.solved {
		outcome = p.earn(p.child.Effort.worked(next), outcome)
	}
	p.onceStored(outcome) // a run is not resumed, so a step without a fact has nothing to store
}

// earn records what a solved question brings, and adds the showing of it to the outcome.
func (p *Practice) earn(worked bool, outcome func()) func() {
	all := p.worked
	if worked {
		all++
	}
	switch logs := all/tutor.QuestionsToLog - p.Logs(); {
	case p.solved == tutor.RunLength-1:
		run := tutor.Run{Stamp: p.gate.Stamp(), Sums: tutor.RunLength, Played: p.played}
		p.gate.Record(p.child.ID, tutor.History{Runs: []tutor.Run{run}})
		p.gate.Record(p.child.ID, tutor.Earned(p.gate.Stamp(), tutor.ForRun, logs))
	case logs > 0:
		p.gate.Record(p.child.ID, tutor.Earned(p.gate.Stamp(), tutor.ForSums, logs))
	}
	return func() {
		p.worked, p.gnawed = all, worked
		outcome()
	}
}

// Logs is how many the run has earned so far. They are stored already.
func (p *Practice) Logs() int { return p.worked / tutor.QuestionsToLog }

// Think counts real time on screen.
func (p *Practice) Think(elapsed time.Duration) {
	p.asker.Think(elapsed)
	p.pause += elapsed
}

// Tick lets the pictures move.
func (p *Practice) Tick(elapsed time.Duration) {
	if p.Done() || !p.pass(elapsed) {
		return
	}
	if p.attempt.solved && !p.attempt.moving() {
		if p.solved++; !p.Done() {
			p.ask()
		}
	}
}

// Moving reports whether ticks would change the frame.
func (p *Practice) Moving() bool { return !p.gate.Closed() && p.attempt.moving() }

// Done reports whether the run is over.
func (p *Practice) Done() bool { return p.solved == tutor.RunLength }

// Frame is what is on screen. When Done it rests on the last answer.
func (p *Practice) Frame() Frame {
	f := p.frame()
	p.attempt.show(&f)
	f.Solved, f.Sums, f.Cards = p.solved, tutor.RunLength, p.attempt.cards(FromHand)
	f.Worked, f.Gnawing = p.worked, p.gnawed && f.Cheer > 0
	return f
}
