package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"beaver-gang/locales"
)

// The tablet driver leaves the app on Back only if the canvas has no handler for keys.
func TestBackGoesBackAScreenAndNeverLeaves(t *testing.T) {
	twin := newTwin(t)
	w := newWindow(test.NewTempApp(t), locales.For(locales.English))
	w.app = twin.app
	t.Cleanup(func() { w.alarm.Stop() })
	twin.tap("new-child")
	for range 3 {
		w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
		if twin.draw(); !twin.has("grown-ups") {
			t.Fatalf("Back led to %q", twin.shown.Sentence)
		}
	}
}
