//go:build !js

package browsertest

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"beaver-gang/packaging/chromium"
	"beaver-gang/profiles"
)

// page is a tab of Chromium as a device.
type page struct{ *chromium.Tab }

func (p page) Text(expression string) string { return chromium.Eval[string](p.Tab, expression) }

// tablet is a user with the app in one tab of Chromium.
type tablet struct {
	*user
	browser *chromium.Browser
	tab     *chromium.Tab
	site    *site
}

// newTablet opens the app in a new browser.
func newTablet(tb testing.TB, s *site) *tablet {
	tb.Helper()
	t := newTab(tb, chromium.Start(tb, chromium.Options{}), s)
	t.Open(s.link)
	return t
}

// newTab is still empty. Whatever the test does in it, the app must keep to its own address and throw nothing.
func newTab(tb testing.TB, browser *chromium.Browser, s *site) *tablet {
	tb.Helper()
	tab := browser.NewTab()
	t := &tablet{user: newUser(tb, page{tab}), browser: browser, tab: tab, site: s}
	tb.Cleanup(t.checkConduct)
	return t
}

func (t *tablet) checkConduct() {
	for _, request := range t.tab.Requests() {
		if address, err := url.Parse(request); err != nil || address.Host != "" && !strings.HasPrefix(request, t.site.link) {
			t.tb.Errorf("the page asked for %s", request)
		}
	}
	for _, message := range t.tab.Console() {
		blocked := message.Type == chromedp.ConsoleError && strings.Contains(message.Text, "Content Security Policy")
		if message.IsException() || blocked || strings.Contains(message.Text, "panic") {
			t.tb.Errorf("the console says %v", message)
		}
	}
}

// reopen starts the browser again, after it was quit or killed, and leaves its tab empty.
func (t *tablet) reopen() *tablet {
	t.tb.Helper()
	return newTab(t.tb, t.browser.Again(), t.site)
}

// awaitOfflineCopy waits until the browser has all that it needs to start the app by itself.
func (u *user) awaitOfflineCopy() {
	u.tb.Helper()
	u.Text(`(navigator.serviceWorker.ready.then(ready => window.worker = ready.active), '')`)
	chromium.Await(u.tb, "the service worker", func() bool { return u.Text(`window.worker?.state ?? ''`) == "activated" })
}

// save taps a row of the corner's files, and returns the download.
func (t *tablet) save(id string) string {
	t.tb.Helper()
	path := t.tab.Download(func() { t.tap(id) })
	t.tap("ok")
	return path
}

// load taps a row of the corner's files, and picks a file.
func (t *tablet) load(id, path string) {
	t.tb.Helper()
	t.tab.Pick(path, func() { t.poke(id) })
}

// onDesktop restores a backup into a new data folder.
func onDesktop(tb testing.TB, backup string) *profiles.Store {
	tb.Helper()
	store, err := profiles.Open(tb.TempDir())
	must(tb, err)
	tb.Cleanup(func() { must(tb, store.Close()) })
	file, err := os.Open(backup)
	must(tb, err)
	defer file.Close()
	_, err = store.Restore(file)
	must(tb, err)
	return store
}
