package screens

import (
	"time"

	"beaver-gang/profiles"
)

// retryEvery is how often a refused change is tried again, so that freed room is noticed without a tap.
const retryEvery = 5 * time.Second

// keeper stores what is played, in the background. Play goes on whether that works or not.
type keeper struct {
	host    *Host
	backlog backlog   // only the writer touches it
	stopped bool      // the sign that says so is up
	retryAt time.Time // zero while nothing waits
}

// commit stores a change, with whatever the disk has refused before.
func (k *keeper) commit(change profiles.Change, done func()) {
	var lost, waiting bool
	k.host.Work(func() {
		k.backlog.add(change)
		lost, waiting = k.backlog.flush(k.host.Store)
	}, func() {
		k.note(lost, waiting)
		done()
	})
}

// catchUp tries again whatever the disk has refused.
func (k *keeper) catchUp() {
	var tried, lost, waiting bool
	k.host.Work(func() {
		tried = len(k.backlog) > 0
		lost, waiting = k.backlog.flush(k.host.Store)
	}, func() {
		if tried {
			k.note(lost, waiting)
		}
	})
}

func (k *keeper) note(lost, waiting bool) {
	k.stopped, k.retryAt = lost || waiting, time.Time{}
	if waiting {
		k.retryAt = k.host.Now().Add(retryEvery)
	}
}

// untilRetry is how soon tick has something to do, if ever.
func (k *keeper) untilRetry(now time.Time) (time.Duration, bool) {
	wait := k.retryAt.Sub(now)
	if wait > retryEvery {
		wait = 0 // the clock was set back
	}
	return max(wait, 0), !k.retryAt.IsZero()
}

func (k *keeper) tick(now time.Time) {
	if wait, due := k.untilRetry(now); due && wait == 0 {
		k.retryAt = time.Time{}
		k.catchUp()
	}
}
