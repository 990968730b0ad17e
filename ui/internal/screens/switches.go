package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

var dwells = map[profiles.ScanSpeed]time.Duration{
	profiles.ScanSlowest: 5 * time.Second, profiles.ScanSlow: 3 * time.Second, "": 2 * time.Second, profiles.ScanFast: 1200 * time.Millisecond,
}

// switching is the scan, and whom it is for.
type switching struct {
	scene.Scanner
	visit int              // of the screen that is being scanned
	child profiles.ChildID // whose turn it is there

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

// scanning says how the screen is to be scanned, if a child with switches is to act. The corner never is.
func (a *App) scanning() (scene.Scanning, bool) {
	how := scene.Scanning{Quiet: a.voice.spokenUntil}
	switch screen := a.screen.(type) {
	case grownUps:
		return how, false
	case *who:
		how.Dwell = screen.dwell()
		return how, screen.scans
	}
	own := a.access()
	if how.Steady = own.ignoreRepeats; own.switches == profiles.OneSwitch {
		how.Dwell = dwells[own.scanSpeed]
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
	how, scanning := a.scanning()
	if !scanning || a.playsOut() {
		sw.Restart()
		return
	}
	if actor, _ := a.atScreen(); sw.visit != a.visit || sw.child != actor.ID {
		sw.visit, sw.child = a.visit, actor.ID
		sw.Restart()
	}
	sw.Follow(s, how, now)
	if label, due := sw.Announce(s, now); due {
		a.voice.name(label, s.Words.TagOf(label))
	}
	switch roll, atWho := a.screen.(*who); {
	case sw.Resting() && atWho:
		roll.scans = false
	case sw.Resting():
		s.SwitchSign()
	case how.Dwell > 0:
		a.clock.called = now.Add(callAfter + how.Dwell) // a child who waits for the highlight is not stuck
	}
}

// pressSwitch takes a key as a switch, if it is one just now.
func (a *App) pressSwitch(key scene.Key) bool {
	which, isSwitch := scene.SwitchOf(key)
	if !isSwitch || a.input.Typing() {
		return false
	}
	if _, scanning := a.scanning(); scanning {
		if !a.atWho() {
			a.switching.note(key)
		}
		a.answerSwitch(which)
		return true
	}
	if a.sitting != nil {
		return slices.Contains(a.switching.keys, key) // out of turn, it must not play for another
	}
	roll, atWho := a.screen.(*who)
	if !atWho || a.input.Focused() != "" || len(roll.switchUsers()) == 0 {
		return false
	}
	if a.switching.Stir(which, a.clock.touched) {
		roll.startScan()
	}
	return true
}

// touchSwitch takes a finger or a click anywhere as the one switch, until the child has shown that theirs sends a key.
// The way back and the lock stay a grown-up's to touch.
func (a *App) touchSwitch(p scene.Pointer) bool {
	if roll, atWho := a.screen.(*who); atWho {
		roll.scans = false // a classmate has come
		return false
	}
	if p.Phase != scene.PointerDown || slices.Contains(a.switching.keyed, a.switching.child) {
		return false
	}
	how, scanning := a.scanning()
	under, _ := a.shown.Under(p.At)
	if !scanning || how.Dwell == 0 || under.Key == scene.KeyBack || under.ID == lockID {
		return false
	}
	a.touch()
	a.answerSwitch(scene.ChooseSwitch)
	return true
}

func (a *App) answerSwitch(which scene.Switch) {
	if id, chosen := a.switching.Press(which, a.clock.touched); chosen {
		a.clock.light(a.input.Activate(a.shown, id))
	}
}

// Repeat is Press for a key that is being held down. A held switch is one press, on however many screens.
func (a *App) Repeat(key scene.Key) {
	if which, isSwitch := scene.SwitchOf(key); isSwitch && !a.input.Typing() {
		a.switching.Stir(which, a.host.Now())
	} else {
		a.Press(key)
	}
}
