//go:build js

package main

import (
	"errors"
	"math"
	"syscall/js"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/screens"
)

// page joins the screens to the browser: input goes in, and after each event one scene is shown.
// The screens are called only from the browser's handlers, which makes those their one goroutine.
type page struct {
	app     *screens.App // nil until it runs, and once it has been refused
	refused error
	stage   js.Value
	painter *painter
	mirror  *mirror
	updates *updates
	shown   *scene.Scene
	size    scene.Point   // of the stage, in CSS pixels
	started chan struct{} // closed once the first screen or a refusal shows
	rested  chan struct{} // closed once, after that, no job is left: joining a class goes before fetching for later

	languages *languages
	frozen    bool // the last scene stays, and takes no input, while the next one's language comes

	stopSharing   func()
	linkInAddress bool

	jobs    jobs
	waiting chan func() // events from other goroutines
	doorway js.Value    // a message through it has one of them handled

	handling   bool // moving the focus makes the browser call back at once
	stale      bool // the next frame needs a new scene
	frameAsked bool
	busy       bool
	onFrame    js.Func
	onAlarm    js.Func
	alarm      js.Value
}

func newPage(words *locales.Words) *page {
	p := &page{stage: dom.ByID("stage"), shown: scene.New(1, 1, words), waiting: make(chan func(), 256), stopSharing: func() {}}
	p.started, p.rested = make(chan struct{}), make(chan struct{})
	p.painter, p.mirror = newPainter(dom.ByID("canvas"), newPictures(p.askForFrame)), newMirror()
	p.updates = &updates{ready: func() { p.later(func() {}) }}
	p.languages = newLanguages(func() { p.later(func() {}) })
	p.onFrame = dom.Func(func(js.Value) { p.frame() })
	p.onAlarm = dom.Func(func(js.Value) { p.handle(func() {}) })
	channel := dom.Window.Get("MessageChannel").New() // unlike a timer, it is not slowed out of sight
	channel.Get("port1").Set("onmessage", dom.Func(func(js.Value) { p.handle(<-p.waiting) }))
	p.doorway = channel.Get("port2")
	return p
}

func (p *page) run(app *screens.App) {
	if p.refused != nil {
		return
	}
	p.app = app
	p.measure()
	p.followPointers()
	p.followKeys()
	p.followBack()
	resized := func(js.Value) { p.handle(p.measure) }
	dom.Window.Get("ResizeObserver").New(dom.Func(resized)).Call("observe", p.stage)
	dom.On(dom.Window, "resize", resized) // which also tells of a screen of another density
	dom.On(dom.Document, "visibilitychange", func(js.Value) {
		p.input(func() {
			if dom.Hidden() {
				p.app.Background()
			}
			p.painter.forget() // a tablet may drop a hidden page's canvas
		})
	})
}

// measure keeps the stage's size under a soft keyboard, which would otherwise halve everything.
func (p *page) measure() {
	box := p.stage.Call("getBoundingClientRect")
	room := scene.Point{X: float32(box.Get("width").Float()), Y: float32(box.Get("height").Float())}
	covered := p.app != nil && p.app.Typing() && isTablet() && room.X == p.size.X && room.Y < p.size.Y
	if !covered {
		p.size = room
	}
	p.painter.resize(p.size, float32(dom.Window.Get("devicePixelRatio").Float()))
}

// later handles an event from another goroutine.
func (p *page) later(event func()) {
	p.waiting <- event
	p.doorway.Call("postMessage", nil)
}

// work is screens.Host.Work.
func (p *page) work(job, done func()) {
	p.jobs.add(func() {
		job()
		p.later(func() {
			p.jobs.unfinished--
			done()
		})
	})
}

// input handles an event that is meant for the screens.
func (p *page) input(event func()) {
	if p.app != nil {
		p.handle(event)
	}
}

// handle makes a new scene at once, since a tablet gives its keyboard only within the tap that asks for it.
func (p *page) handle(event func()) {
	if p.handling {
		return
	}
	p.handling = true
	defer func() { p.handling = false }()
	event()
	defer p.noteRest()
	defer p.hideLink()
	if p.app == nil {
		if errors.Is(p.refused, profiles.ErrNewer) {
			p.updates.take()
		}
		return
	}
	if p.frozen = p.languages.isComing(p.app.Words().Tag()); p.frozen {
		p.stale = false
		p.setBusy(true)
		return
	}
	p.app.Tick()
	p.shown, p.stale = p.app.Draw(p.size.X, p.size.Y), false
	p.mirror.show(p.shown, p.app.Focused())
	p.schedule()
	if !p.painter.shows(p.shown) {
		p.askForFrame()
	}
	if p.jobs.unfinished == 0 && p.app.BetweenSittings() {
		p.updates.take()
	}
}

// schedule asks for every frame while something moves, and otherwise for one call when it is due.
func (p *page) schedule() {
	wait, wanted := p.app.Wake()
	moving := wanted && wait == 0
	dom.Window.Call("clearTimeout", p.alarm)
	if moving {
		p.stale = true
		p.askForFrame()
	} else if wanted {
		p.alarm = dom.Window.Call("setTimeout", p.onAlarm, math.Ceil(wait.Seconds()*1000))
	}
	p.setBusy(moving || p.jobs.unfinished > 0)
}

func (p *page) setBusy(busy bool) {
	if busy != p.busy {
		p.busy = busy
		root.Call("toggleAttribute", "data-busy", busy)
	}
}

func (p *page) askForFrame() {
	if !p.frameAsked {
		p.frameAsked = true
		dom.Window.Call("requestAnimationFrame", p.onFrame)
	}
}

func (p *page) frame() {
	if p.stale {
		p.input(func() {})
	}
	p.frameAsked = false
	if p.app == nil {
		return
	}
	if whole := p.painter.paint(p.shown); whole && p.reveal("ready") {
		dom.Window.Get("performance").Call("mark", "first-frame")
		p.noteRest()
	}
	if p.stale {
		p.askForFrame()
	}
}

func (p *page) noteRest() {
	if closed(p.started) && !closed(p.rested) && (p.app == nil || p.jobs.unfinished == 0) {
		close(p.rested)
		if p.app != nil {
			go p.painter.pictures.loadAll()
		}
	}
}

func closed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// reveal takes the loading page away, and reports whether it was still there.
func (p *page) reveal(state string) bool {
	if closed(p.started) {
		return false
	}
	root.Get("dataset").Set("state", state)
	close(p.started)
	return true
}
