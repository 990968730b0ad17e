package screens

import (
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

const (
	litFor      = 120 * time.Millisecond
	callAfter   = 4 * time.Second // of stillness, the choices pulse
	onePulse    = 900 * time.Millisecond
	callFor     = 3 * onePulse // and then rest, so that a waiting tablet draws nothing
	idleLimit   = 3 * time.Minute
	longestTick = 250 * time.Millisecond // after a stall, cards go on from where they were
)

// clock is all that the app remembers about time.
type clock struct {
	touched  time.Time     // by the last tap or key
	ticked   time.Time     // zero while nothing moves
	called   time.Time     // when the choices start to pulse
	still    time.Time     // since when the screen has waited for the child
	thought  time.Duration // how long it had waited at the last tap or key
	lit      scene.Rect
	litUntil time.Time
}

func (a *App) touch() {
	a.touched = a.host.Now()
	a.thought = min(max(a.touched.Sub(a.still), 0), idleLimit)
	a.called, a.still = a.touched.Add(callAfter), a.touched
}

// light answers a tap at once, before its outcome is known.
func (a *App) light(target scene.Target, tapped bool) {
	if tapped {
		a.lit, a.litUntil = target.Rect, a.touched.Add(litFor)
	}
}

func (a *App) pulse(now time.Time) float32 {
	since := now.Sub(a.called)
	if since < 0 || since >= callFor || a.settings.ReducedMotion {
		return 0
	}
	return scene.Hop(float32(since%onePulse) / float32(onePulse))
}

func (a *App) mover() (scene.Mover, bool) {
	mover, ok := a.screen.(scene.Mover)
	return mover, ok && mover.Moving()
}

// Tick brings the app up to the host's time.
func (a *App) Tick() {
	now := a.host.Now()
	if mover, moving := a.mover(); moving {
		if !a.ticked.IsZero() {
			mover.Tick(a.letFinish(a.paced(min(max(now.Sub(a.ticked), 0), longestTick)), now))
		}
		a.ticked, a.still, a.called = now, now, now.Add(callAfter)
	}
	if _, moving := a.mover(); !moving {
		a.ticked = time.Time{}
	}
	if !a.atWho() {
		a.leaveIfIdle(now)
	}
}

func (a *App) paced(elapsed time.Duration) time.Duration {
	if _, grownUp := a.screen.(grownUps); grownUp {
		return elapsed
	}
	switch a.settings.Pace {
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
	now := a.host.Now()
	_, moving := a.mover()
	untilCall := a.called.Sub(now)
	calls := a.shown.Calling && untilCall > -callFor
	switch {
	case moving || now.Before(a.litUntil):
		return 0, true
	case calls && a.settings.ReducedMotion: // no pulse, but the paw may come
		return untilCall + callFor, true
	case calls:
		return max(untilCall, 0), true
	}
	return max(a.touched.Add(idleLimit).Sub(now), time.Second), !a.atWho()
}

func (a *App) atWho() bool {
	_, ok := a.screen.(*who)
	return ok
}

func (a *App) leaveIfIdle(now time.Time) {
	if corner, ok := a.screen.(grownUps); ok && corner.Busy() {
		a.touched = now
	}
	if now.Sub(a.touched) >= idleLimit {
		a.leave()
	}
}

// Background is called when the app loses the foreground. On a desk, where that is only
// another window in front, it just hides private cards.
func (a *App) Background() {
	a.input.CancelPointers()
	screen := a.screen
	if book, reading := screen.(*book); reading && book.secret {
		screen = book.under
		a.show(screen)
	}
	switch game, playing := screen.(*table); {
	case a.picking:
	case a.host.Tablet || a.Kiosk():
		a.leave()
	case playing:
		game.HidePrivate()
		game.save()
	}
}
