package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// switching is the scan, and whom it is for.
type switching struct {
	scene.Scanner
	visit int              // of the screen that is being scanned
	child profiles.ChildID // whose turn it is there

	requested bool // a press has started the scan that is offered, and it has not yet come to rest

	// In this sitting: the keys that switches have sent, and whose those were.
	keys  []scene.Key
	keyed []profiles.ChildID
}

func (sw *switching) note(key scene.Key) {
	if !slices.Contains(sw.keys, key) {
		sw.keys = append(sw.keys, key)
	}
	if !slices.Contains(sw.keyed, sw.child) {
		sw.keyed = append(sw.keyed, sw.child)
	}
}

// scanning says how the screen is to be scanned, if a child with switches is to act.
func (a *App) scanning() (scene.Scanning, bool) {
	if offer, offered := a.offeredScan(); offered {
		offer.how.Quiet = a.voice.spokenUntil
		return offer.how, a.switching.requested
	}
	own := a.access()
	how := scene.Scanning{Quiet: a.voice.spokenUntil, IgnoreRepeats: own.ignoreRepeats}
	if own.switches == profiles.OneSwitch {
		how.Dwell = own.scanSpeed.Dwell()
	}
	return how, own.switches != profiles.NoSwitches
}

// playsOut reports whether the game is showing something. A scan would then offer only the ways out.
func (a *App) playsOut() bool {
	switch screen := a.front().(type) {
	case *table:
		return screen.Busy() || screen.Game.Moving()
	case *puzzle:
		return screen.Busy() || screen.Game.Moving()
	case *practice, *paying, *check:
		_, moving := a.mover()
		return moving
	}
	return false
}

// scan moves the highlight over a finished scene, and says what it is on.
func (a *App) scan(s *scene.Scene, now time.Time) {
	sw := &a.switching
	offer, offered := a.offeredScan()
	sw.requested = sw.requested && offered
	how, scanning := a.scanning()
	if !scanning || a.playsOut() {
		sw.Restart()
		return
	}
	if offered {
		offer.rank(s)
	}
	if actor, _ := a.atScreen(); sw.visit != a.visit || sw.child != actor.ID {
		sw.visit, sw.child = a.visit, actor.ID
		sw.Restart()
	}
	sw.Follow(s, how, now)
	if label, due := sw.Announce(s, now); due {
		a.voice.name(label, s.Words.TagOf(label))
	}
	switch {
	case sw.Resting() && offered:
		sw.requested = false
	case sw.Resting():
		s.SwitchSign()
	case how.Dwell > 0:
		a.clock.called = now.Add(callAfter + how.Dwell) // a child who waits for the highlight is not stuck
	}
}

// pressSwitch takes a key as a switch, if it is one just now. One that is pressed out of turn is no sign of life at the table.
func (a *App) pressSwitch(key scene.Key) bool {
	which, isSwitch := scene.SwitchOf(key)
	if !isSwitch || a.input.Typing() {
		return false
	}
	sw := &a.switching
	_, offered := a.offeredScan()
	_, scanning := a.scanning()
	switch {
	case offered && a.input.Focused() == "": // or it is a keyboard's Enter
		if a.sitting == nil {
			a.touch()
		}
		if scanning {
			a.answerSwitch(which)
		} else if sw.Down(which, a.host.Now()) {
			a.requestScan()
		}
	case scanning && !offered:
		a.touch()
		sw.note(key)
		a.answerSwitch(which)
	default:
		known := a.sitting != nil && slices.Contains(sw.keys, key) // it must not play for another
		return known || a.switchUserWaits() && !a.input.Takes(a.shown, key)
	}
	return true
}

// touchSwitch takes a finger or a click anywhere as the one switch, until the child has shown that theirs sends a key.
// The way back and the lock stay a grown-up's to touch.
func (a *App) touchSwitch(p scene.Pointer) bool {
	if p.Phase != scene.PointerDown {
		return false
	}
	a.switching.requested = false // someone else has come
	how, scanning := a.scanning()
	under, _ := a.shown.Under(p.At)
	if !scanning || how.Dwell == 0 || isWayBack(under) || under.ID == lockID || slices.Contains(a.switching.keyed, a.switching.child) {
		return false
	}
	a.touch()
	a.answerSwitch(scene.ChooseSwitch)
	return true
}

func (a *App) answerSwitch(which scene.Switch) {
	if id, chosen := a.switching.Press(which, a.host.Now()); chosen {
		a.clock.light(a.input.Activate(a.shown, id))
	}
}
