package tutor

import (
	"maps"
	"slices"
	"time"
)

// longestGap is the most empty weeks that are shown one by one.
const longestGap = 12

// diary sorts a period's facts into local days.
type diary struct {
	period             Period
	zone               *time.Location
	today, first, last Date
	days               map[Date]*Figures
	newest             time.Time
}

func newDiary(period Period, now time.Time) *diary {
	d := &diary{period: period, zone: now.Location(), today: DateOf(now), days: map[Date]*Figures{}}
	d.first, d.last = period.bounds(d.today)
	return d
}

// on returns the figures of a fact's day, or nil if that is outside the period.
func (d *diary) on(at time.Time) *Figures {
	if at.After(d.newest) && DateOf(at) <= d.today+1 { // a later day is a wrong clock's, and tomorrow another zone's
		d.newest = at
	}
	when := DateOf(at)
	if when < d.first || when > d.last {
		return nil
	}
	figures := d.days[when]
	if figures == nil {
		figures = &Figures{}
		d.days[when] = figures
	}
	return figures
}

func (d *diary) from() time.Time {
	if d.period != AllTime {
		return d.first.Noon(d.zone)
	}
	first := d.today
	for when := range d.days {
		first = min(first, when)
	}
	return first.Noon(d.zone)
}

func (d *diary) everyDay() []Span {
	var spans []Span
	for when := d.first; d.period != AllTime && when <= d.last; when++ {
		span := Span{Start: when.Noon(d.zone)}
		if figures := d.days[when]; figures != nil {
			span.Figures = *figures
		}
		spans = append(spans, span)
	}
	return spans
}

func (d *diary) weeks() []Span {
	weeks := map[Date]Figures{d.today.monday(): {}, DateOf(d.from()).monday(): {}}
	for when, figures := range d.days {
		week := weeks[when.monday()]
		week.merge(*figures)
		weeks[when.monday()] = week
	}
	var spans []Span
	mondays := slices.Sorted(maps.Keys(weeks))
	for i, monday := range mondays {
		spans = append(spans, Span{monday.Noon(d.zone), weeks[monday]})
		if i+1 == len(mondays) {
			break
		}
		empty := (mondays[i+1]-monday)/7 - 1
		if empty > longestGap {
			empty = 1
		}
		for n := range empty {
			spans = append(spans, Span{Start: (monday + 7*(n+1)).Noon(d.zone)})
		}
	}
	return spans
}
