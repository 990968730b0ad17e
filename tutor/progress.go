package tutor

import (
	"slices"
	"time"
)

// Progress is all that a grown-up is told about a child. The words, the grid
// and the states say how things stand now; the counts are of the period.
type Progress struct {
	Period   Period
	From, To time.Time // the first and last days; for AllTime, From is the first day played
	LastSeen time.Time // of the newest fact, or zero

	InWords     Summary
	CanDo, Hard []Saying // as in InWords, by place
	AtHome      Saying
	HardSkill   Skill // or ""

	Grid     [10][10]Cell    // by first addend, then second
	Skills   []SkillProgress // in the order of Skills
	Mistakes []Habit         // that recurred in the period, the commonest first

	Figures        // of the whole period
	Weeks   []Span // oldest first; a long gap is a single empty week
	Days    []Span // oldest first; none for AllTime

	Lessons []LessonID // ever finished, each once; not those skipped
	Games   int
	Wins    int
	Runs    int
	Minutes int // in finished games, lessons and runs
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

// SkillProgress is one skill's row.
type SkillProgress struct {
	Skill     Skill
	State     State
	FirstTime Tally // in the period
	Helped    Tally // in the period
	Recent    Tally // the skill's latest answers, whenever given
}

// Review computes a child's progress. Screens and exports all show its result.
func Review(h History, g Guidance, period Period, now time.Time) Progress {
	model := Assess(h, g)
	p := Progress{Period: period, Skills: make([]SkillProgress, len(syllabus))}
	for a := range p.Grid {
		for b := range p.Grid[a] {
			p.Grid[a][b] = Cell{model.grid[a][b].state(), model.grid[a][b].tally}
		}
	}
	for i := range p.Skills {
		record := &model.skills[i]
		p.Skills[i] = SkillProgress{Skill: syllabus[i].skill, State: record.state(), Recent: record.recent()}
	}
	book := newDiary(period, now)
	p.countAnswers(h, book)
	p.countPlay(h, book)
	p.From, p.To, p.LastSeen = book.from(), book.today.date(book.zone), book.newest
	p.Weeks, p.Days = book.weeks(), book.everyDay()
	for _, figures := range book.days {
		p.merge(*figures)
	}
	p.putInWords(model)
	p.CanDo, p.Hard, p.AtHome = sayings(p.InWords.CanDo), sayings(p.InWords.Hard), p.InWords.AtHome.saying()
	return p
}

func (p *Progress) countAnswers(h History, book *diary) {
	var habits habitCount
	for _, a := range h.Answers {
		if figures := book.on(a.At); figures != nil {
			skill := &p.Skills[a.Skill().place()]
			figures.FirstTime.add(a.Right())
			figures.Helped.add(a.Help > 0)
			skill.FirstTime.add(a.Right())
			skill.Helped.add(a.Help > 0)
			habits.note(a)
		}
	}
	p.Mistakes = habits.recurring()
	for _, r := range h.Recalls {
		if figures := book.on(r.At); figures != nil {
			figures.Recall.add(r.Right())
		}
	}
}

func (p *Progress) countPlay(h History, book *diary) {
	var played time.Duration
	for _, result := range h.Results {
		if book.on(result.At) != nil {
			played += result.Played
			p.Games++
			if result.Won {
				p.Wins++
			}
		}
	}
	for _, run := range h.Runs {
		if book.on(run.At) != nil {
			played += run.Played
			p.Runs++
		}
	}
	for _, end := range h.Lessons {
		if book.on(end.At) != nil {
			played += end.Played
		}
		if !end.Skipped && !slices.Contains(p.Lessons, end.Lesson) {
			p.Lessons = append(p.Lessons, end.Lesson)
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

// AnswersTo returns the answers behind a cell of the grid, newest first.
func (h History) AnswersTo(s Sum) []Answer {
	var answers []Answer
	for _, a := range slices.Backward(h.Answers) {
		if sum, ok := a.Question().Fact(); ok && sum == s {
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
