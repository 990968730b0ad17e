package adding

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// About is a question about a child's own round, as kept in a saved game. It cannot
// be chosen again on resuming, since a first try changes what the tutor would choose.
type About struct {
	Form    tutor.Form `json:"form"`
	Numbers []int      `json:"numbers"`
}

// own is the round as one child played it.
func (r Round) own(child Adder) tutor.OwnRound {
	own := tutor.OwnRound{Hand: r.Hands[child.Seat-1], Savings: child.Savings}
	for i, hand := range r.Hands {
		if rules.Seat(i+1) != child.Seat {
			own.Others = append(own.Others, total(hand[:]))
		}
	}
	return own
}

// afterLeast is the end, with a question about their round if the child whose turn it is is ready for one.
// It comes last, since "by how many did you win?" would tell who has the least.
func (r Round) afterLeast(p Position) Position {
	if turn := slices.IndexFunc(r.Adders, func(a Adder) bool { return a.Seat == r.Asked }); turn >= 0 {
		child := r.Adders[turn]
		if q, ok := child.Model.AskAbout(r.own(child)); ok {
			return Position{Part: donePart, Turn: turn, About: &About{q.Form(), q.Numbers()}}
		}
	}
	return Position{Part: donePart, Turn: p.Turn}
}

// question is what a position asks about the round. It is not ok unless the round could have raised it.
func (r Round) question(p Position) (q tutor.Question, ok bool) {
	if p.About == nil || p.Part != donePart {
		return q, false
	}
	q, ok = tutor.NewQuestion(p.About.Form, p.About.Numbers...)
	return q.In(tutor.InRound), ok && slices.ContainsFunc(r.own(r.Adders[p.Turn]).Questions(), q.Equal)
}

func (s *Scoring) askAbout() {
	q, _ := s.round.question(s.shown)
	s.stage, s.attempt = Asking, s.resume(q)
	if s.attempt.tries == 0 && s.attempt.help == 0 {
		s.attempt.help = s.child.Model.Help(q)
	}
	s.sound(cue.Deal)
}

// showAbout deals the question's cards, and the two hands that a difference is between.
func (s *Scoring) showAbout(f *Frame) {
	f.Cards = s.attempt.cards(FromTray)
	if s.shown.About.Form != tutor.Difference {
		return
	}
	for _, points := range s.shown.About.Numbers {
		i := slices.IndexFunc(s.round.Hands, func(hand [4]int) bool { return total(hand[:]) == points })
		f.Rows = append(f.Rows, Row{Seat: rules.Seat(i + 1), Hand: s.round.Hands[i], Total: points})
	}
}
