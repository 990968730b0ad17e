//go:build !js

package browsertest

import (
	"testing"

	"beaver-gang/packaging/chromium"
)

// skippingClock lets a test skip time without changing the date.
const skippingClock = `{
	const now = performance.now.bind(performance);
	window.skipped = 0;
	performance.now = () => now() + skipped;
}`

func TestALimitFromTheSetUpEndsPlayOutlastsTheTabAndIsLifted(t *testing.T) {
	t.Parallel()
	tab := newTab(t, chromium.Start(t, chromium.Options{}), newClassroomSite(t))
	tab.tab.Prepare(skippingClock)
	tab.Open(tab.site.link)
	tab.audit()
	tab.tap("set-up", "family", "option/1")
	tab.choosePIN()
	tab.tap("done")
	tab.join()
	play := func(minutes int) {
		for range minutes {
			tab.see("stone/0")
			chromium.Eval[float64](tab.tab, "skipped += 60000")
			tab.tap("again")
		}
	}
	play(6)
	tab.read("the sun is going down")
	tab.tap("onward")
	play(4)
	tab.read("Good night")
	tab.shoot("good-night")
	tab.tap("onward")
	tab.see("child/0")

	tab.Open(tab.site.link)
	tab.tap("child/0", "grown-ups")
	tab.key(pin)
	tab.tap("lift")
	tab.see("stone/0")
}
