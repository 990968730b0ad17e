package screens

import (
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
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
		"no tap at all": func(tab *tablet) {
			for range 3 { // the app asks for each of these ticks
				wait, _ := tab.app.Wake()
				tab.wait(min(max(wait, callFor), retryEvery))
			}
		},
		"quitting": func(tab *tablet) { tab.app.Close() },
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
			answers := len(tab.app.sitting.past().Answers)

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
	answers := len(tab.app.sitting.past().Answers)
	tab.tap("back", "back", "child/0", "resume/0")
	if tab.mustRead("Saving has stopped"); !tab.at(flow.AtSheet) || len(tab.app.sitting.past().Answers) != answers {
		t.Errorf("it went on at %+v", tab.table().Frame())
	}
}

func TestAFactThatCanNeverBeStoredCostsNoOther(t *testing.T) {
	tab := newTablet(t)
	children := tab.enrol(sample(2)...)
	tab.tap("child/0")
	answer := func(addends ...int) tutor.Answer {
		return tutor.Answer{Stamp: tab.app.sitting.stamp(), Source: tutor.InPractice, Addends: addends, Typed: 5}
	}
	facts := map[profiles.ChildID]tutor.History{children[0].ID: {Answers: []tutor.Answer{answer(2, 3), answer(-1, 6), answer(4, 1)}}}
	tab.app.sitting.commit(profiles.Change{Facts: facts}, func() {})
	tab.rest()
	tab.mustRead("Saving has stopped")
	for i, child := range children {
		tab.tap("back")
		tab.tapChild(child.Name)
		tab.tap("practise")
		tab.app.screen.(*practice).Pose(tutor.Sum{A: 2, B: 2}.Question(), 0)
		tab.draw()
		tab.tap("key/1", "key/enter", "back")
		if got, want := len(tab.history(child).Answers), []int{3, 1}[i]; got != want || tab.reads("Saving has stopped") {
			t.Errorf("child %d has %d answers, not %d, or the sign is still up", i, got, want)
		}
	}
}

func TestAWaitingChangeAsksForATickEvenAtWhoIsPlaying(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	tab.tap("child/0", "practise")
	tab.breakDisk()
	tab.tap("key/1", "key/enter", "back", "back")
	tab.wait(time.Second)
	if wait, needed := tab.app.Wake(); !needed || wait > retryEvery {
		t.Errorf("the next tick is in %v, needed %t", wait, needed)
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
