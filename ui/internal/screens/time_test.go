package screens

import (
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// ponder waits in small steps, as a host's timer would.
func (t *tablet) ponder(d time.Duration) {
	for range d / (100 * time.Millisecond) {
		t.wait(100 * time.Millisecond)
	}
}

func TestTheTimeOfAnAnswerIsWhatAStopwatchShows(t *testing.T) {
	ways := map[string]func(*tablet){
		"practice": func(tab *tablet) { tab.tap("practise") },
		"scoring": func(tab *tablet) {
			tab.tap("play", "start")
			tab.playUntil(newSimulated(1), func() bool { return tab.at(flow.Adding) && tab.table().Sums().Stage == adding.Asking })
		},
	}
	for name, toASum := range ways {
		for _, pace := range []profiles.Pace{profiles.PaceSlow, profiles.PaceNormal, profiles.PaceFast} {
			tab := newTablet(t)
			ana := tab.enrol(sample(1)...)[0]
			tab.set(func(s *profiles.Settings) { s.Pace = pace })
			tab.tap("child/0")
			var asked time.Time
			tab.watch = func(*scene.Scene) {
				practising := tab.table() == nil && tab.has("key/1")
				if asked.IsZero() && (practising || tab.at(flow.Adding) && tab.table().Sums().Stage == adding.Asking) {
					asked = tab.now
				}
			}
			toASum(tab)
			tab.ponder(40 * time.Second)
			tab.touch("again")
			tab.ponder(2 * time.Second)
			var reading time.Duration
			if tab.has("book") {
				reading = 30 * time.Second
				tab.touch("book")
				tab.ponder(reading)
				tab.touch("back")
			}
			tab.tap("key/1")
			tab.wait(time.Second)
			want := tab.now.Sub(asked) - reading
			tab.touch("key/enter")
			if tab.rest(); tab.history(ana).Answers[0].Took != want {
				t.Errorf("%s at pace %v: %v is stored for %v", name, pace, tab.history(ana).Answers[0].Took, want)
			}
		}
	}
}

func TestComingBackToTheTableReplaysNoSound(t *testing.T) {
	tab, child := newTablet(t), newSimulated(1)
	tab.tap("guest", "play", "start")
	for _, stage := range []flow.Stage{flow.AtTable, flow.Adding, flow.AtSheet} {
		tab.playTo(child, stage)
		played := len(tab.ears.played)
		if tab.tap("book", "back"); len(tab.ears.played) > played {
			t.Errorf("at stage %d, closing the book played %v", stage, tab.ears.played[played:])
		}
	}
	if last := tab.ears.played[len(tab.ears.played)-1]; last != cue.Right {
		t.Errorf("the sheet played %v again after the adding", last)
	}
}
