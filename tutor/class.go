package tutor

import (
	"cmp"
	"math"
	"slices"
)

// ClassProgress is a class as a whole. Its rows are the children's own Progress.
type ClassProgress struct {
	Figures
	Skills   []ClassSkill // in the order of Skills
	NeedHelp []Concern    // the few who are behind or stalled, the lowest first
	Steps    []Need       // who is ready for the same next step, in teaching order
	Needs    []Need       // those of NeedHelp by next step, and anyone by mistake; the largest group first
	Idle     []int        // children with no answers in the period
}

// ClassSkill is the foot of one skill's column.
type ClassSkill struct {
	Skill            Skill
	FirstTime        Tally
	Secure, Learning int // children
}

// Need is children who would gain from the same help: with a Skill, or else with a Mistake.
type Need struct {
	Skill    Skill
	Mistake  Mistake
	Name     Phrase // of the skill or the mistake
	Try      Saying // something to do with the group
	Children []int
}

// Concern is a child who needs help. One who is merely at the edge of what they know is learning, and is none.
type Concern struct {
	Child   int
	Behind  bool // well behind the class
	Stalled bool // for weeks, despite practice
}

// ReviewClass sums up a class. A child is named by an index into children.
func ReviewClass(children []Progress) ClassProgress {
	class := ClassProgress{NeedHelp: concerns(children)}
	for _, skill := range Skills() {
		class.Skills = append(class.Skills, ClassSkill{Skill: skill})
	}
	steps, behind, habits := make([]Need, len(syllabus)), make([]Need, len(syllabus)), make([]Need, len(mistakeWords))
	for i, entry := range syllabus {
		steps[i] = Need{Skill: entry.skill, Name: entry.name, Try: Saying{Phrase: entry.home}}
		behind[i] = steps[i]
	}
	for kind, words := range mistakeWords {
		habits[kind] = Need{Mistake: Mistake(kind), Name: words.name, Try: Saying{Phrase: words.home}}
	}
	for n := range children {
		child := &children[n]
		class.merge(child.Figures)
		for i, skill := range child.Skills {
			class.Skills[i].add(skill)
		}
		if child.FirstTime.Of == 0 {
			class.Idle = append(class.Idle, n)
		}
		if i := child.NextStep.place(); i >= 0 && child.Standing.Answers > 0 {
			steps[i].Children = append(steps[i].Children, n)
			if slices.ContainsFunc(class.NeedHelp, func(c Concern) bool { return c.Child == n }) {
				behind[i].Children = append(behind[i].Children, n)
			}
		}
		for _, habit := range child.Mistakes {
			habits[habit.Mistake].Children = append(habits[habit.Mistake].Children, n)
		}
	}
	empty := func(n Need) bool { return len(n.Children) == 0 }
	class.Steps, class.Needs = slices.DeleteFunc(steps, empty), slices.DeleteFunc(append(behind, habits...), empty)
	slices.SortStableFunc(class.Needs, func(a, b Need) int { return cmp.Compare(len(b.Children), len(a.Children)) })
	return class
}

// What it is to be well behind. Tuned on simulated classes.
const (
	smallestClass = 6   // fewer are a family, whose children are of different ages
	leastGap      = 0.9 // below the middle child's level: about a term
	usualGaps     = 2.0 // times the usual distance from the middle, so that a wide class is not all behind
)

func concerns(children []Progress) []Concern {
	var levels []float64
	for i := range children {
		if s := children[i].Standing; s.Answers >= enoughToCompare {
			levels = append(levels, s.Level)
		}
	}
	line := math.Inf(-1)
	if len(levels) >= smallestClass {
		middle := median(levels)
		for i, level := range levels {
			levels[i] = math.Abs(level - middle)
		}
		line = middle - max(leastGap, usualGaps*median(levels))
	}
	var found []Concern
	for n := range children {
		s := children[n].Standing
		if c := (Concern{n, s.Answers >= enoughToCompare && s.Level < line, s.Stalled > 0}); c.Behind || c.Stalled {
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b Concern) int {
		return cmp.Compare(children[a.Child].Standing.Level, children[b.Child].Standing.Level)
	})
	return found
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (c *ClassSkill) add(child SkillProgress) {
	c.FirstTime.merge(child.FirstTime)
	if child.State == Secure {
		c.Secure++
	}
	if child.State == Learning {
		c.Learning++
	}
}
