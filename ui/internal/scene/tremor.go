package scene

import "time"

const (
	repeatTime = 800 * time.Millisecond // before the same thing can be tapped again, as for 11 or 99
	tremorTime = 300 * time.Millisecond // taps this close together are one shake, wherever they land and however long it lasts
)

// tremor tells a child's taps from their repeats.
type tremor struct {
	meant, latest time.Time
}

// repeats notes a tap, and reports whether it is to be ignored. It is again if it is where the last one was.
func (t *tremor) repeats(again bool, now time.Time) bool {
	within := func(limit time.Duration, of time.Time) bool { return now.Sub(of) >= 0 && now.Sub(of) < limit }
	repeated := within(tremorTime, t.latest) || again && within(repeatTime, t.meant)
	if t.latest = now; !repeated {
		t.meant = now
	}
	return repeated
}

// RepeatsKey notes a key, and reports whether a child who has repeats ignored did not mean it. A field takes every key.
func (in *Input) RepeatsKey(key Key, now time.Time) bool {
	if in.Typing() || key <= KeyTab {
		return false
	}
	repeated := in.tremor.repeats(key == in.lastKey, now)
	if !repeated {
		in.lastKey = key
	}
	return repeated
}
