package corner

import (
	"bytes"
	"testing"
)

func inBrowser(t *testing.T, browser Browser) *tablet {
	tab := newTablet(t)
	tab.browser = func() Browser { return browser }
	tab.walkIn()
	return tab
}

func TestTheCornerSaysWhatEachBrowserDoesAndFits(t *testing.T) {
	for name, c := range map[string]struct {
		browser  Browser
		reminder string
		says     []string
	}{
		"installed":  {Browser{KeepsData: true, WorksOffline: true, StaysAwake: true}, "", []string{"has promised", "with no network", "keeps the screen awake"}},
		"unpromised": {Browser{}, "Back up.", []string{"has not promised", "without a network yet", "cannot keep the screen awake"}},
		"safari":     {Browser{SafariTab: true, PlainHTTP: true}, "Home Screen first", []string{"seven days", "has not promised", "not HTTPS", "belongs to this address"}},
	} {
		t.Run(name, func(t *testing.T) {
			tab := inBrowser(t, c.browser)
			if c.browser.SafariTab {
				tab.look("browser-warning")
				tab.wants("Add to Home Screen")
				tab.Tap("ok")
			}
			if tab.look("browser-reminder-" + name); c.reminder != "" {
				tab.wants(c.reminder)
			} else if tab.Reads("Back up.") || tab.Reads("Home Screen") {
				t.Errorf("there is nothing to remind of: %s", tab.text())
			}
			tab.tour(step{"browser-settings-" + name, "tab/settings"}, step{"browser-" + name, "browser"})
			for _, words := range c.says {
				tab.wants(words)
			}
		})
	}
}

func TestABackupCanBeMadeWhereItIsAdvised(t *testing.T) {
	tab := inBrowser(t, Browser{})
	tab.tour(step{"browser-backed-up", "tab/settings browser backup"})
	if _, err := newTablet(t).store.Restore(bytes.NewReader(tab.saved)); err != nil {
		t.Error(err)
	}
}

func TestADesktopSaysNothingOfBrowsers(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	if tab.Tap("tab/settings"); tab.Reads("browser") {
		t.Error(tab.text())
	}
}
