package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/river"
)

const (
	eveningLasts  = 4 * time.Minute  // about a run or a round, so that a break for the warning mostly falls within it
	lastCall      = 2 * time.Minute  // with no break by then, the warning comes between two sums or two turns
	longestFinish = 15 * time.Minute // past the limit, even a round in which nobody knocks is put away
	timeToPlace   = 30 * time.Second // a thing that was just bought
)

// keepLimits warns a child, or says good night, as soon as nothing is under way.
func (a *App) keepLimits(now time.Time) {
	a.turnDay(now)
	playing := a.atPlay()
	if len(playing) == 0 || !slices.ContainsFunc(a.children, hasLimit) {
		return
	}
	s := a.sitting
	if _, buying := a.screen.(*paying); buying {
		s.paidAt = now
	}
	switch overdue := a.firstWith(playing, -longestFinish); {
	case overdue != "":
		s.sayGoodNight(overdue)
	case a.underWay(now):
	case a.hasAtMost(s.pupil.ID, 0):
		s.sayGoodNight(s.pupil.ID)
	case a.evening == nil:
		s.warn(playing, func() {})
	}
}

// warnBetweenSteps is for a run or a round that is so long that the child would get no warning. The screen has just come to rest.
func (a *App) warnBetweenSteps() {
	playing := a.atPlay()
	if a.evening == nil && a.firstWith(playing, lastCall) != "" && a.betweenSteps() {
		a.sitting.warn(playing, func() {})
	}
}

// betweenSteps reports whether an answer has just been shown, or a turn is about to begin.
func (a *App) betweenSteps() bool {
	switch screen := a.screen.(type) {
	case *practice:
		return true
	case *table:
		_, inLesson := screen.Lesson()
		f := screen.Frame()
		return !inLesson && !f.Private && slices.Contains(f.Choices, flow.Tap{On: flow.DrawPile})
	}
	return false
}

// firstWith finds a child who has at most so much time left, or returns "".
func (a *App) firstWith(children []profiles.ChildID, most time.Duration) profiles.ChildID {
	if i := slices.IndexFunc(children, func(id profiles.ChildID) bool { return a.hasAtMost(id, most) }); i >= 0 {
		return children[i]
	}
	return ""
}

// underWay reports whether the screen is something that a child should be left to finish.
func (a *App) underWay(now time.Time) bool {
	switch screen := a.screen.(type) {
	case *table, *puzzle, *practice, *check, *paying, *earned, *notice:
		return true
	case *book:
		_, atTable := screen.under.(*table)
		return atTable
	case *river.Visit, *dressing:
		return now.Sub(a.sitting.paidAt).Abs() < timeToPlace
	}
	return false
}

// warn tells one of the children that their time is nearly over, once in a sitting. It reports whether it did.
func (s *sitting) warn(children []profiles.ChildID, then func()) bool {
	a := s.app
	id := a.firstWith(slices.DeleteFunc(children, func(id profiles.ChildID) bool { return slices.Contains(s.warned, id) }), eveningLasts)
	if id != "" {
		a.evening = &evening{app: a, child: a.child(id), onward: func() {
			a.evening, s.warned = nil, append(s.warned, id)
			then()
		}}
	}
	return id != ""
}

// admits says good night in place of a game at which someone would sit who rests.
func (s *sitting) admits(children []profiles.ChildID) bool {
	resting := s.app.firstWith(append([]profiles.ChildID{s.pupil.ID}, children...), 0)
	if resting != "" {
		s.sayGoodNight(resting)
	}
	return resting == ""
}

// pausesBefore stops a longer game on its score sheet, for a warning or until tomorrow.
func (t *table) pausesBefore(tap flow.Tap) bool {
	if _, inLesson := t.Lesson(); inLesson || t.Stage() != flow.AtSheet || tap.On != flow.Onward {
		return false
	}
	if f := t.Frame(); f.Round >= f.Setup.Length() {
		return false
	}
	playing := t.app.atPlay()
	if resting := t.app.firstWith(playing, 0); resting != "" {
		t.sitting.sayGoodNight(resting)
		return true
	}
	return t.sitting.warn(playing, func() { t.tap(tap) })
}

// sayGoodNight ends the pupil's sitting. After a friend's good night the pupil plays on.
func (s *sitting) sayGoodNight(id profiles.ChildID) {
	a := s.app
	night := &goodNight{app: a, child: a.child(id), pupil: s.pupil, onward: s.goHome}
	if game, playing := a.screen.(*table); playing {
		game.left, night.gameKept = true, game.Stage() != flow.Finished
	}
	if id == s.pupil.ID {
		night.onward = a.leave
	}
	a.stopMeter()
	a.show(night)
}

// askToLift lets a grown-up take a child's limit away for today, and then sits the pupil down again.
func (a *App) askToLift(child, pupil profiles.Child) {
	ask := corner.Lifting{Child: child, Played: a.meter.Played(child.ID), Lift: func(everyone bool) {
		a.meter.Lift(child.ID)
		for _, page := range a.roll(func(other profiles.Child) bool { return !everyone || !hasLimit(other) }) {
			for _, other := range page.children {
				a.meter.Lift(other.ID)
			}
		}
		a.storeTime(true)
		a.leave()
		a.sitDown(pupil)
	}}
	a.openCorner(ask.Open)
}

// addChild needs a grown-up where there are limits, since a new profile would bring new time.
func (a *App) addChild(class string) {
	add := func() { a.show(newNewChild(a, class)) }
	if !a.limitsHere() {
		add()
		return
	}
	a.openCorner(func(host corner.Host) *corner.Corner { return corner.BeforeNewChild(host, add) })
}
