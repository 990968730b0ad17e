//go:build js

package main

import (
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
)

// echoTime is how long after a finger lifts the browser may still send its click, in milliseconds.
const echoTime = 500

var phases = map[string]scene.Phase{
	"pointerdown": scene.PointerDown, "pointermove": scene.PointerMove,
	"pointerup": scene.PointerUp, "pointercancel": scene.PointerCancel,
}

// followPointers reports fingers and the mouse by where they are, whatever element they land on.
// A click that no finger made comes from a screen reader, and goes by its element.
func (p *page) followPointers() {
	down := map[scene.PointerID]bool{}
	lifted := -float64(echoTime)
	for name, phase := range phases {
		dom.On(p.stage, name, func(event js.Value) {
			id := scene.PointerID(event.Get("pointerId").Int())
			if phase == scene.PointerDown && isReal(event) {
				down[id] = true
				p.capture(event)
			}
			if !down[id] {
				return
			}
			if phase == scene.PointerUp || phase == scene.PointerCancel {
				delete(down, id)
				lifted = event.Get("timeStamp").Float()
			}
			p.point(scene.Pointer{ID: id, Phase: phase, At: p.place(event), Age: ageOf(event)})
		})
	}
	dom.On(p.stage, "click", func(event js.Value) {
		echo := event.Get("isTrusted").Bool() && event.Get("timeStamp").Float()-lifted < echoTime
		if id := targetOf(event); id != "" && !echo && !p.frozen {
			p.input(func() { p.app.Activate(id) })
		}
	})
	// A press would move the focus, and a long one open a menu. In the field in use they place the caret and paste.
	for _, name := range []string{"mousedown", "contextmenu"} {
		dom.On(p.stage, name, func(event js.Value) {
			if !inFieldInUse(event) {
				event.Call("preventDefault")
			}
		})
	}
	dom.On(dom.Document, "gesturestart", func(event js.Value) { event.Call("preventDefault") }) // Safari's pinch
	dom.On(p.stage, "dblclick", func(event js.Value) { event.Call("preventDefault") })          // and its zoom
}

func ageOf(event js.Value) time.Duration {
	milliseconds := dom.Window.Get("performance").Call("now").Float() - event.Get("timeStamp").Float()
	return time.Duration(max(milliseconds, 0) * float64(time.Millisecond))
}

// isReal leaves out the other mouse buttons, and the touch without a size that VoiceOver sends before its click.
func isReal(event js.Value) bool {
	sizeless := event.Get("width").Float() < 1 && event.Get("height").Float() < 1
	return event.Get("button").Int() == 0 && (!sizeless || event.Get("pointerType").String() == "pen")
}

// capture keeps a pointer's events coming after the element that it landed on has gone.
func (p *page) capture(event js.Value) {
	if !inFieldInUse(event) {
		_ = dom.Try(func() { p.stage.Call("setPointerCapture", event.Get("pointerId")) }) // it may have lifted already
	}
}

func (p *page) place(event js.Value) scene.Point {
	box := p.stage.Call("getBoundingClientRect")
	return scene.Point{
		X: float32(event.Get("clientX").Float() - box.Get("left").Float()),
		Y: float32(event.Get("clientY").Float() - box.Get("top").Float()),
	}
}

func (p *page) point(pointer scene.Pointer) {
	switch {
	case p.app == nil:
	case p.frozen:
		pointer.Phase = scene.PointerCancel
		p.app.Point(pointer)
	case pointer.Phase != scene.PointerMove:
		p.handle(func() { p.app.Point(pointer) })
	case p.app.Point(pointer):
		p.stale = true
		p.askForFrame()
	}
}

// targetOf names the target whose element an event is for, if any.
func targetOf(event js.Value) scene.TargetID {
	if id := event.Get("target").Call("getAttribute", "data-id"); id.Truthy() {
		return scene.TargetID(id.String())
	}
	return ""
}

func inFieldInUse(event js.Value) bool {
	element := event.Get("target")
	return element.Get("localName").String() == "input" && element.Equal(dom.Document.Get("activeElement"))
}
