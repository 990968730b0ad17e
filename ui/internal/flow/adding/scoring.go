package adding

import (
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

const (
	callTime  = 1600 * time.Millisecond
	crownTime = 2400 * time.Millisecond
)

// Scoring is the adding up of one round, by every child at the table in turn.
type Scoring struct {
	asker
	round  Round
	stored Position // where a saved game resumes; it runs ahead while an answer is cheered
	shown  Position
	stage  Stage

	from    []Spot       // of each card
	first   int          // the first card of a pair, from 1; 0 until one is picked
	ruled   []rules.Seat // wrongly tapped as having the least
	crowned bool
}

// NewScoring starts or resumes scoring. A position that does not fit the round starts it afresh.
func NewScoring(round Round, at Position, gate *commit.Gate) *Scoring {
	round.Adders = slices.DeleteFunc(slices.Clone(round.Adders), func(a Adder) bool {
		return a.Seat < 1 || int(a.Seat) > len(round.Hands)
	})
	for i, adder := range round.Adders {
		if round.Adders[i] = adder.watched(); adder.Model == nil {
			round.Adders[i].Model = tutor.Assess(tutor.History{}, tutor.Guidance{})
		}
	}
	s := &Scoring{asker: asker{gate: gate, source: round.Source}, round: round}
	switch {
	case len(round.Adders) == 0:
		s.stored = Position{Part: donePart}
	case at.fits(round):
		s.goTo(at, true)
	default:
		s.goTo(Position{}, true)
	}
	return s
}

// goTo shows a position, first calling its child if the keypad changes hands.
func (s *Scoring) goTo(p Position, newTurn bool) {
	*s = Scoring{asker: s.asker, round: s.round, stored: p, shown: p}
	s.child, s.entered = s.round.Adders[p.Turn], 0
	switch {
	case p.Part == donePart && p.About == nil:
		s.stage = Over
	case p.Part == leastPart:
		s.stage = Comparing
	case p.Part == extraPart:
		s.stage = Offering
	case newTurn && len(s.round.Adders) > 1:
		s.stage = Calling
	case p.About != nil:
		s.askAbout()
	default:
		s.layOut()
	}
}

func (s *Scoring) layOut() {
	s.from = slices.Repeat([]Spot{FromTray}, len(s.round.cards(s.shown)))
	if s.shown.Part == totalPart {
		s.from[1] = FromAnswer
	} else if len(s.shown.Cards) > 0 {
		s.from[0] = FromAnswer
	}
	s.stage = Choosing
	s.sound(cue.Deal)
	if picked := s.round.pickFor(s.shown); picked != nil {
		s.ask(picked)
	}
}

func (s *Scoring) ask(picked []int) {
	s.shown.Picked, s.stage, s.entered = picked, Asking, 0
	var addends []int
	for _, place := range picked {
		addends = append(addends, s.round.cards(s.shown)[place])
	}
	q := s.resume(tutor.Adding(addends))
	sum, single := q.question.Fact() // a whole hand is offered only to a child who needs no help with it
	if single && q.tries == 0 && q.help == 0 {
		q.help = s.child.Model.Rung(sum)
	}
	if s.shown.Part == totalPart {
		q.remark = tutor.Say("sum.running-total").With("first", sum.A).With("second", sum.B)
	}
	if single && s.round.beaverWorks(s.shown, sum) {
		s.stage, q.tries = Showing, lastTry
	}
	s.attempt = q
}

// resume is a question as far as it had come at the position shown.
func (s *Scoring) resume(q tutor.Question) attempt {
	return attempt{question: s.child.Model.Suit(q), tries: s.shown.Tries, help: min(s.shown.Help, q.TopRung())}
}

// Tap takes a tap.
func (s *Scoring) Tap(tap Tap) {
	switch {
	case s.gate.Closed():
	case s.stage == Choosing:
		s.choose(tap)
	case s.stage == Asking:
		s.answer(tap)
	case s.stage == Showing && tap.Control == Onward:
		s.keep(s.round.added(s.shown))
	case s.stage == Offering && tap.Control == Onward:
		s.keep(s.round.least())
	case s.stage == Offering && tap.Control == Player && s.open(rules.Seat(tap.N)):
		s.keep(Position{Beaver: rules.Seat(tap.N), Extras: s.shown.Extras})
	case s.stage == Comparing && tap.Control == Player && s.open(rules.Seat(tap.N)):
		s.compare(rules.Seat(tap.N))
	}
}

// keep goes to a position once it has been stored.
func (s *Scoring) keep(p Position) {
	s.stored = p
	s.gate.Hold(s.moveOn)
}

func (s *Scoring) moveOn() { s.goTo(s.stored, s.stored.Turn != s.shown.Turn) }

func (s *Scoring) choose(tap Tap) {
	cards := s.round.cards(s.shown)
	var picked []int
	from := FromHand
	switch tap.Control {
	case Push:
		from, tap.Control = FromPair, Pick
	case Place:
		from, tap.Control = Still, Pick
	default:
	}
	switch {
	case tap.Control == PickAll && s.round.mayPickAll(s.shown):
		picked = wholeHand()
	case tap.Control != Pick || tap.N < 0 || tap.N >= len(cards):
		return
	case s.first == 0:
		s.first, s.entered, s.from = tap.N+1, 0, make([]Spot, len(cards))
		s.from[tap.N] = from
		s.sound(cue.Flip)
		return
	case s.first == tap.N+1:
		s.first, s.from = 0, make([]Spot, len(cards))
		return
	default:
		picked = []int{s.first - 1, tap.N}
	}
	s.stored.Picked = picked
	s.gate.Hold(func() {
		s.from = slices.Repeat([]Spot{FromHand}, len(cards))
		if len(picked) == 2 {
			if s.from[picked[0]], s.from[picked[1]] = Still, from; from == FromPair {
				s.from[picked[0]] = from
			}
		}
		s.ask(picked)
		s.sound(cue.Flip)
		if praise := s.attempt.question.Praise(); praise.Phrase != "" {
			s.attempt.remark, s.attempt.praised = praise, true
		}
	})
}

func (s *Scoring) answer(tap Tap) {
	was := s.attempt
	next, outcome := s.press(tap)
	if s.child.Effort.watch(tap, was, next); outcome == nil {
		return
	}
	s.gate.Hold(outcome)
	if next.solved {
		s.child.Effort.worked(next)
		s.stored = s.round.added(s.shown)
		return
	}
	s.stored.Tries, s.stored.Help = next.tries, next.help
	if s.shown.Part == handPart {
		s.stored.Picked = s.shown.Picked
	}
}

// Tick lets time pass.
func (s *Scoring) Tick(elapsed time.Duration) {
	if !s.pass(elapsed) || s.Moving() {
		return
	}
	switch {
	case s.stage == Calling:
		s.goTo(s.shown, false)
	case s.stage == Asking && s.attempt.solved, s.crowned:
		s.moveOn()
	case s.stage == Showing && len(s.round.Adders) >= crowd:
		s.stored = s.round.added(s.shown) // not worth a save: at worst it is shown again
		s.moveOn()
	}
}

// Moving reports whether ticks would change the frame.
func (s *Scoring) Moving() bool {
	switch {
	case s.gate.Closed() || s.stage == Over:
		return false
	case s.stage == Calling:
		return s.entered < callTime
	case s.stage == Showing && len(s.round.Adders) >= crowd:
		return s.entered < stepTime
	case s.stage == Asking || s.stage == Showing:
		return s.attempt.moving()
	case s.crowned:
		return s.entered < crownTime
	}
	return s.entered < arriveTime
}

// UntilNextLine is how much more can be ticked before the sentence on screen changes.
func (s *Scoring) UntilNextLine() time.Duration {
	switch {
	case s.stage == Calling:
		return callTime - s.entered
	case s.crowned:
		return crownTime - s.entered
	}
	return s.asker.UntilNextLine()
}

// Position is where to resume. Store it together with the gate's facts.
func (s *Scoring) Position() Position { return s.stored }

// Done reports whether everything has been added up and shown.
func (s *Scoring) Done() bool { return s.stage == Over }

// Seat is the child whose turn it is; 0 at a table with no child.
func (s *Scoring) Seat() rules.Seat {
	if len(s.round.Adders) == 0 {
		return 0
	}
	return s.round.Adders[s.shown.Turn].Seat
}
