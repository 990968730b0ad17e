package screens

import (
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// paceRounds is how many deals each median is taken over.
const paceRounds = 21

// pat is a real finger's quick tap, once all is at rest.
func (t *tablet) pat(id scene.TargetID) {
	t.tb.Helper()
	t.rest()
	t.wait(time.Second / 2)
	at := t.centre(id)
	t.finger(0, scene.PointerDown, at)
	t.wait(100 * time.Millisecond)
	t.finger(0, scene.PointerUp, at)
	t.rest()
}

// family seats Ana, Ben and Mum from "who is playing", and stays at the set-up.
func (t *tablet) family() []profiles.Child {
	t.tb.Helper()
	children := t.enrol(sample(2)...)
	t.setUp(children, 0)
	t.tap("seat/new", "grown-up")
	t.press([]scene.Key("Mum")...)
	t.tap("done")
	return children
}

// revealTime runs from when the last move of a two-seat round is made, before it is shown, until the first question is on screen.
func revealTime(tb testing.TB, seed uint64) time.Duration {
	tab := newTablet(tb)
	tab.seed = seed * 100
	tab.setUp(tab.enrol(sample(1)...), 1)
	tab.tap("start")
	var moved, asked time.Time
	tab.watch = func(*scene.Scene) {
		if moved.IsZero() && len(tab.table().Frame().Sheet.Rounds) > 0 {
			moved, tab.step = tab.now, time.Second/60
		}
		if asked.IsZero() && tab.at(flow.Adding) {
			asked = tab.now
		}
	}
	tab.playTo(newSimulated(seed), flow.Adding)
	return asked.Sub(moved)
}

// familyTaps counts from home up to and with the first move, and from the first question to the score sheet's being left.
func familyTaps(tb testing.TB, seed uint64) (start, score int) {
	tab := newTablet(tb)
	tab.family()
	tab.tap("start", "back")
	tab.restart()
	tab.seed = seed * 100
	tab.tapChild("Ana")
	tab.pat("play")
	tab.pat("start")
	if players := tab.table().Players(); len(players) != 3 || !players[2].GrownUp {
		tb.Fatalf("the table came back as %+v", players)
	}
	for start = 2; !tab.table().Frame().Board.Held.There; start++ {
		choices := tab.table().Frame().Choices
		if slices.Contains(choices, flow.Tap{On: flow.DrawPile}) {
			tab.pat("pile")
		} else {
			tab.pat(targetOf(choices[0]))
		}
	}
	tab.playTo(newSimulated(seed), flow.Adding)
	for ; tab.at(flow.Adding); score++ {
		f := tab.table().Sums()
		if f.Seat == 3 && f.Stage != adding.Over {
			tb.Fatal("the grown-up is asked to add")
		}
		tab.pat(sums.TargetOf(f.Pointer))
	}
	return start, score + 1
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func pace(tb testing.TB, rounds uint64) (reveal, start, score float64) {
	var reveals, starts, scores []float64
	for seed := range rounds {
		toStart, toScore := familyTaps(tb, seed)
		starts, scores = append(starts, float64(toStart)), append(scores, float64(toScore))
		reveals = append(reveals, revealTime(tb, seed).Seconds())
	}
	tb.Logf("at most: %.1f s, %v taps and %v taps", slices.Max(reveals), slices.Max(starts), slices.Max(scores))
	return median(reveals), median(starts), median(scores)
}

// BenchmarkPace plays by taps on the app's own clock, at the normal pace and with the voice on.
func BenchmarkPace(b *testing.B) {
	for b.Loop() {
		reveal, start, score := pace(b, paceRounds)
		b.ReportMetric(reveal, "reveal-seconds")
		b.ReportMetric(start, "family-start-taps")
		b.ReportMetric(score, "family-score-taps")
	}
}

func TestNobodyWaitsOrTapsLongToStartAndToScore(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many rounds")
	}
	t.Parallel()
	if reveal, start, score := pace(t, paceRounds); reveal > 5 || start > 9 || score > 26 {
		t.Errorf("the reveal takes %.1f s, a family's start %v taps and its scoring %v", reveal, start, score)
	}
}
