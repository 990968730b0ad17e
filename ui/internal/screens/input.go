package screens

import (
	"strings"

	"beaver-gang/ui/internal/scene"
)

// Point takes a host's report of a finger or the mouse, in pixels of the last scene.
// It returns false if there is nothing new to draw, as when a resting hand stirs.
func (a *App) Point(p scene.Pointer) bool {
	p.At = scene.Point{X: p.At.X / a.shown.Unit, Y: p.At.Y / a.shown.Unit}
	if a.touchSwitch(p) {
		return true
	}
	if p.Phase == scene.PointerUp {
		a.touch()
	}
	a.clock.light(a.input.Point(a.shown, p, a.host.Now()))
	return p.Phase != scene.PointerMove || a.input.Dragging()
}

// Press presses a key.
func (a *App) Press(key scene.Key) {
	if a.pressSwitch(key) {
		return
	}
	if a.touch(); a.access().ignoreRepeats && a.input.RepeatsKey(key, a.clock.touched) {
		return
	}
	a.clock.light(a.input.Press(a.shown, key))
}

// Type types a text that was pasted into the field in use.
func (a *App) Type(text string) {
	for _, letter := range strings.Join(strings.Fields(text), " ") {
		a.Press(scene.Key(letter))
	}
}

// Typing reports whether a tablet should show its keyboard.
func (a *App) Typing() bool { return a.input.Typing() }

// Repeat is Press for a key that is being held down. A held switch is one press, on however many screens.
func (a *App) Repeat(key scene.Key) {
	if which, isSwitch := scene.SwitchOf(key); isSwitch && !a.input.Typing() {
		a.switching.Down(which, a.host.Now())
	} else {
		a.Press(key)
	}
}

// Focused is the target that the keyboard is on, if any.
func (a *App) Focused() scene.TargetID { return a.input.Focused() }

// Focus follows a host's own keyboard focus.
func (a *App) Focus(id scene.TargetID) {
	a.touch()
	a.input.Focus(a.shown, id)
}

// Activate taps a target by its name, as a screen reader does.
func (a *App) Activate(id scene.TargetID) {
	a.touch()
	a.clock.light(a.input.Activate(a.shown, id))
}

// Fill takes the text of a host's own field.
func (a *App) Fill(id scene.TargetID, text string) {
	a.touch()
	a.shown.Fill(id, text)
}
