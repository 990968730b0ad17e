package screens

import (
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
)

// breakDisk makes every commit fail, as on a full disk, until it is mended.
func (t *tablet) breakDisk() (mend func()) {
	t.must(t.store.Close())
	return func() {
		var err error
		t.store, err = profiles.Open(t.dir)
		t.must(err)
		t.app.host.Store = t.store
	}
}

func TestWhatTheDiskRefusedIsStoredAtTheNextChance(t *testing.T) {
	for name, chance := range map[string]func(*tablet){
		"another game": func(tab *tablet) { tab.tap("replay") },
		"going home":   func(tab *tablet) { tab.tap("back") },
		"idling":       func(tab *tablet) { tab.wait(idleLimit) },
		"quitting":     func(tab *tablet) { tab.app.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTablet(t)
			ana := tab.enrol(sample(1)...)[0]
			tab.tap("child/0", "play")
			tab.shorten(1)
			tab.tap("start")
			mend := tab.breakDisk()
			tab.playTo(newSimulated(1), flow.Finished)
			tab.mustRead("Saving has stopped")
			answers := len(tab.app.past().Answers)

			mend()
			chance(tab)
			if tab.rest(); tab.reads("Saving has stopped") || tab.has("resume/0") {
				t.Error("the sign, or the finished game, is still there")
			}
			if past := tab.history(ana); answers == 0 || len(past.Answers) != answers || len(past.Results) != 1 {
				t.Errorf("of %d answers, the history is %+v", answers, past)
			}
		})
	}
}

func TestWhileSavingFailsAGameCanStillBeLeftAndResumed(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	tab.tap("child/0", "play", "start")
	tab.breakDisk()
	tab.playTo(newSimulated(1), flow.AtSheet)
	answers := len(tab.app.past().Answers)
	tab.tap("back", "back", "child/0", "resume/0")
	if tab.mustRead("Saving has stopped"); !tab.at(flow.AtSheet) || len(tab.app.past().Answers) != answers {
		t.Errorf("it went on at %+v", tab.table().Frame())
	}
}

func TestLeavingJustAsAGameEndsCountsItOnce(t *testing.T) {
	tab, child := newTablet(t), newSimulated(1)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "play")
	tab.shorten(1)
	tab.tap("start")
	tab.playUntil(child, func() bool { return tab.at(flow.Adding) && tab.table().Sums().Stage == adding.Comparing })
	tab.wait(time.Second)
	tab.touch(child.next(tab))
	tab.work()
	tab.touch("back")
	for range 40 { // the disk is slow
		tab.wait(tab.step)
	}
	tab.tap("resume/0", "onward")
	if results := tab.history(ana).Results; len(results) != 1 {
		t.Errorf("the results are %+v", results)
	}
}
