package tutor

import (
	"math"
	"time"
)

// Period is how far back a report looks.
type Period uint8

// The periods. Each ends with today.
const (
	AllTime Period = iota
	Week           // seven days
	Month          // thirty days
)

// bounds returns the period's first and last days. All time includes facts
// dated ahead of today, which a clock set back leaves behind.
func (p Period) bounds(today day) (first, last day) {
	switch p {
	case Week:
		return today - 6, today
	case Month:
		return today - 29, today
	default:
		return math.MinInt, math.MaxInt
	}
}

// day counts local days from 1 January 1970.
type day int

const secondsADay = 24 * 60 * 60

func dayOf(t time.Time) day {
	_, offset := t.Zone()
	return day(math.Floor(float64(t.Unix()+int64(offset)) / secondsADay))
}

// monday returns the first day of the week. Day 0 was a Thursday.
func (d day) monday() day { return d - ((d+3)%7+7)%7 }

// date returns noon, which every day has whatever the clocks do.
func (d day) date(zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), 12, 0, 0, 0, zone)
}

// Tally is a figure together with the count that it rests on.
type Tally struct{ Right, Of int }

// Percent rounds the share. It is not ok when there are no answers, which is never 0 %.
func (t Tally) Percent() (percent int, ok bool) {
	if t.Of == 0 {
		return 0, false
	}
	return (200*t.Right + t.Of) / (2 * t.Of), true
}

func (t Tally) share() float64 { return float64(t.Right) / float64(max(1, t.Of)) }

func (t *Tally) add(right bool) {
	t.Of++
	if right {
		t.Right++
	}
}

func (t *Tally) merge(more Tally) {
	t.Right += more.Right
	t.Of += more.Of
}
