package ui

import (
	"runtime"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/screens"
)

const onTablet = runtime.GOOS == "android" || runtime.GOOS == "ios"

// firstSize fits a laptop of 1366 x 768.
var firstSize = fyne.NewSize(1088, 680)

// window joins the screens to Fyne: input goes in, and after each event one scene is painted.
type window struct {
	fyne.Window
	application fyne.App
	app         *screens.App
	stage       *stage
	keys        *keys
	picker      dialog.Dialog
	hasContent  bool // until then, nothing can take the focus

	frames *fyne.Animation // runs only while something moves
	moving bool
	alarm  *time.Timer
	closed atomic.Bool
}

func newWindow(application fyne.App, words *locales.Words) *window {
	w := &window{Window: application.NewWindow(words.Say("app.name")), application: application}
	w.stage = newStage(func(at fyne.Position) {
		w.handle(func() { w.app.Tap(at.X, at.Y) })
	}, w.redraw)
	w.keys = newKeys(w.Canvas(), func(key scene.Key) {
		w.handle(func() { w.app.Press(key) })
	})
	w.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { w.tick() }}
	w.alarm = time.AfterFunc(time.Hour, func() { w.later(func() {}) })
	w.SetPadded(false)
	w.SetIcon(windowIcon())
	w.Resize(firstSize)
	return w
}

func (w *window) run() {
	w.SetContent(container.NewStack(w.keys, w.stage))
	w.hasContent = true
	w.redraw()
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
	w.stage.paint(w.app.Draw(size.Width, size.Height), float32(pixels)/size.Width)
	if w.picker != nil && !w.app.Picking() {
		w.closePicker()
	}
	if w.picker == nil {
		w.keys.focus(w.app.Typing())
	}
	w.schedule()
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
	if on != w.FullScreen() {
		w.SetFullScreen(on)
		w.application.Driver().SetDisableScreenBlanking(on)
	}
}
