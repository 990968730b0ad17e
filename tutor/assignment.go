package tutor

import (
	"cmp"
	"slices"
	"time"
)

// Date is a day, the same in every time zone. Its values are stored.
type Date int

// DateOf is the date that a clock showed.
func DateOf(t time.Time) Date { return Date(dayOf(t)) }

// Noon is the middle of the day in a zone.
func (d Date) Noon(zone *time.Location) time.Time { return day(d).date(zone) }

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

// SkillSet is some skills.
type SkillSet uint64

// Has reports whether the skill is in the set.
func (s SkillSet) Has(skill Skill) bool { return s&skill.bit() != 0 }

func (s Skill) bit() SkillSet {
	if i := s.place(); i >= 0 {
		return 1 << i
	}
	return 0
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

// practised is the skill that practice asks for this one's sake.
func (s Skill) practised() Skill {
	if s == WholeHand {
		return PairsToTen // the grouping that makes a hand easy
	}
	return s
}

// shownShare of a skill's recent answers right without help shows that it is not too hard, whatever its rating.
const shownShare = 0.5

// withinReach reports whether all the help makes a skill's easiest questions fair, for a child in some form.
func (m *Model) withinReach(skill Skill, form float64) bool {
	place := skill.practised().place()
	all := m.guidance.shelves()[place].exercises
	if alone := m.skills[place].recentAlone(); len(all) > 0 && form > struggling && alone.Of >= FewestCompared && alone.share() >= shownShare {
		return true
	}
	return len(all) > 0 && m.skills[place].rating+form-all[min(leastChoice, len(all))-1].difficulty >= manageable
}

// tasteShare of its turns go to an assigned skill that is out of reach: enough to notice when it no longer is.
const tasteShare = 0.1

// assigned asks one of the assigned skills, among which a Focus takes its turn.
// In place of one that is out of reach it works on the steps that lead there.
func (c chooser) assigned() (Question, bool) {
	var skills []Skill
	for _, entry := range syllabus {
		if c.guidance.Assigned.Has(entry.skill) || entry.skill == c.guidance.Focus {
			skills = append(skills, entry.skill)
		}
	}
	if len(skills) == 0 {
		return Question{}, false
	}
	skill := skills[c.random.IntN(len(skills))]
	if !c.withinReach(skill, min(c.form, 0)) && c.random.Float64() >= tasteShare {
		return c.step()
	}
	place := skill.practised().place()
	return c.near(place, c.wanted(place))
}
