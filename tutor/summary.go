package tutor

import "slices"

// Summary is how a child stands now, in plain words.
type Summary struct {
	CanDo     []Sentence // one to three
	NewSkills []Skill    // secure now, and never until latelyDays ago: one that dipped and came back is no news
	New       []Sentence // one or two, to be read after those skills' names
	Next      []Sentence // one to three, to be read after Progress.NextStep's name if there is one
	AtHome    Sentence
}

const (
	mostCanDo    = 3
	enoughToTell = 5    // the fewest recent answers that a figure is given on
	almostSecure = 0.78 // a share at which a skill is no longer the one to work on
	stillNew     = 100  // answers: about a week
)

func (p *Progress) putInWords(course *course) {
	p.NextStep = p.nextStep(course.model)
	p.InWords.CanDo = p.canDo(course.model)
	p.tellNews(course)
	p.tellNextStep(course.habits.recurring(), course.model.guidance.Within)
}

// canDo names the furthest secure skills, or else what there is to be glad of.
func (p *Progress) canDo(m *Model) []Sentence {
	var can []Sentence
	for i, row := range slices.Backward(p.Syllabus) {
		if row.State == Secure && len(can) < mostCanDo {
			can = append(can, Say(syllabus[i].can))
		}
	}
	sums := p.SumsIn(Secure)
	switch {
	case sums > 0 && len(can) < mostCanDo:
		return append(can, Say("can.sums").With("sums", sums))
	case len(can) > 0:
		return can
	case m.answers == 0:
		return []Sentence{Say("can.no-answers")}
	case m.answers < stillNew:
		return []Sentence{Say("can.just-begun")}
	}
	return []Sentence{Say("can.with-help")}
}

func (p *Progress) tellNews(course *course) {
	words := &p.InWords
	for i, row := range p.Syllabus {
		if row.State == Secure && !course.known[i] {
			words.NewSkills = append(words.NewSkills, row.Skill)
		}
	}
	switch now := p.SumsIn(Secure); {
	case p.Standing.Answers == 0:
		words.New = append(words.New, Say("new.no-answers"))
	case now > course.sumsBefore:
		words.New = append(words.New, Say("new.sums").With("before", course.sumsBefore).With("sums", now))
	case len(words.NewSkills) == 0:
		words.New = append(words.New, Say("new.nothing"))
	}
	n := len(p.Checks)
	if n == 0 || course.today-DateOf(p.Checks[n-1].At) >= latelyDays {
		return
	}
	check := Say("new.check").With("score", p.Checks[n-1].Score).With("of", CheckLength)
	if n > 1 {
		check = check.With("before", p.Checks[n-2].Score)
		check.Phrase = "new.check-again"
	}
	words.New = append(words.New, check)
}

// nextStep is the earliest skill that is not secure, passing over those that only await more answers.
// So it is never a hard sum that a game happened to deal.
func (p *Progress) nextStep(m *Model) Skill {
	var untried Skill
	for i, row := range p.Syllabus {
		notNeeded := row.Skipped || row.Skill.belowAdding() && !m.isOpen(i)
		if notNeeded || row.State == Secure || row.Alone.share() >= almostSecure {
			continue
		}
		if row.Lately < enoughToTell && !m.allowed(row.Skill.Typical().Largest()) {
			continue // little of it is within the grown-up's range
		}
		ratedPast := m.answers >= placing && m.nearlySecure(row.Skill) // a new child's rating is still a guess
		if row.Lately >= enoughToTell || m.isOpen(i) && !ratedPast {
			return row.Skill
		}
		if untried == "" {
			untried = row.Skill
		}
	}
	return untried
}

func (p *Progress) tellNextStep(habits []Habit, within int) {
	words := &p.InWords
	words.AtHome = Say("at-home.all-secure")
	if p.NextStep == "" {
		words.Next = []Sentence{Say("next.none")}
		if within > 0 && within < LargestTotal {
			words.Next = append(words.Next, Say("next.widen").With("within", within))
		}
	} else {
		words.AtHome = Say(p.NextStep.entry().home)
		words.Next = []Sentence{Say("next.untried")}
		if row := p.Syllabus[p.NextStep.place()]; row.Lately >= enoughToTell {
			p.HardSkill = p.NextStep
			words.Next[0] = Say("next.alone").With("right", row.Alone.Right).With("of", row.Alone.Of)
			if row.LeansOnHelp() {
				words.Next[0] = Say("next.with-help").With("right", row.Recent.Right).With("of", row.Recent.Of)
			}
		}
	}
	if len(habits) > 0 {
		words.Next = append(words.Next, habits[0].sentence())
		if p.NextStep == "" {
			words.AtHome = Say(mistakeWords[habits[0].Mistake].home)
		}
	}
	if p.Standing.Stalled > 0 {
		words.Next = append(words.Next, Say("next.stalled").With("weeks", p.Standing.Stalled))
	}
}
