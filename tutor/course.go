package tutor

import "time"

// Growth is what was secure at the end of a week, or by today in the last one.
type Growth struct {
	Start   time.Time // the week's Monday
	Sums    int       // of the grid's hundred
	Skills  int
	Answers int // given in that week
}

// mostWeeks of growth are kept: the two years that the app is for.
const mostWeeks = 104

// course follows a child's answers through time, and notes how things stood along the way.
type course struct {
	model *Model
	zone  *time.Location
	today Date
	at    Date // how far the answers have come; it never goes back, nor past today
	begun bool

	growth     []Growth
	sumsBefore int                 // secure latelyDays ago
	known      [len(syllabus)]bool // secure by then, at the end of any week
	lately     [len(syllabus)]int
	habits     habitCount // lately
	spells     [spellsCompared]spell
}

func newCourse(g Guidance, now time.Time) *course {
	return &course{model: Assess(History{}, g), zone: now.Location(), today: DateOf(now)}
}

func (c *course) follow(try Try) {
	when := DateOf(try.At)
	switch {
	case when > c.today && c.begun:
		when = c.at // a clock that ran ahead says nothing
	case !c.begun:
		c.begun, c.at = true, max(min(when, c.today), c.today.monday()-7*(mostWeeks-1))
		c.growth = []Growth{{Start: c.at.monday().Noon(c.zone)}}
	}
	c.reach(min(when, c.today))
	c.model.LearnFrom(try)
	c.growth[len(c.growth)-1].Answers++
	ago := int(c.today-c.at) / latelyDays
	if ago < len(c.spells) {
		c.spells[ago].note(try)
	}
	if ago == 0 {
		c.lately[try.Question.Skill().place()]++
		c.habits.note(try)
	}
}

// reach moves on to a day, and closes the weeks before it.
func (c *course) reach(when Date) {
	if lately := c.today - latelyDays; c.at <= lately && when > lately {
		c.sumsBefore, _ = c.model.secure()
	}
	if lately := c.today - latelyDays; c.at <= lately && (when > lately || when.monday() > c.at) {
		for i := range c.known {
			c.known[i] = c.known[i] || c.model.skills[i].state() == Secure
		}
	}
	for monday := c.at.monday(); monday < when.monday(); monday += 7 {
		c.closeWeek()
		c.growth = append(c.growth, Growth{Start: (monday + 7).Noon(c.zone)})
	}
	c.at = max(c.at, when)
}

func (c *course) closeWeek() {
	week := &c.growth[len(c.growth)-1]
	week.Sums, week.Skills = c.model.secure()
}

func (c *course) end() {
	if c.begun {
		c.reach(c.today)
		c.closeWeek()
	}
}
