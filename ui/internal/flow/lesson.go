package flow

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// pawWaits is how long a pupil may try alone before the paw shows the way.
const pawWaits = 3 * time.Second

// lesson runs the steps of a tutor.Lesson. A nil lesson is a free game.
type lesson struct {
	tutor.Lesson
	step     int
	patience time.Duration
	waited   bool // in this step
}

// NewLesson deals a lesson to a child.
func NewLesson(id profiles.GameID, l tutor.Lesson, pupil profiles.ChildID, world World) (*Game, error) {
	g := newGame(id, world)
	g.lesson = &lesson{Lesson: l}
	shuffle := rules.Shuffle(g.random)
	return g, g.start(l.Setup(), []Player{{Child: pupil}, {Beaver: tutor.Easy}}, func(cards []rules.Card) {
		if shuffle(cards); g.view.Round == 0 {
			l.Rig(cards)
		}
	})
}

// Lesson returns the lesson that is being played, if any.
func (g *Game) Lesson() (tutor.Lesson, bool) {
	if g.lesson == nil {
		return tutor.Lesson{}, false
	}
	return g.lesson.Lesson, true
}

// scripted reports whether the lesson decides what happens next.
func (l *lesson) scripted() bool { return l != nil && (l.step < len(l.Steps) || !l.PlayOn) }

func (l *lesson) waiting() bool { return l != nil && l.patience > 0 }

// looks reports whether the outer cards are looked at, and not just marked.
func (l *lesson) looks() bool { return l == nil || l.Steps[0].Task == tutor.Look }

func (l *lesson) current() tutor.Step {
	if l.step == len(l.Steps) {
		return tutor.Step{}
	}
	return l.Steps[l.step]
}

func (g *Game) nextStep() {
	g.lesson.step++
	g.lesson.patience, g.lesson.waited = 0, false
	g.changed()
}

// runScript takes the steps that are not the pupil's.
func (g *Game) runScript() (did bool) {
	l := g.lesson
	switch step := l.current(); {
	case l.step == len(l.Steps):
		g.pause(g.board(), Line{}, aWhile)
		g.finish()
		g.over = true
	case step.Task == tutor.Look:
		g.nextStep()
	case step.Task == tutor.Hurry:
		g.hurry()
	case step.Task == tutor.Play && step.Move.Seat == tutor.Partner:
		g.playStep(step.Move)
	case step.Alone && !l.waited && (step.Task != tutor.Play || g.turn.lifted):
		l.patience, l.waited = pawWaits, true
		return false
	default:
		return false
	}
	return true
}

func (g *Game) playStep(move rules.Move) {
	g.nextStep()
	g.play(move)
}

// hurry makes the lesson's unseen moves. If they end the round, the hands are turned up.
func (g *Game) hurry() {
	before := g.board()
	for g.lesson.current().Task == tutor.Hurry {
		must(g.rules.Play(g.lesson.current().Move))
		g.nextStep()
	}
	for _, event := range g.witness() {
		if revealed, ok := event.(rules.Revealed); ok {
			g.showReveal(before, revealed)
		}
	}
}

func (g *Game) promptStep() prompt {
	step := g.lesson.current()
	p := prompt{line: line(step.Say)}
	switch step.Task {
	case tutor.Play:
		if step.Move.Seat == tutor.Pupil {
			p = g.promptMove(step)
		}
	case tutor.PickCard:
		left, right := rules.Place{Seat: step.Seat, Slot: 1}, rules.Place{Seat: step.Seat, Slot: rules.Slots}
		memory := g.at(g.front).child.memory
		g.offerPick(&p, cardAt(left), cardAt(right), memory.Card(left).Value() < memory.Card(right).Value())
	case tutor.PickHand:
		hand := func(s rules.Seat) Tap { return Tap{On: WholeHand, Place: rules.Place{Seat: s}} }
		g.offerPick(&p, hand(tutor.Pupil), hand(tutor.Partner), slices.Contains(g.view.Sheet.Winners, tutor.Pupil))
	case tutor.Examine:
		p.offer(discards, false, func() {
			b := g.fly(g.board(), beat{line: line(step.Then), sound: cue.TryAgain, lasts: aWhile}, trip{discards, discards, g.view.Discard()})
			g.pause(b, line(step.Then), aTalk)
			g.nextStep()
		})
	default:
		p = onward(p.line, g.nextStep)
	}
	return p
}

// promptMove lets only the lesson's move be made. Where the pupil tries alone, the others glow too.
func (g *Game) promptMove(step tutor.Step) prompt {
	view := g.rules.View(g.front)
	p := g.promptMoves(view, []rules.Move{step.Move}, g.playStep)
	p.line, p.paw = line(step.Say), g.nextTap(step.Move)
	if g.turn.lifted || g.turn.picked != 0 {
		p.line = line(step.Then)
	}
	for _, other := range g.promptMoves(view, view.Legal, nil).choices {
		p.offer(other.Tap, !g.lesson.waiting() || other.calm, g.nudge)
	}
	return p
}

func (g *Game) offerPick(p *prompt, first, second Tap, firstIsLower bool) {
	lower, higher := first, second
	if !firstIsLower {
		lower, higher = second, first
	}
	p.paw = lower
	p.offer(higher, false, g.nudge)
	p.offer(lower, false, func() {
		b := g.board()
		if lower.On == HandCard && b.at(lower.Place).Face == rules.Unseen {
			b = g.flip(b, lower, g.at(g.front).child.memory.Card(lower.Place))
		}
		g.queue(beat{board: b, line: line(g.lesson.current().Then), sound: cue.Right, cheer: lower, lasts: aTalk})
		g.nextStep()
	})
}

// nudge answers a wrong tap in a lesson: nothing changes, and the paw shows the way.
func (g *Game) nudge() {
	g.lesson.patience = 0
	g.sounds(cue.TryAgain)
}
