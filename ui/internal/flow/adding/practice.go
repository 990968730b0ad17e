package adding

import (
	"math/rand/v2"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

const (
	runLength = 10
	// longestPause is the most that one silence adds to the time played.
	longestPause = time.Minute
)

// Practice is one run of sums.
type Practice struct {
	asker
	random *rand.Rand
	run    tutor.Run
}

// NewPractice starts a run. The same model, seed and answers give the same sums.
func NewPractice(model *tutor.Model, seed uint64) *Practice {
	p := &Practice{asker: asker{model: model, source: tutor.InPractice}, random: rand.New(rand.NewPCG(seed, 0))}
	p.ask()
	return p
}

func (p *Practice) ask() {
	sum := p.model.Next(p.random)
	p.attempt, p.entered = attempt{question: sum.Question(), help: p.model.Rung(sum)}, 0
	p.sound(cue.Deal)
}

// Tap takes a tap.
func (p *Practice) Tap(tap Tap) {
	if p.outcome != nil || p.Done() {
		return
	}
	if _, waits := p.press(tap); waits && len(p.answers) == 0 {
		p.Saved() // a run is not resumed, so only first tries are stored
	}
}

// Tick lets time pass.
func (p *Practice) Tick(elapsed time.Duration) {
	if p.Done() || !p.pass(elapsed) {
		return
	}
	p.run.Played += min(elapsed, longestPause)
	if p.attempt.solved && !p.attempt.moving() {
		if p.run.Sums++; !p.Done() {
			p.ask()
		}
	}
}

// Moving reports whether ticks would change the frame.
func (p *Practice) Moving() bool { return p.outcome == nil && p.attempt.moving() }

// Done reports whether the run is over.
func (p *Practice) Done() bool { return p.run.Sums == runLength }

// Run is the fact to store, once it is earned: that is at the last right answer, before
// its cheer is over. Its Stamp is left for the caller.
func (p *Practice) Run() (run tutor.Run, earned bool) {
	run.Sums, run.Played = runLength, p.run.Played
	return run, p.Done() || p.run.Sums == runLength-1 && p.attempt.solved
}

// Pointer is the next helpful tap, if one is awaited.
func (p *Practice) Pointer() (Tap, bool) { return p.pointer(p.Frame()) }

// Frame is what is on screen. When Done it rests on the last answer.
func (p *Practice) Frame() Frame {
	f := p.frame()
	p.attempt.show(&f)
	f.Solved, f.Sums = p.run.Sums, runLength
	for i, addend := range p.attempt.question.Numbers() {
		f.Cards = append(f.Cards, Card{Value: addend, Slot: i + 1, From: FromHand})
	}
	return f
}
