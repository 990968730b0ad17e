package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene/scenetest"
)

// The tablet driver leaves the app on Back only if the canvas has no handler for keys.
func TestBackGoesBackAScreenAndNeverLeaves(t *testing.T) {
	w, twin := openWindow(t, false)
	twin.tap("new-child")
	for range 3 {
		w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
		if twin.draw(); !twin.has("grown-ups") {
			t.Fatalf("Back led to %q", twin.shown.Sentence)
		}
	}
}

func openWindow(t *testing.T, mobile bool) (*window, *twin) {
	t.Helper()
	twin := newTwin(t)
	w := newWindow(test.NewTempApp(t), locales.For(locales.English))
	w.app, w.mobile = twin.app, mobile
	w.frames.Tick = func(float32) {} // the test driver would run it at once, inside the frame that starts it
	t.Cleanup(func() { w.alarm.Stop() })
	w.fill()
	w.Resize(fyne.NewSize(1280, 800))
	return w, twin
}

func TestASoftKeyboardCoversTheSceneAndDoesNotShrinkIt(t *testing.T) {
	w, twin := openWindow(t, true)
	twin.tap("new-child", "name")
	if w.Resize(fyne.NewSize(1280, 400)); w.shown.Unit != 1 || w.Canvas().Focused() != w.stage {
		t.Errorf("a unit is %v pixels, and the focus is with %v", w.shown.Unit, w.Canvas().Focused())
	}
	if w.Resize(fyne.NewSize(800, 1280)); !w.shown.Tall() {
		t.Error("the scene did not turn with the tablet")
	}
}

func TestALithuanianNumberRowTypesDigitsOnAKeypadAndLettersInAName(t *testing.T) {
	w, twin := openWindow(t, false)
	typeRow := func() {
		w.redraw()
		for i, letter := range []rune("ąčęė") {
			w.stage.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(rune('1' + i))})
			w.stage.TypedRune(letter)
		}
	}
	twin.tap("new-child")
	if typeRow(); !slices.Contains(scenetest.Texts(w.shown), "ąčęė") {
		t.Errorf("the screen reads %q", scenetest.Texts(w.shown))
	}
	if _, err := twin.store.SetPIN("1234"); err != nil {
		t.Fatal(err)
	}
	twin.tap("back", "grown-ups")
	twin.rest()
	typeRow()
	if twin.tap("key/enter"); !twin.has("tab/settings") {
		t.Errorf("the gate stays shut, and reads %q", scenetest.Texts(twin.shown))
	}
}
