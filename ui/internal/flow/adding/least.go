package adding

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// open reports whether a seat can be tapped, as an extra hand or as having the least.
func (s *Scoring) open(seat rules.Seat) bool {
	if s.stage == Offering {
		return s.round.isBeaver(seat) && !slices.Contains(s.shown.Extras, seat)
	}
	return seat >= 1 && int(seat) <= len(s.round.Hands) && !s.crowned && !slices.Contains(s.ruled, seat)
}

// leader is the first seat with the lowest running total.
func (r Round) leader() rules.Seat {
	leader := rules.Seat(1)
	for i := range r.Hands {
		if seat := rules.Seat(i + 1); r.after(seat) < r.after(leader) {
			leader = seat
		}
	}
	return leader
}

func (s *Scoring) compare(seat rules.Seat) {
	if s.round.after(seat) > s.round.after(s.round.leader()) {
		s.ruled = append(s.ruled, seat)
		s.sound(cue.TryAgain)
		return
	}
	s.stored = s.round.afterLeast(s.shown)
	s.gate.Hold(func() {
		s.crowned, s.entered = true, 0
		s.sound(cue.Right)
	})
}

func (s *Scoring) showTotals(f *Frame) {
	least, over := s.round.after(s.round.leader()), s.crowned || s.stage == Over
	for i, hand := range s.round.Hands {
		seat := rules.Seat(i + 1)
		row := Row{Seat: seat, Hand: hand, Total: s.round.after(seat), Open: !over && s.open(seat)}
		row.Crowned = over && row.Total == least
		f.Rows = append(f.Rows, row)
	}
	f.Sentence, f.Pointer = tutor.Say("least.ask"), Tap{Player, int(s.round.leader())}
	switch {
	case over:
		f.Sentence, f.Pointer, f.Arrival, f.Cheer = tutor.Say("least.right").With("least", least), Tap{}, 1, 1
		if s.crowned {
			f.Cheer = max(0.001, part(s.entered, crownTime))
		}
	case len(s.ruled) > 0:
		f.Sentence = tutor.Say("least.again").With("tapped", s.round.after(s.ruled[len(s.ruled)-1]))
	}
}

func (s *Scoring) showExtras(f *Frame) {
	f.Sentence, f.Pointer = tutor.Say("sum.extra"), Tap{Control: Onward}
	for i, hand := range s.round.Hands {
		if seat := rules.Seat(i + 1); s.open(seat) {
			f.Rows = append(f.Rows, Row{Seat: seat, Hand: hand, Open: true})
		} else if s.round.isBeaver(seat) {
			f.Rows = append(f.Rows, Row{Seat: seat, Hand: hand, Total: total(hand[:])})
		}
	}
}
