package flow

import (
	"slices"
	"strings"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// lesson is the director, and the script, that runs the steps of a tutor.Lesson.
type lesson struct {
	tutor.Lesson
	step    int
	slipped bool // in this step
}

// NewLesson deals a lesson to a child.
func NewLesson(id commit.GameID, l tutor.Lesson, pupil commit.ChildID, world World) (*Game, error) {
	g := newGame(id, &lesson{Lesson: l}, world)
	shuffle := rules.Shuffle(g.random)
	rigged := func(cards []rules.Card) {
		if shuffle(cards); g.view.Round == 0 {
			l.Rig(cards)
		}
	}
	return g, g.start(l.Setup(), []Player{{Child: pupil}, {Beaver: tutor.Easy}}, rigged, world)
}

// Lesson returns the lesson that is being played, if any.
func (g *Game) Lesson() (tutor.Lesson, bool) {
	if l, ok := g.director.(*lesson); ok {
		return l.Lesson, true
	}
	return tutor.Lesson{}, false
}

func (l *lesson) manner() manner {
	m := manner{guided: true, skipsLooks: true, marks: tutor.FixedRung{Fixed: true, Rung: l.Marks}}
	if first := l.Steps[0]; first.Task == tutor.Look {
		m.skipsLooks, m.lookLine = false, first.Say
	}
	return m
}

func (l *lesson) leading() (script, bool) { return l, !l.ended() || !l.PlayOn }
func (l *lesson) ended() bool             { return l.step == len(l.Steps) }
func (l *lesson) save(state *savedGame)   { state.Lesson, state.Step = l.ID, l.step }

func (l *lesson) conclude(r *round, played time.Duration) {
	end := tutor.LessonEnd{Stamp: r.gate.Stamp(), Lesson: l.ID, Played: played}
	r.gate.Record(r.at(tutor.Pupil).Child, tutor.History{Lessons: []tutor.LessonEnd{end}})
}

func (l *lesson) nextStep(r *round) {
	l.step++
	l.slipped = false
	r.gate.Close()
}

func (l *lesson) proceed(r *round) (did bool) {
	switch step := l.Steps[l.step]; {
	case step.Task == tutor.Look:
		l.nextStep(r)
	case step.Task == tutor.Hurry:
		l.hurry(r)
	case step.Task == tutor.Play && step.Move.Seat == tutor.Partner:
		l.play(r, step.Move)
	default:
		return false
	}
	return true
}

func (l *lesson) play(r *round, move rules.Move) {
	l.nextStep(r)
	r.play(move)
}

// hurry makes the lesson's unseen moves. If they end the round, the hands are turned up.
func (l *lesson) hurry(r *round) {
	before := r.board()
	for !l.ended() && l.Steps[l.step].Task == tutor.Hurry {
		must(r.rules.Play(l.Steps[l.step].Move))
		l.nextStep(r)
	}
	for _, event := range r.witness() {
		if revealed, ok := event.(rules.Revealed); ok {
			r.show.showReveal(before, revealed)
		}
	}
}

func (l *lesson) prompt(r *round) prompt {
	step := l.Steps[l.step]
	p := prompt{line: line(step.Say)}
	switch step.Task {
	case tutor.Play:
		if step.Move.Seat == tutor.Pupil {
			p = l.promptMove(r, step)
		}
	case tutor.PickCard:
		left, right := rules.Place{Seat: step.Seat, Slot: 1}, rules.Place{Seat: step.Seat, Slot: rules.Slots}
		memory := r.frontChild().memory
		p = l.promptPick(r, cardAt(left), cardAt(right), memory.Card(left).Value() < memory.Card(right).Value())
	case tutor.PickHand:
		hand := func(s rules.Seat) Tap { return Tap{On: WholeHand, Place: rules.Place{Seat: s}} }
		p = l.promptPick(r, hand(tutor.Pupil), hand(tutor.Partner), slices.Contains(r.view.Sheet.Winners, tutor.Pupil))
	case tutor.Examine:
		p.offer(discards, false, func() {
			lift := trip{discards, discards, r.view.Discard()}
			b := r.show.fly(r.board(), beat{line: line(step.Then), sound: cue.TryAgain, lasts: aWhile}, lift)
			r.show.pause(b, line(step.Then), aTalk)
			l.nextStep(r)
		})
	case tutor.Listen:
		p = onward(p.line, func() { l.nextStep(r) })
	case tutor.Look, tutor.Hurry: // these are over before the pupil is asked anything
	}
	if step.Alone && !l.slipped {
		p.later, p.paw = Lead{p.line, p.paw}, Tap{}
	}
	return p
}

// promptMove lets only the lesson's move be made. Where the pupil tries alone, the others glow too.
func (l *lesson) promptMove(r *round, step tutor.Step) prompt {
	view := r.rules.View(r.front)
	p := r.promptMoves(view, []rules.Move{step.Move}, func(move rules.Move) { l.play(r, move) })
	p.line, p.paw = line(step.Say), r.nextTap(step.Move)
	if r.turn.lifted || r.turn.picked != 0 {
		p.line = line(step.Then)
	}
	for _, other := range r.promptMoves(view, view.Legal, nil).choices {
		p.offer(other.Tap, !step.Alone || other.calm, func() { l.nudge(r, other.Tap) })
	}
	return p
}

func (l *lesson) promptPick(r *round, first, second Tap, firstIsLower bool) prompt {
	lower, higher, step := first, second, l.Steps[l.step]
	if !firstIsLower {
		lower, higher = second, first
	}
	p := prompt{line: line(step.Say), paw: lower}
	p.offer(higher, false, func() { l.nudge(r, higher) })
	p.offer(lower, false, func() {
		b := r.board()
		if lower.On == HandCard && b.at(lower.Place).Face == rules.Unseen {
			b = r.show.flip(b, lower, r.frontChild().memory.Card(lower.Place))
		}
		r.show.queue(beat{board: b, line: line(step.Then), sound: cue.Right, cheer: lower, lasts: aTalk})
		l.nextStep(r)
	})
	return p
}

// nudge changes nothing, but the paw shows the way.
func (l *lesson) nudge(r *round, _ Tap) {
	l.slipped = true
	r.show.sounds(cue.TryAgain)
}

// ledTo reports whether a resumed table has this lesson's deal, and its moves so far.
func (l *lesson) ledTo(t *table, record string) bool {
	if l.step < 0 || l.step > len(l.Steps) || t.view.Setup != l.Setup() || t.isBeaver(tutor.Pupil) || t.shared() {
		return false
	}
	deal, moves := "deal ", ""
	for _, card := range l.Top {
		deal += card.String() + " "
	}
	for _, step := range l.Steps[:l.step] {
		if step.Move.Verb != "" {
			moves += step.Move.String() + "\n"
		}
	}
	_, rest, dealt := strings.Cut(record, deal)
	_, made, _ := strings.Cut(rest, "\n")
	_, scripted := l.leading()
	return dealt && (made == moves || !scripted && strings.HasPrefix(made, moves))
}
