package tutor

import (
	"slices"
	"time"
)

// What an assignment asks, and what may be said of it.
const (
	RightToFinish  = 20 // first tries in each skill: about five runs, so a week of turns
	FewestCompared = 10 // answers; with fewer, luck moves a share by more than a fortnight's learning does
	mostCompared   = 30 // the latest, so that "after" is not an average of the way there
)

// Headway is how far a child has come with an assignment.
type Headway struct {
	Assignment
	Right, Needed int     // first tries on its days, up to RightToFinish in each skill
	Left          []Skill // that still lack some
	TooHard       bool    // all that is left is out of reach for now, so practice leads up to it

	// Before and After are right answers without help, among the latest in its skills: those of the latelyDays
	// before it began, and those of its own days. Help fades as a child learns, while the share right stays level.
	Before, After Tally
	// WithHelp is set if help is fixed on, so that no answer can be without. Both then count answers with help alone.
	WithHelp bool
}

// Finished reports whether the child has RightToFinish right answers in each skill.
func (w Headway) Finished() bool { return w.Needed > 0 && len(w.Left) == 0 }

// Open is the skills to practise now: those that are left, and after that all of them.
func (w Headway) Open(g Guidance) []Skill {
	if left := askable(w.Left, g); len(left) > 0 {
		return left
	}
	return askable(w.Skills, g)
}

// outcome is what an assignment needs to know of a try.
type outcome struct {
	at            time.Time
	day           Date
	skill         SkillSet
	right, helped bool
}

func (a Assignment) cameAfter(o outcome) bool {
	return o.day < a.From || o.day == a.From && o.at.Before(a.Given)
}

func (a Assignment) covers(o outcome) bool { return a.RunsOn(o.day) && !a.cameAfter(o) }

func (h History) workOn(assignments []Assignment, g Guidance) (all []Headway) {
	if len(assignments) == 0 {
		return nil
	}
	outcomes := make([]outcome, 0, len(h.Answers)+len(h.Tries))
	for try := range h.EveryTry() {
		if try.Question.form != nil {
			outcomes = append(outcomes, outcome{try.At, DateOf(try.At), try.Question.Skill().bit(), try.Right(), try.Help > 0})
		}
	}
	for _, a := range assignments {
		all = append(all, a.work(outcomes, g))
	}
	return all
}

func (a Assignment) work(outcomes []outcome, g Guidance) Headway {
	w := Headway{Assignment: a, WithHelp: g.Help.or(0) > 0}
	var skills SkillSet
	for _, skill := range a.Skills {
		if skill.place() < 0 {
			continue
		}
		counts, right := skill.bit()|skill.practised().bit(), 0
		for _, o := range outcomes {
			if o.skill&counts != 0 && o.right && a.covers(o) {
				right++
			}
		}
		skills, w.Right, w.Needed = skills|counts, w.Right+min(right, RightToFinish), w.Needed+RightToFinish
		if right < RightToFinish {
			w.Left = append(w.Left, skill)
		}
	}
	for _, o := range slices.Backward(outcomes) {
		switch good := o.right && o.helped == w.WithHelp; {
		case o.skill&skills == 0 || w.WithHelp && !o.helped:
		case a.covers(o) && w.After.Of < mostCompared:
			w.After.add(good)
		case a.cameAfter(o) && o.day >= a.From-latelyDays && w.Before.Of < mostCompared:
			w.Before.add(good)
		}
	}
	return w
}

// reviewWork lets the leading assignment choose the advice for home, unless that would be beyond the child.
func (p *Progress) reviewWork(h History, m *Model, today Date) {
	reachable := func(skill Skill) bool { return m.answers < placing || m.withinReach(skill, 0) }
	p.Work = h.workOn(h.Assignments, m.guidance)
	for i := range p.Work {
		if w := &p.Work[i]; w.RunsOn(today) {
			left := askable(w.Left, m.guidance)
			w.TooHard = len(left) > 0 && !slices.ContainsFunc(left, reachable)
		}
	}
	open := Leading(p.Work, m.guidance, today).Open(m.guidance)
	if i := slices.IndexFunc(open, reachable); i >= 0 {
		p.Assigned, p.InWords.AtHome = open[i], Say(open[i].entry().home)
	}
}
