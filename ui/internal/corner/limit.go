package corner

import (
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (sel selection) limitRow(s *scene.Scene) row {
	return fieldRow(sel, s, row{id: "limit", icon: art.GuideSleeping, title: "limit.title"}, limits,
		func(c *profiles.Child) *int { return &c.Limit })
}

func limits(s *scene.Scene) []named[int] {
	all := []named[int]{{0, s.Say("limit.none")}}
	for _, minutes := range []int{10, 15, 20, 30, 45, 60, 90} {
		all = append(all, named[int]{minutes, counted(s, "limit.minutes", minutes)})
	}
	return all
}

// Lifting is a request to take the daily limit away until tomorrow.
type Lifting struct {
	Child  profiles.Child // may be the guest
	Played time.Duration
	Lift   func(everyone bool)
}

// Open returns the gate, with the request behind it.
func (l Lifting) Open(host Host) *Corner {
	c := assemble(host)
	c.gate.passed = func() { c.nav.unlock(func(s *scene.Scene) { l.draw(s, c.nav) }, func() {}) }
	c.gate.hint = "limit.pin-to-lift"
	c.gate.ask()
	return c
}

func (l Lifting) draw(s *scene.Scene, nav *navigator) {
	r := nav.frame(s, banner{icon: art.GuideSleeping, title: "limit.title"})
	text, rows := s.Say("limit.guests"), []row{{id: "lift", icon: art.Guest, title: "limit.let-guests", tap: func() { l.Lift(false) }}}
	if l.Child.ID != profiles.Guest {
		text = s.Say("limit.played", locales.Number("played", int(l.Played/time.Minute)), locales.Number("limit", l.Child.Limit))
		rows[0].icon, rows[0].title, rows[0].typed = face(l.Child), "limit.lift", childName(s, l.Child)
		rows = append(rows, row{id: "lift-all", icon: art.Friends, title: "limit.lift", note: s.Say("limit.everyone"), tap: func() { l.Lift(true) }})
	}
	drawQuestion(s, r, text, rows)
}
