package ui

import (
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/screens"
)

// firstSize fits a laptop of 1366 x 768.
var firstSize = fyne.NewSize(1088, 680)

// window joins the screens to Fyne: input goes in, and after each event one scene is painted.
type window struct {
	fyne.Window
	application fyne.App
	app         *screens.App
	stage       *stage
	picker      dialog.Dialog
	shown       *scene.Scene
	hasContent  bool // until then, nothing can take the focus
	mobile      bool // the tablet driver is in use
	kiosk       bool // a tablet's window always says that it is full screen

	frames *fyne.Animation // runs only while something moves
	moving bool
	alarm  *time.Timer
	tidier tidier
	closed atomic.Bool
}

func newWindow(application fyne.App, words *locales.Words) *window {
	w := &window{Window: application.NewWindow(words.Say("app.name")), application: application}
	w.shown, w.mobile = &scene.Scene{}, fyne.CurrentDevice().IsMobile()
	w.stage = newStage(w.point, w.press)
	w.stage.paste = w.paste
	w.stage.held = func(key scene.Key) { w.handle(func() { w.app.Repeat(key) }) }
	w.Canvas().SetOnTypedKey(w.stage.TypedKey) // which also keeps Android's Back from leaving
	w.Canvas().SetOnTypedRune(w.stage.TypedRune)
	w.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { w.tick() }}
	w.alarm = time.AfterFunc(time.Hour, func() { w.later(func() {}) })
	w.SetPadded(false)
	w.SetIcon(windowIcon())
	w.Resize(firstSize)
	return w
}

func (w *window) fill() {
	w.SetContent(container.New(stageLayout{w.resized}, w.stage))
	w.hasContent = true
	w.redraw()
}

func (w *window) run() {
	w.fill()
	w.SetCloseIntercept(func() {
		if !w.app.Kiosk() {
			w.application.Quit()
		}
	})
	w.application.Lifecycle().SetOnExitedForeground(func() { w.later(w.app.Background) })
	w.ShowAndRun()
	w.closed.Store(true)
	w.alarm.Stop()
}

func (w *window) point(pointer scene.Pointer) {
	if w.closed.Load() || !w.app.Point(pointer) {
		return
	}
	w.tick()
	// Fyne is not told when the soft keyboard is put away, so each tap on a field asks for it again.
	if w.mobile && pointer.Phase == scene.PointerUp && w.app.Typing() && w.picker == nil {
		w.Canvas().Focus(w.stage)
	}
}

func (w *window) press(key, digit scene.Key) {
	w.handle(func() { w.app.Press(w.shown.NumberRow(key, digit)) })
}

// paste adds to the field in use, if there is one.
func (w *window) paste() {
	if w.app.Typing() {
		w.handle(func() { w.app.Type(w.application.Clipboard().Content()) })
	}
}

// resized keeps the stage at its size under a soft keyboard, which would otherwise halve everything.
func (w *window) resized(room fyne.Size) {
	size := w.stage.Size()
	covered := w.mobile && w.app.Typing() && room.Width == size.Width && room.Height < size.Height
	if !covered {
		w.stage.Resize(room)
	}
	w.redraw()
}

// later handles an event from another goroutine.
func (w *window) later(event func()) {
	if !w.closed.Load() {
		fyne.Do(func() { w.handle(event) })
	}
}

func (w *window) handle(event func()) {
	if !w.closed.Load() {
		event()
		w.tick()
	}
}

func (w *window) tick() {
	w.app.Tick()
	w.redraw()
}

func (w *window) redraw() {
	size := w.stage.Size()
	if size.IsZero() || !w.hasContent {
		return
	}
	pixels, _ := w.Canvas().PixelCoordinateForPosition(fyne.NewPos(size.Width, 0)) // Scale leaves out a Retina screen's
	w.shown = w.app.Draw(size.Width, size.Height)
	w.stage.paint(w.shown, float32(pixels)/size.Width)
	w.tidier.painted()
	if w.picker != nil && !w.app.Picking() {
		w.closePicker()
	}
	if w.picker == nil {
		w.focus()
	}
	w.schedule()
}

// focus holds the focus for good on a desktop, to get Tab, and on a tablet only while typing.
func (w *window) focus() {
	wanted := w.app.Typing() || !w.mobile
	switch has := w.Canvas().Focused() == w.stage; {
	case wanted && !has:
		w.Canvas().Focus(w.stage)
	case has && !wanted:
		w.Canvas().Unfocus()
	}
}

// schedule asks for every frame while something moves, and otherwise for one call when it is due.
func (w *window) schedule() {
	wait, wanted := w.app.Wake()
	moving := wanted && wait == 0
	if moving != w.moving {
		if w.moving = moving; moving {
			w.frames.Start()
		} else {
			w.frames.Stop()
		}
	}
	if w.alarm.Stop(); wanted && !moving {
		w.alarm.Reset(wait)
	}
}

func (w *window) setKiosk(on bool) {
	if on != w.kiosk {
		w.kiosk = on
		w.SetFullScreen(on)
		w.application.Driver().SetDisableScreenBlanking(on)
	}
}
