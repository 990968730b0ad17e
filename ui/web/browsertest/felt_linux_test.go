package browsertest

import (
	"image"
	"os"
	"testing"
	"time"

	"beaver-gang/packaging/chromium"
	"beaver-gang/packaging/xvfb"
)

// BenchmarkFeltPress runs from a press on a keypad, sent to the X server, until the screen changes there.
func BenchmarkFeltPress(b *testing.B) {
	const presses = 60
	if _, err := os.Stat(xvfb.DebiansGCompris); err != nil {
		b.Skip("make bench installs GCompris")
	}
	screen, s := newScreen(b, 1280, 800), newSite(b)
	var app, peer []time.Duration
	for b.Loop() {
		tab := newTab(b, chromium.Start(b, chromium.Options{Display: screen.Display()}), s)
		tab.Open(s.link)
		tab.awaitOfflineCopy()
		tab.tap("guest", "practise")
		pixelOf := func(id string) image.Point {
			key, _ := tab.see(id).find(id)
			return image.Pt(int(key.X), int(key.Y))
		}
		var err error
		app, err = screen.TimePresses(b.Context(), presses, pixelOf("key/7"), pixelOf("key/erase"))
		must(b, err)
		tab.browser.Quit()
		peer, err = screen.TimeGComprisPresses(b.Context(), presses)
		must(b, err)
	}
	for name, times := range map[string][]time.Duration{"app": app, "GCompris": peer} {
		b.ReportMetric(times[presses/2].Seconds()*1000, name+"-p50-ms")
		b.ReportMetric(times[presses*9/10].Seconds()*1000, name+"-p90-ms")
	}
	reportLoad(b)
}
