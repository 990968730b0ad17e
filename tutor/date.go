package tutor

import (
	"math"
	"time"
)

// Date is a day, counted from 1 January 1970 and the same in every time zone. Its values are stored.
type Date int

const secondsADay = 24 * 60 * 60

// DateOf is the date that a clock showed.
func DateOf(t time.Time) Date {
	_, offset := t.Zone()
	return Date(math.Floor(float64(t.Unix()+int64(offset)) / secondsADay))
}

// Noon is the middle of the day in a zone. Every day has one, whatever the clocks do.
func (d Date) Noon(zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), 12, 0, 0, 0, zone)
}

// monday returns the first day of the week. Day 0 was a Thursday.
func (d Date) monday() Date { return d - ((d+3)%7+7)%7 }
