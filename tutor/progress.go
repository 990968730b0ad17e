package tutor

import (
	"math/bits"
	"slices"
	"time"
)

// Progress is all that a grown-up is told about a child. The words, the grid
// and the states say how things stand now; the counts are of the period.
type Progress struct {
	Period   Period
	From, To time.Time // the first and last days; for AllTime, From is the first day played
	LastSeen time.Time // of the newest fact, or zero

	InWords  Summary
	NextStep Skill // the earliest that is not secure; "" once all are
	Standing Standing
	Growth   []Growth   // oldest first, whatever the period
	Checks   []CheckEnd // likewise

	CanDo, Hard []Saying // InWords.CanDo and Next, by place
	AtHome      Saying
	HardSkill   Skill // NextStep, if recent answers show it

	Work     []Headway // on each of the History's Assignments, whatever the period
	Assigned Skill     // the one that AtHome is about, if an assignment chose it

	Grid     [10][10]Cell    // by first addend, then second
	Syllabus []SkillProgress // in the order of Syllabus
	Skills   []SkillProgress // the same, for those of Skills alone
	Mistakes []Habit         // that recurred in the period, the commonest first

	Figures        // of the whole period
	Weeks   []Span // oldest first; a long gap is a single empty week
	Days    []Span // oldest first; none for AllTime

	Lessons         []LessonID // ever finished, each once; not those skipped
	LessonsInPeriod int        // of those, the ones first finished in the period
	Games           int
	Wins            int
	Runs            int
	Minutes         int // in finished games, lessons and runs
}

// Figures are the shares that are followed over time.
type Figures struct {
	FirstTime Tally // answers that were right
	Helped    Tally // Right counts the answers that were given with help
	Recall    Tally // cards that were remembered
}

// Span is one day's figures, or one week's from Monday.
type Span struct {
	Start time.Time
	Figures
}

// Cell is one sum on the grid, with every answer ever given to it.
type Cell struct {
	State     State
	FirstTime Tally
}

// SkillProgress is one skill's row. Its fields are all exported, since callers compare it field by field.
type SkillProgress struct {
	Skill       Skill
	State       State
	FirstTime   Tally // in the period
	Helped      Tally // in the period
	Recent      Tally // the skill's latest answers, whenever given
	RecentAlone int   // how many of those were right without help
	Alone       Tally // the same over more answers: what State rests on
	Lately      int   // answers in the last four weeks
	Skipped     bool  // not secure, and not asked: the child is past it, or a grown-up's settings rule it out
	RuledOut    bool  // Skipped, for the settings
	Passed      bool  // a step below adding that is not secure, for a child who has a later skill secure
}

// LeansOnHelp reports whether Alone is low only because the child's right answers came with help.
func (s SkillProgress) LeansOnHelp() bool {
	const most = 0.6
	return s.State == Learning && s.Recent.share() >= most && 2*s.RecentAlone < s.Recent.Right && s.Alone.share() < most
}

// TooEarly reports whether a skill goes well, and is not secure only for want of more answers or another day.
func (s SkillProgress) TooEarly() bool { return s.State == Learning && s.Alone.share() >= secureShare }

// latelyDays is what a report means by "now".
const latelyDays = 28

// Review computes a child's progress. Screens and exports all show its result.
func Review(h History, g Guidance, period Period, now time.Time) Progress {
	p := Progress{Period: period, Syllabus: make([]SkillProgress, len(syllabus)), Checks: h.Checks}
	diary, course := newDiary(period, now), newCourse(g, now)
	var habits habitCount
	for try := range h.EveryTry() {
		if try.Question.form == nil {
			continue
		}
		course.follow(try)
		if figures := diary.on(try.At); figures != nil {
			p.count(try, figures)
			habits.note(try)
		}
	}
	course.end()
	p.Mistakes, p.Growth, p.Standing = habits.recurring(), course.growth, course.standing()
	p.readModel(course)
	p.countPlay(h, diary)
	p.From, p.To, p.LastSeen = diary.from(), diary.today.Noon(diary.zone), diary.newest
	p.Weeks, p.Days = diary.weeks(), diary.everyDay()
	for _, figures := range diary.days {
		p.merge(*figures)
	}
	p.putInWords(course)
	p.reviewWork(h, course.model, DateOf(now))
	p.CanDo, p.Hard, p.AtHome = sayings(p.InWords.CanDo), sayings(p.InWords.Next), p.InWords.AtHome.saying()
	return p
}

