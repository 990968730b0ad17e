package report

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
)

// Chart is a child's growth: strips of bars over the same weeks. With no answers it has no weeks.
type Chart struct {
	Weeks  []time.Time
	Strips []Strip
	Basis  string // how many answers, since when
	Marks  []Mark
	Lanes  int // that the marks take up
}

// Mark is the weeks of one assignment. Those that share a week lie in different lanes.
type Mark struct {
	First, Last, Lane int
	Label             string
}

// mostLanes is one for each audience. Any further mark goes over another.
const mostLanes = 3

func (c *Chart) mark(work []tutor.Headway) {
	var free [mostLanes]int // the first week
	monday, oldestFirst := tutor.DateOf(c.Weeks[0]), func(a, b tutor.Headway) int { return cmp.Compare(a.From, b.From) }
	for _, w := range slices.SortedStableFunc(slices.Values(work), oldestFirst) {
		mark := Mark{First: max(0, int(w.From-monday)/7), Last: min(len(c.Weeks)-1, int(w.Until-monday)/7), Label: Examples(w.Skills)}
		if w.Until < monday || mark.First > mark.Last {
			continue
		}
		if mark.Lane = slices.IndexFunc(free[:], func(week int) bool { return week <= mark.First }); mark.Lane < 0 {
			mark.Lane = slices.Index(free[:], slices.Min(free[:]))
		}
		c.Marks, c.Lanes, free[mark.Lane] = append(c.Marks, mark), max(c.Lanes, mark.Lane+1), max(free[mark.Lane], mark.Last+1)
	}
}

// Examples is an example of each skill.
func Examples(skills []tutor.Skill) string {
	var examples []string
	for _, skill := range skills {
		examples = append(examples, Example(skill))
	}
	return strings.Join(examples, "; ")
}

// Strip is one count through the weeks.
type Strip struct {
	Title  string
	Colour color.NRGBA
	Most   int   // the height of a full bar
	Bars   []Bar // oldest first; a week may have none
}

// Bar is a count in one of the chart's weeks.
type Bar struct{ Week, Count int }

// Growth charts the sums and skills that were secure each week, and the checks' scores if there are any.
func Growth(words *locales.Words, p *tutor.Progress) (chart Chart) {
	if len(p.Growth) == 0 {
		return chart
	}
	sums := Strip{Title: words.Say("column.secure"), Colour: palette.Leaf, Most: len(p.Grid) * len(p.Grid)}
	skills := Strip{Title: words.Say("column.skills"), Colour: palette.Pond, Most: len(p.Syllabus)}
	checks := Strip{Title: wording{words}.checkHeading(), Colour: palette.Timber, Most: tutor.CheckLength}
	answers := 0
	for i, week := range p.Growth {
		chart.Weeks, answers = append(chart.Weeks, week.Start), answers+week.Answers
		sums.Bars, skills.Bars = append(sums.Bars, Bar{i, week.Sums}), append(skills.Bars, Bar{i, week.Skills})
		if check, ok := lastCheckIn(p.Checks, week.Start); ok {
			checks.Bars = append(checks.Bars, Bar{i, check.Score})
		}
	}
	if chart.Strips = []Strip{sums, skills}; len(checks.Bars) > 0 {
		chart.Strips = append(chart.Strips, checks)
	}
	chart.mark(p.Work)
	chart.Basis = words.Fill("export.since", locales.Text("day", words.Date(chart.Weeks[0])), locales.Number("answers", answers))
	return chart
}

func lastCheckIn(checks []tutor.CheckEnd, monday time.Time) (check tutor.CheckEnd, ok bool) {
	first := localDay(monday)
	for _, check := range slices.Backward(checks) {
		if day := localDay(check.At); !day.Before(first) && day.Before(first.AddDate(0, 0, 7)) {
			return check, true
		}
	}
	return check, false
}

// Numbered are the bars that have room for their count: the newest, and those before it that are so many weeks apart.
func (s Strip) Numbered(apart int) (bars []Bar) {
	for _, bar := range slices.Backward(s.Bars) {
		if len(bars) == 0 || bars[len(bars)-1].Week-bar.Week >= apart {
			bars = append(bars, bar)
		}
	}
	return bars
}
