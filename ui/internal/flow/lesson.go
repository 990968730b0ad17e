package flow

import (
	"slices"
	"strings"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// lesson is the director, and the script, that runs the steps of a tutor.Lesson.
type lesson struct {
	tutor.Lesson
	step  int
	slips int // wrong taps in this step
	sum   firstSum

	thought time.Duration // with the cards at rest, since the last step or wrong tap
}

// NewLesson deals a lesson to a child.
func NewLesson(id commit.GameID, l tutor.Lesson, pupil commit.ChildID, world World) (*Game, error) {
	g := newGame(id, &lesson{Lesson: l}, world)
	return g, g.startRigged(l, pupil, world)
}

func (g *Game) startRigged(l tutor.Lesson, pupil commit.ChildID, world World) error {
	shuffle := rules.Shuffle(g.random)
	rigged := func(cards []rules.Card) {
		if shuffle(cards); g.view.Round == 0 {
			l.Rig(cards)
		}
	}
	return g.start(l.Setup(), []Player{{Child: pupil}, {Beaver: tutor.Easy}}, rigged, world)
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
func (l *lesson) endRound(*round)         {}
func (l *lesson) ended() bool             { return l.step == len(l.Steps) }
func (l *lesson) save(state *savedGame)   { state.Lesson, state.Step = l.ID, l.step }

func (l *lesson) conclude(r *round, played time.Duration) {
	end := tutor.LessonEnd{Stamp: r.gate.Stamp(), Lesson: l.ID, Played: played}
	r.gate.Record(r.at(tutor.Pupil).Child, tutor.History{Lessons: []tutor.LessonEnd{end}})
	switch {
	case !l.replayed(r):
		r.earn(tutor.Pupil, tutor.ForLesson, tutor.LogsForLesson)
	case r.at(tutor.Pupil).child.effort.Chose(true):
		r.earn(tutor.Pupil, tutor.ForLesson, tutor.LogsForReplay)
	default: // a lesson with no earning at all would count as one of the first release, which brought a log
		r.earn(tutor.Pupil, tutor.ForLesson, 0)
	}
}

// replayed reports whether the pupil has finished the lesson before. The first time, trying everything is how they learn.
func (l *lesson) replayed(r *round) bool {
	return slices.Contains(r.at(tutor.Pupil).child.learnt, l.ID)
}

func (l *lesson) think(elapsed time.Duration) { l.thought += elapsed }

// slip counts a wrong tap.
func (l *lesson) slip(r *round) {
	if l.replayed(r) && (adding.Hasty(l.thought) || l.slips > slipsAlone) {
		r.at(tutor.Pupil).child.effort.Stray()
	}
	l.slips, l.thought = l.slips+1, 0
}

func (l *lesson) nextStep(r *round) {
	l.step++
	l.slips, l.sum, l.thought = 0, firstSum{}, 0
	r.gate.Close()
}

func (l *lesson) proceed(r *round) (did bool) {
	switch step := l.Steps[l.step]; {
	case step.Task == tutor.Look:
		l.nextStep(r)
	case step.Task == tutor.Glimpse:
		l.glimpse(r, step)
	case step.Task == tutor.AddUp && l.sum.replies == nil:
		l.sum.replies = tutor.RepliesFor(outerTotal(r.frontChild().memory), r.random)
	case step.Task == tutor.Hurry:
		l.hurry(r)
	case step.Task == tutor.Play && step.Move.Seat == tutor.Partner:
		l.nextStep(r)
		r.play(step.Move)
	default:
		return false
	}
	return true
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

// slipsAlone is how many wrong taps a pupil may learn from before the paw shows the way at once.
const slipsAlone = 1

func (l *lesson) prompt(r *round) prompt {
	step := l.Steps[l.step]
	p := prompt{line: line(step.Say)}
	switch step.Task {
	case tutor.Play:
		if step.Move.Seat == tutor.Pupil {
			p = l.promptMove(r, step)
		}
	case tutor.PickCard:
		p = l.promptLowerCard(r, step)
	case tutor.PickHand:
		p = l.promptLowerHand(r, step)
	case tutor.AddUp:
		p = l.promptSum(r, step)
	case tutor.Examine:
		p.offer(discards, false, func() {
			lift := trip{discards, discards, r.view.Discard()}
			b := r.show.fly(r.board(), beat{line: line(step.Then), sound: cue.TryAgain, lasts: aWhile}, lift)
			r.show.pause(b, line(step.Then), aTalk)
			l.nextStep(r)
		})
	case tutor.Listen:
		p = onward(p.line, func() { l.nextStep(r) })
	case tutor.Look, tutor.Glimpse, tutor.Hurry: // these are over before the pupil is asked anything
	}
	if step.Alone && l.slips <= slipsAlone {
		p.later, p.paw = lead{p.line, p.paw}, Tap{}
	}
	return p
}

// promptMove lets only the lesson's moves be made. Where the pupil decides alone, the others glow too.
func (l *lesson) promptMove(r *round, step tutor.Step) prompt {
	view, memory := r.rules.View(r.front), r.frontChild().memory
	moves := step.Moves(view, memory)
	p := r.promptMoves(view, moves, func(move rules.Move) {
		praise := tutor.Compliment(view, memory, move)
		l.nextStep(r)
		if r.play(move); step.Alone {
			r.praise(praise, move)
		}
	})
	p.paw = r.nextTap(moves[0])
	phrase := step.Say
	if r.turn.lifted || r.turn.picked != 0 {
		phrase = step.Then
	}
	if phrase != "" {
		p.line = line(phrase)
	}
	for _, other := range r.promptMoves(view, view.Legal, nil).choices {
		p.offer(other.Tap, !step.Alone || other.calm, func() { l.nudge(r, other.Tap) })
	}
	return p
}

// ledTo reports whether a resumed table has this lesson's deal, and its moves so far.
func (l *lesson) ledTo(t *table, record string) bool {
	if l.step < 0 || l.step > len(l.Steps) || t.view.Setup != l.Setup() || t.isBeaver(tutor.Pupil) || t.shared() {
		return false
	}
	deal := "deal "
	for _, card := range l.Top {
		deal += card.String() + " "
	}
	_, rest, dealt := strings.Cut(record, deal)
	_, rest, _ = strings.Cut(rest, "\n")
	for _, step := range l.Steps[:l.step] {
		if step.Move.Verb == "" {
			continue
		}
		var made string
		made, rest, _ = strings.Cut(rest, "\n")
		anySlot := rules.Move{Seat: step.Move.Seat, Verb: step.Move.Verb}.String()
		if made != step.Move.String() && (!step.AnySlot || !strings.HasPrefix(made, anySlot)) {
			return false
		}
	}
	_, scripted := l.leading()
	return dealt && (rest == "" || !scripted)
}
