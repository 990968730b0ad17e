package sums

import (
	"slices"

	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// carried is where to draw what a tap's target shows, and whether a finger has it.
func (p page) carried(tap adding.Tap, r scene.Rect) (scene.Rect, bool) {
	if p.Drag.Target == "" || p.Drag.Target != TargetOf(tap) {
		return r, false
	}
	return r.Move(p.Drag.By.X, p.Drag.By.Y).Scale(1.08), true
}

// onDrop lets the target that was added last be dragged. Dropped is told where its middle came to lie.
func (p page) onDrop(dropped func(at scene.Point)) {
	target := &p.Targets[len(p.Targets)-1]
	from := target.Rect
	target.Drop = func(l scene.Landing) { dropped(from.Move(l.By.X, l.By.Y).Centre()) }
}

// dropCard pushes card i against another, puts it into the sum, or takes it out again.
func (p page) dropCard(i int, at scene.Point, places []scene.Rect) {
	first := slices.IndexFunc(p.f.Cards, func(c adding.Card) bool { return c.Slot > 0 })
	partner := -1
	for j, place := range places {
		if touches := place.Pad(-place.W/3, -place.H/5); j != i && (place.Holds(at) || partner < 0 && touches.Holds(at)) {
			partner = j
		}
	}
	pick := func(control adding.Control, n int) { p.tap(adding.Tap{Control: control, N: n}) }
	switch inSum := p.equation.Holds(at); {
	case partner >= 0 && partner != first && !inSum:
		if first >= 0 {
			pick(adding.Pick, first)
		}
		pick(adding.Pick, partner)
		pick(adding.Push, i)
	case inSum && i != first:
		pick(adding.Place, i)
	case !inSum && i == first:
		pick(adding.Pick, i)
	}
}

// tenFrames draws the top rung of two small numbers. A dot can be moved to the other frame, to fill its ten.
func (p page) tenFrames(trays []scene.Rect) {
	q := p.f.Question
	a, b := q.Numbers()[0], q.Numbers()[1]
	counts := []int{a + q.Moved, b - q.Moved}
	var places [2][]scene.Rect
	for i, tray := range trays {
		if dot, carrying := p.carriedDot(); carrying && (dot < counts[0]) == (i == 1) && counts[i] < 10 {
			p.Glow(tray.Inset(4), 14)
		}
		places[i] = p.tenFrame(tray.Inset(6), counts[i] == 10)
	}
	if fuller := slices.Index(counts, slices.Max(counts)); q.Fills && q.Drawn == 1 {
		for _, place := range places[fuller][counts[fuller]:] { // lit, with nothing in them to count
			p.Box(place.Inset(4), 8, scene.Alpha(scene.Sun, 0.55))
		}
	}
	// Dots that have moved lie after those that were there.
	cells := slices.Concat(places[0][:counts[0]], places[1][:counts[1]])
	if q.Moved < 0 {
		cells = slices.Concat(places[0][:counts[0]], places[1][b:counts[1]], places[1][:b])
	}
	targets := len(p.Targets)
	p.units(cells, slices.Concat(some(a, unit{ink: 0, asked: true}), some(b, unit{ink: 1, asked: true})), 0)
	for i := range p.Targets[targets:] {
		dot, other := &p.Targets[targets+i], 0
		if i < counts[0] {
			other = 1
		}
		from := dot.Rect
		dot.Drop = func(l scene.Landing) {
			if trays[other].Inset(-cell / 3).Holds(from.Move(l.By.X, l.By.Y).Centre()) {
				p.tap(adding.Tap{Control: adding.Fill, N: other})
			}
		}
	}
	for i := range trays {
		if counts[i] < 10 && counts[1-i] > 0 {
			p.on(adding.Tap{Control: adding.Fill, N: i}, places[i][counts[i]], scene.AsButton(p.Say("label.fill-frame")))
		}
	}
}

// carriedDot is the counter that a finger has, if any.
func (p page) carriedDot() (int, bool) {
	for i := range p.f.Question.Counters {
		if _, ok := p.carried(adding.Tap{Control: adding.Counter, N: i}, scene.Rect{}); ok {
			return i, true
		}
	}
	return 0, false
}
