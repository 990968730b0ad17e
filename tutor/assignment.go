package tutor

import (
	"cmp"
	"slices"
	"time"
)

// Audience is whom an assignment was given to, the most particular first. Its values are stored.
type Audience uint8

// The audiences.
const (
	ForChild Audience = iota + 1
	ForGroup
	ForClass
)

// Assignment is skills to practise between two days, both included.
type Assignment struct {
	ID          ID
	For         Audience
	Skills      []Skill
	From, Until Date
	Given       time.Time // if that was on its first day: what the child answered earlier came before it
}

// RunsOn reports whether a day is one of the assignment's.
func (a Assignment) RunsOn(d Date) bool { return a.From <= d && d <= a.Until }

// Conflicts says why a child's settings keep some of the assignment from being asked, if they do.
func (a Assignment) Conflicts(g Guidance) (conflicts []Sentence) {
	for _, g.Focus = range a.Skills {
		for _, conflict := range g.Conflicts() {
			if !slices.Contains(conflicts, conflict) {
				conflicts = append(conflicts, conflict)
			}
		}
	}
	return conflicts
}

// Guide returns the guidance with the skills that the child's assignments ask for at a time.
func (h History) Guide(g Guidance, now time.Time) Guidance {
	today := DateOf(now)
	running := slices.DeleteFunc(slices.Clone(h.Assignments), func(a Assignment) bool { return !a.RunsOn(today) })
	g.Assigned = 0
	for _, skill := range Leading(h.workOn(running, g), g, today).Open(g) {
		g.Assigned |= skill.bit()
	}
	return g
}

// Leading is the work that leads practice on a day, or the zero Headway. What is unfinished comes first,
// then the more particular audience, then what is due sooner. Work that the settings rule out never leads.
func Leading(all []Headway, g Guidance, today Date) Headway {
	running := slices.DeleteFunc(slices.Clone(all), func(w Headway) bool { return !w.RunsOn(today) || len(w.Open(g)) == 0 })
	if len(running) == 0 {
		return Headway{}
	}
	done := func(w Headway) int { return 1 - min(1, len(askable(w.Left, g))) }
	return slices.MinFunc(running, func(a, b Headway) int {
		return cmp.Or(cmp.Compare(done(a), done(b)), cmp.Compare(a.For, b.For), cmp.Compare(a.Until, b.Until))
	})
}

// askable leaves out the skills that a child's settings rule out, or that only a later version knows.
func askable(skills []Skill, g Guidance) []Skill {
	return slices.DeleteFunc(slices.Clone(skills), func(skill Skill) bool {
		g.Focus = skill
		return skill.place() < 0 || len(g.Conflicts()) > 0
	})
}
