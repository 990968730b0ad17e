package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
)

const (
	longestThought = time.Minute      // of a longer pause between two touches, the rest is idle
	storeTimeEvery = 10 * time.Second // of play: the most that a kill can lose
	tellTimeEvery  = 2 * time.Minute  // of play, and when a sitting ends: how often other devices are told
)

// meter counts the time of the children who have a daily limit. A stretch counts when a touch
// ends it, so nothing is counted after a child has walked away.
type meter struct {
	profiles.Playtime
	since            time.Time // the last touch; zero once the app has been in the background
	unstored, untold time.Duration
}

func hasLimit(child profiles.Child) bool { return child.Limit > 0 && !child.Archived }

// limitsHere reports whether any child who is shown on this device has a limit.
func (a *App) limitsHere() bool {
	return slices.ContainsFunc(a.children, func(child profiles.Child) bool {
		return hasLimit(child) && !slices.Contains(a.settings.HiddenClasses, child.Class)
	})
}

// keepsTime is also true after a set-up that chose a limit, while nobody has a profile yet.
func (a *App) keepsTime() bool {
	return a.limitsHere() || len(a.children) == 0 && a.settings.FirstLimit > 0
}

// timeLeft is below zero for a child who is finishing something. It is false without a limit today.
func (a *App) timeLeft(id profiles.ChildID) (time.Duration, bool) {
	i := slices.IndexFunc(a.children, func(child profiles.Child) bool { return child.ID == id })
	if i < 0 || !hasLimit(a.children[i]) || a.meter.Lifted(id) {
		return 0, false
	}
	return time.Duration(a.children[i].Limit)*time.Minute - a.meter.Played(id), true
}

// hasAtMost reports whether a child has a limit, and no more than so much of it left.
func (a *App) hasAtMost(id profiles.ChildID, most time.Duration) bool {
	left, limited := a.timeLeft(id)
	return limited && left <= most
}

// rests reports whether a child may start nothing more today. A guest could be
// any of the children, and so rests wherever one of them has a limit.
func (a *App) rests(id profiles.ChildID) bool {
	if id == profiles.Guest {
		return a.keepsTime() && !a.meter.Lifted(id)
	}
	return a.hasAtMost(id, 0)
}

// atPlay are the children whose time the screen takes.
func (a *App) atPlay() []profiles.ChildID {
	screen := a.underBook()
	if _, over := screen.(*goodNight); over || a.sitting == nil {
		return nil
	}
	children := []profiles.ChildID{a.sitting.pupil.ID}
	if game, playing := screen.(*table); playing {
		for i, player := range game.Players() {
			if id := childOf(player); game.isChild(rules.Seat(i+1)) && !slices.Contains(children, id) {
				children = append(children, id)
			}
		}
	}
	return children
}

// countTime ends a stretch of play at a touch.
func (a *App) countTime(now time.Time) {
	m, played := &a.meter, min(now.Sub(a.meter.since), longestThought)
	begun := !m.since.IsZero()
	if m.since = now; !begun || played <= 0 {
		return
	}
	a.turnDay(now)
	counted := slices.DeleteFunc(a.atPlay(), func(id profiles.ChildID) bool {
		_, limited := a.timeLeft(id)
		return !limited
	})
	if len(counted) == 0 {
		return
	}
	for _, id := range counted {
		m.Spend(id, played)
	}
	if m.unstored, m.untold = m.unstored+played, m.untold+played; m.unstored >= storeTimeEvery {
		a.storeTime(m.untold >= tellTimeEvery)
	}
}

func (a *App) turnDay(now time.Time) {
	if a.keepsTime() && a.meter.Turn(now) {
		a.storeTime(false)
	}
}

// storeTime stores the whole day's count, so a write that the disk refuses is made good by the next.
func (a *App) storeTime(tell bool) {
	count, work := a.meter.Copy(), a.read
	if a.meter.unstored = 0; tell {
		a.meter.untold, work = 0, a.host.Work
	}
	var err error
	work(func() { err = a.host.Store.SavePlaytime(count, tell) }, func() {
		if err != nil && tell {
			a.meter.untold = tellTimeEvery
		}
	})
}

// stopMeter stores what was counted, and counts nothing until the next touch.
func (a *App) stopMeter() {
	if a.meter.since = (time.Time{}); a.meter.untold > 0 {
		a.storeTime(true)
	}
}

// untilMidnight is when the faces that rest wake up.
func untilMidnight(now time.Time) time.Duration {
	year, month, day := now.Date()
	return max(time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now), time.Second)
}
