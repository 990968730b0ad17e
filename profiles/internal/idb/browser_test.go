//go:build !js

package idb_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"beaver-gang/packaging/chromium"
	"beaver-gang/profiles"
)

// TestInsideChromium runs the tests in the files named _js_test.go.
func TestInsideChromium(t *testing.T) {
	serve(t).onBothAddresses(t, func(t *testing.T, address string) {
		t.Log(runInside(t, chromium.Start(t, chromium.Options{}).NewTab(), address, "-test.v", "-test.skip=Desktop"))
	})
}

// play starts a tab that commits answers without end. It returns how many were there.
func play(t *testing.T, tab *chromium.Tab, address string) (found int) {
	t.Helper()
	start(tab, address, "play")
	tab.Await("window.committed > window.found + 3 || window.exit")
	same(t, "the player's complaint", chromium.Eval[string](tab, "output"), "")
	return chromium.Eval[int](tab, "found")
}

func TestKilledBrowserOrReloadedTabLosesNothingAndOpensAgain(t *testing.T) {
	serve(t).onBothAddresses(t, func(t *testing.T, address string) {
		browser := chromium.Start(t, chromium.Options{})
		tab, committed := browser.NewTab(), 0
		for round := range 5 {
			if found := play(t, tab, address); found < committed {
				t.Fatalf("round %d: %d answers of %d are left", round, found, committed)
			}
			committed = chromium.Eval[int](tab, "committed")
			if round%2 == 0 {
				browser.Kill()
				browser = browser.Again()
				tab = browser.NewTab()
			}
		}
	})
}

func TestOfTwoTabsOnlyOnePlaysOn(t *testing.T) {
	serve(t).onBothAddresses(t, func(t *testing.T, address string) {
		browser := chromium.Start(t, chromium.Options{})
		first, second := browser.NewTab(), browser.NewTab()
		play(t, first, address)
		start(second, address, "play")
		var stopped, playing *chromium.Tab
		chromium.Await(t, "a tab to stop", func() bool {
			stopped, playing = playing, stopped
			if stopped == nil {
				stopped, playing = second, first
			}
			return chromium.Eval[bool](stopped, "Boolean(window.exit)")
		})
		same(t, "its complaint", chromium.Eval[string](stopped, "output"), profiles.ErrInUse.Error()+"\n")
		committed := chromium.Eval[int](playing, "window.committed ?? 0") + 1
		playing.Await(fmt.Sprint("window.committed > ", committed))

		playing.Close()
		if found := play(t, stopped, address); found < committed {
			t.Errorf("%d answers of %d are left", found, committed)
		}
	})
}

func onDesktop(tb testing.TB) *profiles.Store {
	s := must(profiles.Open(tb.TempDir()))
	tb.Cleanup(func() { succeed(tb, s.Close()) })
	return s
}

// classOnDesktop returns a store in which each child has answers of their own.
func classOnDesktop(tb testing.TB, answersEach int) *profiles.Store {
	s := onDesktop(tb)
	for i := range childrenInAClass {
		child := must(s.AddChild(profiles.Child{Name: fmt.Sprintf("Eglė %02d", i), Class: "1A"}))
		succeed(tb, answer(s, child, i*answersEach, (i+1)*answersEach))
	}
	return s
}

func TestBackupsPassBetweenDesktopAndBrowser(t *testing.T) {
	site, desktop := serve(t), classOnDesktop(t, answersTraded)
	site.add(t, "desktop.backup", backupOf(t, desktop))
	runInside(t, chromium.Start(t, chromium.Options{}).NewTab(), site.secure, "-test.run=Desktop")

	another := onDesktop(t)
	must(another.Restore(bytes.NewReader(must(os.ReadFile(filepath.Join(site.files, "browser.backup"))))))
	same(t, "children", must(another.Children()), must(desktop.Children()))
	for i, child := range must(another.Children()) {
		hasAnswers(t, another, child, answers(i*answersTraded, (i+1)*answersTraded+1))
	}
}

// BenchmarkInChromium reports the figures of bench_js_test.go.
func BenchmarkInChromium(b *testing.B) {
	site := serve(b)
	site.add(b, "desktop.backup", backupOf(b, classOnDesktop(b, answersInAYear)))
	for _, name := range []string{"Open", "Commit", "History", "Restore", "Erase"} {
		b.Run(name, func(b *testing.B) {
			tab, output := chromium.Start(b, chromium.Options{}).NewTab(), ""
			for b.Loop() {
				output = runInside(b, tab, site.secure, "-test.run=^$", "-test.bench="+name)
			}
			_, line, _ := strings.Cut(output, "Benchmark"+name)
			line, _, _ = strings.Cut(line, "\n")
			for figures := strings.Fields(line)[1:]; len(figures) > 1; figures = figures[2:] {
				b.ReportMetric(must(strconv.ParseFloat(figures[0], 64)), figures[1])
			}
		})
	}
}
