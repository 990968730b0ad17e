//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"beaver-gang/packaging/chromium"
)

func TestThePagesPolicyLetsNothingReachAnotherOrigin(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	var asked atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { asked.Store(true) }))
	defer other.Close()
	tab := chromium.Start(t, chromium.Options{}).NewTab() // a bare tab, since this test makes the page misbehave
	tab.Open(s.link)
	chromium.Eval[int](tab, fmt.Sprintf(`Promise.allSettled([
		fetch(%[1]q, {mode: 'no-cors'}),
		Object.assign(new Image(), {src: %[1]q}).decode(),
		import(%[1]q),
	]).then(tries => tries.length)`, other.URL))
	if asked.Load() {
		t.Error("the other server was reached")
	}
}

func TestABrowserWithoutWebAssemblyIsToldItIsTooOld(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tab := newTab(t, chromium.Start(t, chromium.Options{}), s)
	tab.tab.Prepare("delete window.WebAssembly")
	tab.Open(s.link)
	tab.read("too old")
}

func TestClearingTheSitesDataUnderTheAppIsSaidAndItStartsAgain(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.join()
	tab.tap("back")
	erased, _ := tab.see("child/0").find("child/0")
	chromium.Call(tab.tab, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: tab.site.server.URL, StorageTypes: "indexeddb"})
	tab.tapUntilRefused("has erased", "new-child", "done")
	tab.tapAgain()
	if tab.see("new-child").reads(erased.Label) {
		t.Error("a child is listed who is no longer stored")
	}
}

// tapUntilRefused leaves it to the app at which of the taps it finds out that it cannot go on.
func (t *tablet) tapUntilRefused(notice string, ids ...string) {
	t.tb.Helper()
	for _, id := range ids {
		v := t.await(id, func(v view) bool { return v.reads(notice) || !v.Busy && v.has(id) })
		if v.reads(notice) {
			return
		}
		next, _ := v.find(id)
		t.touch(next)
	}
	t.read(notice)
}
