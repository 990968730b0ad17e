//go:build !js

package browsertest

import (
	"testing"

	"beaver-gang/packaging/chromium"
)

const anotherTab = "another tab"

func (t *tablet) openAnotherTab() *tablet {
	t.tb.Helper()
	other := newTab(t.tb, t.browser, t.site)
	other.Open(t.site.link)
	return other
}

func TestASecondTabWaitsUntilTheFirstIsClosed(t *testing.T) {
	t.Parallel()
	first := newTablet(t, newSite(t))
	first.join()
	first.see("learn")
	second := first.openAnotherTab()
	second.read(anotherTab)
	second.shoot("refused")
	first.tab.Close()
	second.tapAgain()
	second.see("child/0")
}

func TestOnPlainHTTPTheNewestTabTakesOverAndTheOlderStoresNothing(t *testing.T) {
	t.Parallel()
	first := newTablet(t, newClassroomSite(t))
	first.join()
	first.tap("back")
	first.see("child/0")
	second := first.openAnotherTab()
	second.see("child/0")

	first.tab.Raise()
	first.tapUntilRefused(anotherTab, "new-child", "done")
	first.tapAgain()
	if v := first.see("child/0"); v.has("child/1") {
		t.Error("the older tab added a child")
	}
}

// tapAgain taps the one button of a page that says why the app cannot run.
func (t *tablet) tapAgain() {
	t.tb.Helper()
	at := chromium.Eval[struct{ X, Y float64 }](t.tab,
		"(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(document.querySelector('#again').getBoundingClientRect())")
	t.Touch(at.X, at.Y)
	t.tab.Await("document.querySelector('html[data-state=ready]')")
}
