package tutor

import (
	"cmp"
	"slices"
)

// ClassProgress is a class as a whole. Its rows are the children's own Progress.
type ClassProgress struct {
	Figures
	Skills []ClassSkill // in the order of Skills
	Needs  []Need       // the largest group first
	Idle   []int        // children with no answers in the period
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

// ReviewClass sums up a class. A child is named by an index into children.
func ReviewClass(children []Progress) ClassProgress {
	class := ClassProgress{Skills: make([]ClassSkill, len(syllabus))}
	needs := make([]Need, len(syllabus)+len(mistakeWords))
	bySkill, byMistake := needs[:len(syllabus)], needs[len(syllabus):]
	for i, entry := range syllabus {
		class.Skills[i].Skill = entry.skill
		bySkill[i] = Need{Skill: entry.skill, Name: entry.name, Try: Saying{Phrase: entry.home}}
	}
	for kind, words := range mistakeWords {
		byMistake[kind] = Need{Mistake: Mistake(kind), Name: words.name, Try: Saying{Phrase: words.home}}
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
		if i := child.HardSkill.place(); i >= 0 {
			bySkill[i].Children = append(bySkill[i].Children, n)
		}
		for _, habit := range child.Mistakes {
			byMistake[habit.Mistake].Children = append(byMistake[habit.Mistake].Children, n)
		}
	}
	class.Needs = slices.DeleteFunc(needs, func(n Need) bool { return len(n.Children) == 0 })
	slices.SortStableFunc(class.Needs, func(a, b Need) int { return cmp.Compare(len(b.Children), len(a.Children)) })
	return class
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
