package tutor

import "slices"

// Summary is a child's progress in plain words.
type Summary struct {
	CanDo  []Sentence // one to three
	Hard   []Sentence // one to three, to be read after Progress.HardSkill's name if there is one
	AtHome Sentence
}

// putInWords says what the child can do, what is hard just now, and what to try at home.
func (p *Progress) putInWords(m *Model) {
	words := &p.InWords
	for i, skill := range slices.Backward(p.Skills) {
		if skill.State == Secure && len(words.CanDo) < 3 {
			words.CanDo = append(words.CanDo, Say(syllabus[i].can))
		}
	}
	if len(words.CanDo) == 0 {
		words.CanDo = []Sentence{m.beginning()}
	}

	p.HardSkill = m.hardest()
	if p.HardSkill != "" {
		record := &m.skills[p.HardSkill.place()]
		recent := record.recent()
		words.Hard = []Sentence{Say("hard.right").With("right", recent.Right).With("of", recent.Of)}
		if alone := record.recentAlone(); alone.Right < recent.Right {
			words.Hard[0] = words.Hard[0].With("helped", recent.Right-alone.Right)
			words.Hard[0].Phrase = "hard.right-with-help"
		}
	}
	if len(p.Mistakes) > 0 {
		words.Hard = append(words.Hard, p.Mistakes[0].Sentence())
	}
	switch {
	case m.answers < enoughToTell:
		words.Hard = append(words.Hard, Say("hard.too-early"))
	case len(words.Hard) == 0:
		words.Hard = []Sentence{Say("hard.nothing")}
	}

	switch {
	case len(p.Mistakes) > 0:
		words.AtHome.Phrase = mistakeWords[p.Mistakes[0].Mistake].home
	case p.HardSkill != "":
		words.AtHome.Phrase = p.HardSkill.entry().home
	default:
		words.AtHome.Phrase = m.upNext().entry().home
	}
}

// enoughToTell is the fewest answers that a skill is called hard on.
const enoughToTell = 5

// beginning says what there is to be glad of before any skill is secure.
func (m *Model) beginning() Sentence {
	var best Tally
	for i := range m.skills {
		best.merge(m.skills[i].recent())
	}
	if best.Of == 0 {
		return Say("can.no-answers")
	}
	return Say("can.starting").With("right", best.Right).With("of", best.Of)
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