func (p *Progress) count(try Try, figures *Figures) {
	skill := &p.Syllabus[try.Question.Skill().place()]
	figures.FirstTime.add(try.Right())
	figures.Helped.add(try.Help > 0)
	skill.FirstTime.add(try.Right())
	skill.Helped.add(try.Help > 0)
}

func (p *Progress) readModel(course *course) {
	model := course.model
	for a := range p.Grid {
		for b := range p.Grid[a] {
			p.Grid[a][b] = Cell{model.grid[a][b].state(), model.grid[a][b].tally}
		}
	}
	for i := range p.Syllabus {
		row, record := &p.Syllabus[i], &model.skills[i]
		row.Skill, row.State, row.Recent, row.Alone = syllabus[i].skill, record.state(), record.recent(), record.recentAlone()
		row.RecentAlone = bits.OnesCount16(uint16(record.right & record.unaided))
		row.Lately, row.Skipped = course.lately[i], row.State != Secure && model.skips(row.Skill)
		row.RuledOut, row.Passed = row.Skipped && model.rulesOut(row.Skill), model.hasPassed(row.Skill)
	}
	for _, skill := range Skills() {
		p.Skills = append(p.Skills, p.Syllabus[skill.place()])
	}
}

// skips reports whether a skill is not for this child.
func (m *Model) skips(skill Skill) bool {
	if skill.belowAdding() && !m.needsTheStepBelow() {
		return m.answers >= shownTimes
	}
	return m.rulesOut(skill)
}

// rulesOut reports whether a grown-up's settings leave none of a skill to ask.
func (m *Model) rulesOut(skill Skill) bool {
	g := m.guidance
	if skill == WholeHand {
		return g.Help.or(0) > 0
	}
	return (g.Within > 0 || g.Off != 0) && len(g.shelves()[skill.place()].exercises) == 0
}

func (p *Progress) countPlay(h History, diary *diary) {
	var played time.Duration
	for _, r := range h.Recalls {
		if figures := diary.on(r.At); figures != nil {
			figures.Recall.add(r.Right())
		}
	}
	for _, check := range h.Checks {
		if diary.on(check.At) != nil {
			played += check.Played
		}
	}
	for _, result := range h.Results {
		if diary.on(result.At) != nil {
			played += result.Played
			p.Games++
			if result.Won {
				p.Wins++
			}
		}
	}
	for _, run := range h.Runs {
		if diary.on(run.At) != nil {
			played += run.Played
			p.Runs++
		}
	}
	for _, puzzle := range h.Puzzles {
		if diary.on(puzzle.At) != nil {
			played += puzzle.Played
		}
	}
	for _, end := range h.Lessons {
		inPeriod := diary.on(end.At) != nil
		if inPeriod {
			played += end.Played
		}
		if !end.Skipped && !slices.Contains(p.Lessons, end.Lesson) {
			p.Lessons = append(p.Lessons, end.Lesson)
			if inPeriod {
				p.LessonsInPeriod++
			}
		}
	}
	p.Minutes = int(played.Round(time.Minute) / time.Minute)
}

// SumsIn counts the sums of the grid that are in a state.
func (p *Progress) SumsIn(state State) (count int) {
	for _, row := range p.Grid {
		for _, cell := range row {
			if cell.State == state {
				count++
			}
		}
	}
	return count
}

// TriesAt returns all the answers behind a cell of the grid, newest first.
func (h History) TriesAt(s Sum) []Try {
	var tries []Try
	for try := range h.EveryTry() {
		if sum, ok := try.Question.Fact(); ok && sum == s {
			tries = append(tries, try)
		}
	}
	slices.Reverse(tries)
	return tries
}

// AnswersTo returns the bare additions behind a cell of the grid, newest first.
func (h History) AnswersTo(s Sum) []Answer {
	var answers []Answer
	for _, a := range slices.Backward(h.Answers) {
		if sum, ok := a.question().Fact(); ok && sum == s {
			answers = append(answers, a)
		}
	}
	return answers
}

func (f *Figures) merge(more Figures) {
	f.FirstTime.merge(more.FirstTime)
	f.Helped.merge(more.Helped)
	f.Recall.merge(more.Recall)
}
