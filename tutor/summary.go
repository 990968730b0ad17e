package tutor

import "slices"

// putInWords says what the child can do, what is hard just now, and what to try at home.
func (p *Progress) putInWords(m *Model) {
	for i, skill := range slices.Backward(p.Skills) {
		if skill.State == Secure && len(p.CanDo) < 3 {
			p.CanDo = append(p.CanDo, Saying{Phrase: syllabus[i].can})
		}
	}
	if len(p.CanDo) == 0 {
		p.CanDo = []Saying{m.beginning()}
	}

	p.HardSkill = m.hardest()
	if p.HardSkill != "" {
		record := &m.skills[p.HardSkill.place()]
		recent := record.recent()
		p.Hard = []Saying{{Phrase: "hard.right", A: recent.Right, B: recent.Of}}
		if alone := record.recentAlone(); alone.Right < recent.Right {
			p.Hard[0].Phrase, p.Hard[0].C = "hard.right-with-help", recent.Right-alone.Right
		}
	}
	if len(p.Mistakes) > 0 {
		p.Hard = append(p.Hard, p.Mistakes[0].Saying())
	}
	switch {
	case m.answers < enoughToTell:
		p.Hard = append(p.Hard, Saying{Phrase: "hard.too-early"})
	case len(p.Hard) == 0:
		p.Hard = []Saying{{Phrase: "hard.nothing"}}
	}

	switch {
	case len(p.Mistakes) > 0:
		p.AtHome.Phrase = mistakeWords[p.Mistakes[0].Mistake].home
	case p.HardSkill != "":
		p.AtHome.Phrase = p.HardSkill.entry().home
	default:
		p.AtHome.Phrase = m.upNext().entry().home
	}
}

// enoughToTell is the fewest answers that a skill is called hard on.
const enoughToTell = 5

// beginning says what there is to be glad of before any skill is secure.
func (m *Model) beginning() Saying {
	var best Tally
	for i := range m.skills {
		best.merge(m.skills[i].recent())
	}
	if best.Of == 0 {
		return Saying{Phrase: "can.no-answers"}
	}
	return Saying{Phrase: "can.starting", A: best.Right, B: best.Of}
}

// hardest returns the skill, of those met lately, that goes worst, or "" if all go well.
func (m *Model) hardest() Skill {
	const lately = 150 // answers
	const goodEnough = 0.75
	hardest, worst := Skill(""), goodEnough
	for i := range m.skills {
		record := &m.skills[i]
		if record.answers < enoughToTell || m.answers-record.askedAt > lately || record.state() == Secure {
			continue
		}
		// A right answer with help counts for two thirds.
		ease := (2*record.recent().share() + record.recentAlone().share()) / 3
		// Few answers say less, so each skill starts with some that are just good enough.
		const doubt = 8
		answers := float64(record.recent().Of)
		if ease = (ease*answers + goodEnough*doubt) / (answers + doubt); ease < worst {
			hardest, worst = syllabus[i].skill, ease
		}
	}
	return hardest
}

// upNext returns the first skill beyond the furthest secure one, within any cap.
func (m *Model) upNext() Skill {
	next := AddingFew
	for i, entry := range syllabus[1:] {
		if m.skills[i].state() == Secure && m.allowed(entry.example.Total()) {
			next = entry.skill
		}
	}
	return next
}
