// Package clock says when a tablet's clock is not to be believed. Times are Unix microseconds.
// Its numbers are part of the formats: every device must sort by the same.
package clock

const (
	// Day is 24 hours.
	Day int64 = 24 * 60 * 60 * 1_000_000
	// Leap is longer than any school holiday. A clock that is out by less comes right by itself.
	Leap = 180 * Day
	// Childhood is longer than any child plays, or any tablet lies unused.
	Childhood = 10 * 366 * Day
	// Earliest is the start of 2026, before which there was no Beaver Gang.
	Earliest int64 = 1_767_225_600_000_000
)

// SetFarBack reports whether a time is one that a clock shows after losing its battery.
func SetFarBack(at int64) bool { return at < Earliest }
