package screens

import (
	"time"

	"beaver-gang/ui/internal/scene"
)

const (
	litFor        = 120 * time.Millisecond
	callAfter     = 4 * time.Second // of stillness, the choices pulse
	onePulse      = 900 * time.Millisecond
	callFor       = 3 * onePulse // and then rest, so that a waiting tablet draws nothing
	idleLimit     = 3 * time.Minute
	longIdleLimit = 15 * time.Minute
	longestTick   = 250 * time.Millisecond // after a stall, cards go on from where they were
)

// clock is all that the app remembers about time.
type clock struct {
	touched  time.Time // by the last tap or key
	ticked   time.Time // zero while nothing moves
	lapped   time.Time
	called   time.Time // when the choices start to pulse
	lit      scene.Rect
	litUntil time.Time // zero once a tick has put the light out
}

func (c *clock) touch(now time.Time) { c.touched, c.called = now, now.Add(callAfter) }

// lap is the real time since the last lap. A clock that is set meanwhile cannot make it absurd.
func (c *clock) lap(now time.Time) time.Duration {
	elapsed := min(max(now.Sub(c.lapped), 0), idleLimit)
	c.lapped = now
	return elapsed
}

// tick is the time by which to move things on. The first tick of a movement only starts it.
func (c *clock) tick(now time.Time) (elapsed time.Duration, underWay bool) {
	elapsed, underWay = min(max(now.Sub(c.ticked), 0), longestTick), !c.ticked.IsZero()
	c.ticked, c.called = now, now.Add(callAfter)
	return elapsed, underWay
}

func (c *clock) rest() { c.ticked = time.Time{} }

// light answers a tap at once, before its outcome is known.
func (c *clock) light(target scene.Target, tapped bool) {
	if tapped {
		c.lit, c.litUntil = target.Rect, c.touched.Add(litFor)
	}
}

func (c *clock) putOutLight(now time.Time) {
	if !now.Before(c.litUntil) {
		c.litUntil = time.Time{}
	}
}

// call tells a scene how far the child is being called.
func (c *clock) call(s *scene.Scene, now time.Time) {
	since := now.Sub(c.called)
	if s.Waited = since >= callFor; since >= 0 && !s.Waited && !s.Calm {
		s.Pulse = scene.Hop(float32(since%onePulse) / float32(onePulse))
	}
}

// untilChange is how soon a still screen looks different: a light goes out, or the choices call.
func (c *clock) untilChange(now time.Time, calling, calm bool) (time.Duration, bool) {
	untilCall := c.called.Sub(now)
	switch calls := calling && untilCall > -callFor; {
	case !c.litUntil.IsZero(): // even if its time ran out while the frame was painted
		return 0, true
	case calls && calm: // no pulse, but the paw may come
		return untilCall + callFor, true
	default:
		return max(untilCall, 0), calls
	}
}

func (c *clock) untilIdle(now time.Time, limit time.Duration) time.Duration {
	return max(c.touched.Add(limit).Sub(now), time.Second)
}
