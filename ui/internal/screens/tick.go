package screens

import (
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// thinker is a screen that measures how long a child takes. It is given real time, whatever the pace.
type thinker interface{ Think(elapsed time.Duration) }

// touch notes a tap or a key.
func (a *App) touch() {
	now := a.host.Now()
	a.think(now)
	a.countTime(now)
	a.clock.touch(now)
}

func (a *App) think(now time.Time) {
	elapsed := a.clock.lap(now)
	if screen, ok := a.screen.(thinker); ok && a.evening == nil {
		screen.Think(elapsed)
	}
}

func (a *App) mover() (scene.Mover, bool) {
	mover, ok := a.screen.(scene.Mover)
	return mover, ok && mover.Moving()
}

// Tick brings the app up to the host's time.
func (a *App) Tick() {
	now := a.host.Now()
	a.think(now)
	a.keeper.tick(now)
	a.clock.putOutLight(now)
	if mover, moving := a.mover(); moving {
		if elapsed, underWay := a.clock.tick(now); underWay {
			mover.Tick(a.voice.letFinish(mover, a.paced(elapsed), now))
		}
		if !mover.Moving() {
			a.warnBetweenSteps()
		}
	}
	if _, moving := a.mover(); !moving {
		a.clock.rest()
	}
	if !a.atWho() {
		a.leaveIfIdle(now)
	}
	a.keepLimits(now)
}

func (a *App) paced(elapsed time.Duration) time.Duration {
	if _, grownUp := a.screen.(grownUps); grownUp {
		return elapsed
	}
	switch a.access().pace {
	case profiles.PaceSlow:
		return elapsed * 2 / 3
	case profiles.PaceFast:
		return elapsed * 2
	default:
		return elapsed
	}
}

// Wake says how soon Tick is next needed: zero for every frame, and false for never.
func (a *App) Wake() (time.Duration, bool) {
	if _, moving := a.mover(); moving {
		return 0, true
	}
	now := a.host.Now()
	wait, needed := a.clock.untilChange(now, a.shown.Calling, a.access().calm)
	if !needed {
		wait, needed = a.clock.untilIdle(now, a.access().idleAfter()), !a.atWho()
	}
	if !needed && a.keepsTime() {
		wait, needed = untilMidnight(now), true
	}
	if step, due := a.switching.Wake(now); due && (!needed || step < wait) {
		wait, needed = step, true
	}
	if retry, due := a.keeper.untilRetry(now); due && (!needed || retry < wait) {
		return retry, true
	}
	return wait, needed
}

func (a *App) atWho() bool {
	_, ok := a.screen.(*who)
	return ok
}

func (a *App) leaveIfIdle(now time.Time) {
	if corner, ok := a.screen.(grownUps); ok && corner.Busy() {
		a.clock.touched = now
	}
	if now.Sub(a.clock.touched) >= a.access().idleAfter() {
		a.leave()
	}
}

// Background is called when the app loses the foreground. On a desktop, where that is only
// another window in front, it just hides private cards.
func (a *App) Background() {
	a.input.CancelPointers()
	a.stopMeter()
	if book, reading := a.screen.(*book); reading && book.secret {
		book.shut()
	}
	switch game, playing := a.screen.(*table); {
	case a.picking:
	case a.host.Tablet || a.Kiosk():
		if !a.keepsRecoveryCode() {
			a.leave()
		}
	case playing:
		game.HidePrivate()
		game.save()
	}
}
