package scene

import "time"

// trace is where a finger was, and when.
type trace struct {
	at   Point
	when time.Time
}

// finger is a pointer that is down.
type finger struct {
	id       PointerID
	from, at Point
	landed   time.Time
	stirred  time.Time
	target   Target   // what it landed on; zero for nothing
	trail    [2]trace // the older is at least flickTime ago, or the landing

	left     bool // it has been outside its target
	slid     bool // further than a wobble, at any time
	carrying bool // its target follows it
	gripped  bool // it has had its one chance to pick its target up
	withHand bool // it did not land alone
	resting  bool // another finger has acted meanwhile
}

func (f *finger) sameHand(other *finger) bool {
	return f.landed.Sub(other.landed).Abs() <= together && distance(f.from, other.from) <= handBreadth
}

func (f *finger) rests(now time.Time) bool {
	down := now.Sub(f.landed)
	return f.resting || down > slowestPress || f.withHand && down > slowestPat
}

func (f *finger) by() Point { return Point{f.at.X - f.from.X, f.at.Y - f.from.Y} }

func (f *finger) flicks(now time.Time) bool {
	if now.Sub(f.stirred) > flickTime {
		return false
	}
	since := f.trail[0]
	seconds := float32(max(now.Sub(since.when), flickTime).Seconds())
	return distance(f.from, f.at) >= leastSwipe && distance(since.at, f.at) >= flickSpeed*seconds
}

func (f *finger) letGo() {
	if f.carrying && f.target.Lift != nil {
		f.target.Lift(false)
	}
	f.carrying = false
}
