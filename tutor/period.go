package tutor

import "math"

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
func (p Period) bounds(today Date) (first, last Date) {
	switch p {
	case Week:
		return today - 6, today
	case Month:
		return today - 29, today
	default:
		return math.MinInt, math.MaxInt
	}
}
