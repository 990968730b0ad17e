package browsertest

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"beaver-gang/packaging/chromium"
	"beaver-gang/packaging/xvfb"
)

// BenchmarkDownload counts what comes over the network on a first visit.
func BenchmarkDownload(b *testing.B) {
	const most = 8e6
	var first, all float64
	for b.Loop() {
		tab := newTablet(b, newSite(b))
		tab.see("guest")
		first = chromium.Eval[float64](tab.tab, `performance.getEntries()
			.filter(file => file.startTime < performance.getEntriesByName('first-frame')[0].startTime)
			.reduce((sum, file) => sum + (file.transferSize ?? 0), 0)`)
		tab.awaitOfflineCopy()
		all = float64(tab.site.sent.Load())
		tab.browser.Quit()
	}
	b.ReportMetric(first/1e6, "MB-before-first-screen")
	b.ReportMetric(all/1e6, "MB-with-offline-copy")
	if first == 0 || first > most {
		b.Errorf("%.0f bytes come before the first screen, and the limit is %.0f", first, most)
	}
}

// withAYearStored is a tablet at "who is playing", with a year of a class's answers.
func withAYearStored(b *testing.B, options chromium.Options) *tablet {
	b.Helper()
	s := newSite(b)
	tab := newTab(b, chromium.Start(b, options), s)
	tab.Open(s.link)
	tab.enterCorner()
	tab.tap("tab/files")
	tab.load("restore", sampleBackup(b, "30", "365"))
	tab.read("New here: 30.")
	tab.tap("confirm")
	tab.read("Restored")
	tab.tap("ok", "back")
	tab.see("child/29")
	tab.awaitOfflineCopy()
	return tab
}

// BenchmarkWarmStart starts the app and GCompris in turn on one screen, and watches its pixels.
func BenchmarkWarmStart(b *testing.B) {
	const rounds = 5
	if _, err := os.Stat(xvfb.DebiansGCompris); err != nil {
		b.Skip("make bench installs GCompris")
	}
	screen := newScreen(b, 1280, 800)
	gcompris, err := screen.GCompris(xvfb.DebiansGCompris)
	must(b, err)
	tab := withAYearStored(b, chromium.Options{Display: screen.Display()})
	time.Sleep(time.Second) // for the last frame to reach the screen
	faces := screen.Sample()
	if !faces.IsPicture() {
		b.Fatal("the screen is empty")
	}
	tab.shoot("faces")
	tab.browser.Quit()

	empty := func(s xvfb.Sample) bool { return !s.IsPicture() }
	showsFaces := func(s xvfb.Sample) bool { return s.Shows(faces) }
	timed := func(start func(), arrived func(xvfb.Sample) bool) float64 {
		must(b, xvfb.Await(b.Context(), "an empty screen", func() bool { return empty(screen.Sample()) }))
		began := time.Now()
		start()
		must(b, xvfb.Await(b.Context(), "the first frame", func() bool { return arrived(screen.Sample()) }))
		return time.Since(began).Seconds() * 1000
	}
	var withBrowser, app, peer []float64
	for b.Loop() {
		for range 1 + rounds {
			withBrowser = append(withBrowser, timed(func() { tab = tab.reopen(); tab.Open(tab.site.link) }, showsFaces))
			tab.tab.Close()
			tab = newTab(b, tab.browser, tab.site)
			time.Sleep(2 * time.Second) // for the browser to finish starting
			app = append(app, timed(func() { tab.Open(tab.site.link) }, showsFaces))
			tab.browser.Quit()

			var kill func()
			peer = append(peer, timed(func() { kill = launch(b, screen.Command(gcompris...)) }, xvfb.Sample.IsPicture))
			kill()
		}
	}
	b.ReportMetric(warmMedian(app), "ms-app")
	b.ReportMetric(warmMedian(withBrowser), "ms-app-and-browser")
	b.ReportMetric(warmMedian(peer), "ms-GCompris")
	b.ReportMetric(warmMedian(app)/warmMedian(peer), "app/GCompris")
	reportLoad(b)
}

// warmMedian leaves out the first time, which warmed the caches.
func warmMedian(times []float64) float64 {
	warm := slices.Sorted(slices.Values(times[1:]))
	return warm[len(warm)/2]
}

// watchForFreezes keeps the longest wait of a timer that asks for the page's thread all the time.
const watchForFreezes = `{
	let last = performance.now()
	window.freeze = {Longest: 0}
	setInterval(() => {
		const now = performance.now()
		if (now - last > freeze.Longest) freeze = {Longest: now - last, At: document.querySelector('#sentence').textContent}
		last = now
	}, 4)
}`

// BenchmarkFreeze goes through a sitting of a child who has a year of answers, from a fresh start.
func BenchmarkFreeze(b *testing.B) {
	tab := withAYearStored(b, chromium.Options{})
	for b.Loop() {
		tab.Open(tab.site.link)
		tab.see("child/0")
		chromium.Eval[int](tab.tab, watchForFreezes)
		tab.tap("child/0")
		tab.learn()
		tab.tap("back", "back")
		tab.playRound()
		tab.tap("back", "dam", "back", "practise", "back")
		tab.see("practise")
	}
	freeze := chromium.Eval[struct {
		Longest float64
		At      string
	}](tab.tab, "freeze")
	b.Logf("the longest was at %q", freeze.At)
	b.ReportMetric(freeze.Longest, "ms-longest")
	reportLoad(b)
}

// countDrawing counts every frame that is asked for and every picture that is painted.
const countDrawing = `window.drawn = 0
	for (const [owner, name] of [[window, 'requestAnimationFrame'], [CanvasRenderingContext2D.prototype, 'drawImage']]) {
		const real = owner[name]
		owner[name] = function (...given) { drawn++; return real.apply(this, given) }
	}`

// BenchmarkIdle leaves the app alone at "who is playing", and at a table.
func BenchmarkIdle(b *testing.B) {
	const settle, idle = 8 * time.Second, 5 * time.Second // the choices pulse for a while before they rest
	s := newSite(b)
	tab := newTab(b, chromium.Start(b, chromium.Options{}), s)
	tab.tab.Prepare(countDrawing)
	drawn := 0
	leaveAlone := func(at string) {
		tab.see(at)
		time.Sleep(settle)
		if chromium.Eval[int](tab.tab, "[drawn, drawn = 0][0]") == 0 {
			b.Fatal("the drawing of a new screen was not counted")
		}
		time.Sleep(idle)
		drawn += chromium.Eval[int](tab.tab, "drawn")
	}
	for b.Loop() {
		tab.Open(s.link)
		leaveAlone("guest")
		tab.tap("guest", "play", "start")
		leaveAlone("book")
	}
	if b.ReportMetric(float64(drawn), "draws"); drawn > 0 {
		b.Errorf("idle screens drew %d times", drawn)
	}
}

// reportLoad says how busy the computer was over the last minute, which every time here depends on.
func reportLoad(b *testing.B) {
	b.Helper()
	text, err := os.ReadFile("/proc/loadavg")
	must(b, err)
	var load float64
	_, err = fmt.Sscan(string(text), &load)
	must(b, err)
	b.ReportMetric(load, "load")
}
