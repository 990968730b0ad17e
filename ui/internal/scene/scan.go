package scene

import (
	"slices"
	"time"
)

// Switch is what a press of a switch asks for.
type Switch uint8

// With one switch both choose.
const (
	stepSwitch Switch = iota + 1
	ChooseSwitch
)

// SwitchOf is the switch that an interface sends as that key, if any.
func SwitchOf(key Key) (Switch, bool) {
	switch key {
	case ' ', '1':
		return stepSwitch, true
	case KeyEnter, '2':
		return ChooseSwitch, true
	}
	return 0, false
}

const (
	idleCycles = 3                      // with no press, and then the scan rests
	rowCycles  = 2                      // a second chance, before a group of plain targets is left
	stepBounce = 120 * time.Millisecond // stepping may be brisk, and a step too many does no harm
	settleTime = 300 * time.Millisecond // in which a choice is stored, and the screen that it was made on goes
	tremorGap  = time.Second            // for a child whose repeats are to be ignored
)

// Scanning is how a Scanner is to run just now.
type Scanning struct {
	Dwell         time.Duration // on each stop, with one switch; zero for two switches
	IgnoreRepeats bool          // the child has a tremor
	Quiet         time.Time     // when the screen's sentence will have been said
}

// Scanner walks a highlight over a scene's targets, for a child who plays with switches. It outlives the scenes.
type Scanner struct {
	how      Scanning
	stops    []stop
	path     []place   // from the top to the highlight; empty while there is none
	since    time.Time // when the highlight came there
	lastDown [ChooseSwitch + 1]time.Time
	moved    bool // from the first stop, since the scan began
	rests    bool
	unsaid   bool
}

// place is where the scan is within one group. It goes by name, since targets come and go.
type place struct {
	name   stopName
	cycles int
}

// Restart has the next scene scanned from its first stop.
func (sc *Scanner) Restart() { *sc = Scanner{lastDown: sc.lastDown} }

// Resting reports whether the scan has stopped for want of a press.
func (sc *Scanner) Resting() bool { return sc.rests }

// Follow brings the scan up to a finished scene and to the time, and marks where it is.
func (sc *Scanner) Follow(s *Scene, how Scanning, now time.Time) {
	sc.how, sc.stops = how, scanOrder(s)
	if sc.rests {
		return
	}
	if len(sc.stops) == 0 {
		sc.Restart()
		return
	}
	if _, at := sc.level(); at < 0 || !sc.moved && at > 0 {
		sc.path, sc.moved = []place{{name: sc.stops[0].name}}, false
		sc.arrive(now)
	}
	if sc.since.After(now) { // the clock was set back
		sc.since = now
	}
	if how.Dwell > 0 && !now.Before(sc.stepsAt()) {
		sc.step(now)
	}
	if level, at := sc.level(); at >= 0 {
		s.highlight(level[at])
	}
}

// level is the group that is being scanned, and the highlight's place in it or -1.
func (sc *Scanner) level() (level []stop, at int) {
	at = -1
	for depth, p := range sc.path {
		if depth == 0 {
			level = sc.stops
		} else {
			level = level[at].within
		}
		if at = slices.IndexFunc(level, func(st stop) bool { return st.name == p.name }); at < 0 {
			break
		}
	}
	return level, at
}

func (sc *Scanner) arrive(now time.Time) { sc.since, sc.unsaid = now, true }

// heardAt is when the stop's label is due. It waits for the sentence, unless the child has stepped on.
func (sc *Scanner) heardAt() time.Time {
	if sc.how.Quiet.After(sc.since) && (sc.how.Dwell > 0 || !sc.moved) {
		return sc.how.Quiet
	}
	if !sc.moved {
		return sc.since.Add(settleTime)
	}
	return sc.since
}

// stepsAt gives the first stop of a group half as long again, for a hand that has only just pressed.
func (sc *Scanner) stepsAt() time.Time {
	dwell := sc.how.Dwell
	if _, at := sc.level(); at == 0 {
		dwell += dwell / 2
	}
	return sc.heardAt().Add(dwell)
}

// step goes on by one stop. Past the end of a group it comes out of it, so that a wrong group is no trap.
func (sc *Scanner) step(now time.Time) {
	level, at := sc.level()
	here, next := &sc.path[len(sc.path)-1], (at+1)%len(level)
	here.name, sc.moved = level[next].name, true
	sc.arrive(now)
	if next > 0 {
		return
	}
	here.cycles++
	timed := sc.how.Dwell > 0
	switch {
	case len(sc.path) == 1 && timed && here.cycles >= idleCycles:
		sc.path, sc.rests = nil, true
	case len(sc.path) == 1:
	case !timed || here.cycles >= rowCycles || slices.ContainsFunc(level, stop.isGroup):
		sc.path = sc.path[:len(sc.path)-1]
	}
}

// Down notes that a switch is down, and reports whether that is a new press. One that bounces or is held is not.
func (sc *Scanner) Down(which Switch, now time.Time) bool {
	gap := doubleTapTime
	switch {
	case sc.how.IgnoreRepeats:
		gap = tremorGap
	case which == stepSwitch && sc.how.Dwell == 0:
		gap = stepBounce
	}
	since := now.Sub(sc.lastDown[which])
	sc.lastDown[which] = now
	return since < 0 || since >= gap
}

// Press takes a press of a switch, and returns the target that it chose, if any, for the caller to tap.
func (sc *Scanner) Press(which Switch, now time.Time) (TargetID, bool) {
	if !sc.Down(which, now) {
		return "", false
	}
	level, at := sc.level()
	for i := range sc.path {
		sc.path[i].cycles = 0
	}
	switch {
	case at < 0:
		sc.Restart()
	case which == stepSwitch && sc.how.Dwell == 0:
		sc.step(now)
	case level[at].isGroup():
		sc.path, sc.moved = append(sc.path, place{name: level[at].within[0].name}), true
		sc.how.Quiet = time.Time{}
		sc.arrive(now)
	case level[at].lingers():
		sc.moved = true
		sc.arrive(now)
		return level[at].target.ID, true
	default:
		sc.Restart()
		return level[at].target.ID, true
	}
	return "", false
}

// Announce returns the highlight's label once, when it is time to say it.
func (sc *Scanner) Announce(s *Scene, now time.Time) (string, bool) {
	level, at := sc.level()
	if at < 0 || !sc.unsaid || now.Before(sc.heardAt()) {
		return "", false
	}
	sc.unsaid = false
	return level[at].label(s), !s.Secret
}

// Wake says how soon the scan needs another scene, if at all.
func (sc *Scanner) Wake(now time.Time) (time.Duration, bool) {
	const soonest = time.Millisecond // zero would ask for every frame
	switch {
	case len(sc.path) == 0:
		return 0, false
	case sc.unsaid:
		return max(sc.heardAt().Sub(now), soonest), true
	}
	return max(sc.stepsAt().Sub(now), soonest), sc.how.Dwell > 0
}
