//go:build !js

package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"beaver-gang/packaging/chromium"
	"beaver-gang/tutor"
)

func TestALessonAndARoundAreThereAfterAnOfflineRestart(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSiteUnder(t, "/games/beavers"))
	tab.audit()
	tab.tap("new-child")
	tab.poke("name")
	tab.await("the keyboard", func(v view) bool { name, _ := v.find("name"); return name.Focused })
	tab.tab.Type("Zoë")
	tab.read("Zoë")
	tab.tap("done")
	tab.learn()
	tab.shoot("lesson")
	tab.tap("back", "back")
	tab.turnUpright()
	sums := tab.playRound()
	tab.shoot("end")
	tab.awaitOfflineCopy()
	tab.browser.Quit()
	tab.site.stop()

	tab = tab.reopen()
	tab.tab.GoOffline()
	tab.Open(tab.site.link)
	tab.audit()
	tab.findLessonFinished()
	tab.tap("back")
	tab.buildDucks()
	tab.tap("back", "back")
	tab.enterCorner()
	tab.tap("back", "tab/files")
	desktop := onDesktop(t, tab.save("backup"))
	children, err := desktop.Children()
	if must(t, err); len(children) != 1 || children[0].Name != "Zoë" {
		t.Fatalf("the children are %+v", children)
	}
	past, err := desktop.History(children[0].ID)
	if must(t, err); len(past.Lessons) != 1 || len(past.Results) != 1 || len(past.Answers) != sums || sums == 0 {
		t.Errorf("after a lesson and a round with %d sums, the child has %+v", sums, past)
	}
	if last := past.Choices[len(past.Choices)-1]; last.Act != tutor.Put || last.Prize != "dam-ducks" || last.Spot != 8 {
		t.Errorf("the child's choices are %+v", past.Choices)
	}
}

// buildDucks goes from home to the dam, spends three logs, and drags the ducks onto the water.
func (t *tablet) buildDucks() {
	t.tb.Helper()
	const ducks = "thing/dam-ducks"
	t.tap("dam", "shop", ducks, "buy")
	if t.see("key/enter").reads("Count out") {
		t.tap("key/3", "key/enter")
	}
	t.playUntil(func(v view) bool { return v.has("spot/8") })
	held, _ := t.see(ducks).find(ducks)
	t.finger(input.DispatchTouchEventTypeTouchStart, held)
	t.carry(held, "spot/8")
	t.read("What a good place!")
	t.shoot("river")
}

// turnUpright waits until the targets have moved to their new places.
func (t *tablet) turnUpright() {
	t.tb.Helper()
	const width, height = 768, 1024
	t.tab.Resize(width, height)
	t.await("an upright screen", func(v view) bool {
		_, outside := v.first(func(t target) bool { return t.X > width })
		return !v.Busy && !outside
	})
}

func TestARoundIsPlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.activate = tab.tabToAndEnter
	tab.tap("guest")
	if sums := tab.playRound(); sums == 0 {
		t.Error("the round ended with no adding")
	}
}

func (t *tablet) tabToAndEnter(wanted target) {
	t.tb.Helper()
	for range len(t.last.Targets) + len(t.last.Texts) + 2 { // once round the page, and past its end
		if now, _ := t.see(wanted.ID).find(wanted.ID); now.Focused {
			t.tab.Press(kb.Enter)
			return
		}
		t.tab.Press(kb.Tab)
	}
	t.tb.Fatalf("Tab never comes to %s", wanted.ID)
}

func TestAKilledBrowserOnPlainHTTPLosesNothingThatWasShown(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newClassroomSite(t))
	if chromium.Eval[bool](tab.tab, "isSecureContext") {
		t.Fatal("the address is a secure one")
	}
	tab.join()
	tab.learn()
	tab.tap("back", "back", "play", "start")
	tab.playUntil(func(v view) bool { return v.has("pile") })
	tab.tap("pile") // a discard that is only lifted is no move yet, and so is not stored
	held, _ := tab.see("held").find("held")
	tab.browser.Kill()

	tab = tab.reopen()
	tab.Open(tab.site.link)
	tab.findLessonFinished()
	tab.tap("back", "resume/0")
	tab.playUntil(func(v view) bool { return v.has("held") || v.has("pile") })
	if again, _ := tab.last.find("held"); again.Label != held.Label {
		t.Errorf("the game stopped at %q, and goes on at %q", held.Label, again.Label)
	}
}
