package profiles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"beaver-gang/profiles/internal/clock"
)

// moment orders the edits of one field: by round, and then by time.
//
// A new round leaves a wrong clock behind. Version 1 wrote round 0, with times
// that one wrong clock could drag along for ever, so every edit since wins over those.
type moment struct {
	At    int64 `json:"at"` // Unix microseconds
	Round int   `json:"round,omitzero"`
}

// imported is before every edit, so that importing a list late undoes no rename on another tablet.
var imported = moment{At: 1}

func (m moment) compare(other moment) int {
	return cmp.Or(cmp.Compare(m.Round, other.Round), cmp.Compare(m.At, other.At))
}

// outOfRange leaves room for every later edit to count on.
func (m moment) outOfRange() bool {
	return m.At < 0 || m.At > math.MaxInt64/2 || m.Round < 0 || m.Round > math.MaxInt32/2
}

func lastOf(moments ...moment) moment { return slices.MaxFunc(moments, moment.compare) }

// editTime is when a grown-up makes a change, in Unix microseconds.
type editTime int64

// now is the time by the clock, or just after this device's last change if the clock cannot be right.
func (t tables) now() (editTime, error) {
	last, err := get(t.device, clockKey, int64(0))
	if err != nil {
		return 0, err
	}
	now := time.Now().UnixMicro()
	if !clock.SetFarBack(last) && (clock.SetFarBack(now) || now-last > clock.Childhood) {
		now = last + 1
	}
	return editTime(max(now, 0)), put(t.device, clockKey, now)
}

// after returns the moment for an edit that must win over earlier ones.
func (now editTime) after(earlier ...moment) moment {
	last, at := lastOf(append(earlier, moment{Round: 1})...), int64(now)
	if last.At-at > clock.Leap && !clock.SetFarBack(at) {
		return moment{at, last.Round + 1}
	}
	return moment{max(at, last.At+1), last.Round}
}

// edited is a value with the moment at which it was set.
type edited[T comparable] struct {
	Value T `json:"is,omitzero"`
	moment
}

// set stamps only a value that changes, so that an edit of it on another tablet survives.
func (e *edited[T]) set(value T, after func(...moment) moment) {
	if value != e.Value {
		*e = edited[T]{value, after(e.moment)}
	}
}

func (e *edited[T]) merge(other edited[T]) {
	// Any rule for a tie will do, if it is the same on every tablet.
	if later := other.compare(e.moment); later > 0 || later == 0 && fmt.Sprint(other.Value) > fmt.Sprint(e.Value) {
		*e = other
	}
}
