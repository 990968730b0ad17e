package ui

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"beaver-gang/ui/cli"
	"beaver-gang/ui/internal/scene"
)

// classroom is a data folder with 30 simulated children and so many days of their answers.
func classroom(tb testing.TB, days int) string {
	tb.Helper()
	data := tb.TempDir()
	if status := cli.Run([]string{"demo", "--data", data, "--days", strconv.Itoa(days)}, "", io.Discard, io.Discard, nil); status != 0 {
		tb.Fatalf("demo ended with %d", status)
	}
	return data
}

// timings is the work on the screen's goroutine for each event, up to the canvas objects being ready.
type timings [aJobDone + 1][]time.Duration

func timed(b *testing.B, t *twin) *timings {
	b.Helper()
	test.NewTempApp(b).Settings().SetTheme(pondTheme{})
	times, p := &timings{}, newPainter()
	p.paint(t.shown, 1)
	t.handle = func(kind event, do func()) {
		start := time.Now()
		do()
		p.paint(t.draw(), 1)
		times[kind] = append(times[kind], time.Since(start))
	}
	return times
}

func percentile(b *testing.B, name string, times []time.Duration, nth int) {
	slices.Sort(times)
	b.ReportMetric(times[(len(times)-1)*nth/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, nth))
}

var sixSeats = []scene.TargetID{
	"child/0", "play", "seat/new", "child/0", "seat/new", "beaver/hard", "seat/new", "child/0", "seat/new", "beaver/medium", "start",
}

func BenchmarkSixSeatGame(b *testing.B) {
	t := openTwin(b, classroom(b, 365))
	t.tap(sixSeats...)
	t.frame = time.Second / 60
	times := timed(b, t)
	for b.Loop() {
		t.playOut()
		t.tap("replay")
	}
	percentile(b, "tap", slices.Concat(times[aTap], times[aJobDone]), 99)
	percentile(b, "frame", times[aFrame], 50)
	percentile(b, "frame", times[aFrame], 99)
}

// BenchmarkChangeOfScreen runs from the tap, through any reading of the disk, to the new screen.
// Only a fresh process decodes the pictures, so run it alone.
func BenchmarkChangeOfScreen(b *testing.B) {
	t := openTwin(b, classroom(b, 365))
	t.tap(slices.Concat(sixSeats, []scene.TargetID{"back", "back"})...) // the table is remembered from here on
	timed(b, t)
	tour := slices.Concat(
		[]scene.TargetID{"guest", "back", "child/1", "dam", "back", "practise", "back", "learn", "lesson/peek", "book", "back", "back", "back", "back"},
		[]scene.TargetID{"child/0", "play", "seat/2", "back", "start", "back", "back"})
	var changes []time.Duration
	for b.Loop() {
		for _, id := range tour {
			before, start := t.rest(), time.Now()
			for t.tap(id); len(t.jobs) > 0 && len(t.shown.Targets) == len(before.Targets); {
				t.work()
			}
			changes = append(changes, time.Since(start))
		}
	}
	percentile(b, "change", changes, 50)
	percentile(b, "change", changes, 100)
}

func BenchmarkStartUp(b *testing.B) {
	for _, days := range []int{1, 365} {
		b.Run(fmt.Sprint(days, " days"), func(b *testing.B) {
			data := classroom(b, days)
			for b.Loop() {
				_ = openTwin(b, data).store.Close()
			}
		})
	}
}

func BenchmarkMemoryOver200Games(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	t := openTwin(b, classroom(b, 1))
	times := timed(b, t)
	for b.Loop() {
		for game := 1; game <= 200; game++ {
			t.tap("child/0", "play", "start")
			t.playOut()
			t.tap("back", "back")
			if *times = (timings{}); game == 50 || game == 200 {
				b.ReportMetric(heap(), fmt.Sprintf("MB-after-%d", game))
			}
		}
	}
}
