package tutor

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
