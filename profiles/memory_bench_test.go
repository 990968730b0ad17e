package profiles

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"
)

// peakMemory returns the most that the process held from the system while do ran, in MB.
// That is all its private memory: bbolt's map of the file is shared, and the system can drop it.
func peakMemory(do func()) float64 {
	debug.FreeOSMemory()
	stop, peak := make(chan struct{}), make(chan uint64)
	go func() {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for most := uint64(0); ; {
			metrics.Read(samples)
			most = max(most, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-stop:
				peak <- most
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	do()
	close(stop)
	return float64(<-peak) / 1e6
}

// BenchmarkSchool backs up and restores 300 children with a year of answers, and fails past 250 MB.
func BenchmarkSchool(b *testing.B) {
	const children, allowedMB = 300, 250
	school, path := newStore(b), filepath.Join(b.TempDir(), "school.backup")
	must(school.Import(classOf(children, "1A")))
	for i, child := range must(school.Children()) {
		succeed(b, school.Commit(factsOf(child.ID, answers(i*answersInAYear, (i+1)*answersInAYear))))
	}
	backUp := func(*testing.B) { must(0, WriteFile(path, school.Backup)) }
	backUp(b)
	restoreInto := func(b *testing.B, s *Store, answers int) {
		file := must(os.Open(path))
		defer func() { succeed(b, file.Close()) }()
		same(b, "new answers", must(s.Restore(file)).Answers, answers)
	}
	measure := func(name string, do func(*testing.B)) {
		b.Run(name, func(b *testing.B) {
			var peak float64
			for b.Loop() {
				peak = max(peak, peakMemory(func() { do(b) }))
			}
			if b.ReportMetric(peak, "private-MB"); peak > allowedMB {
				b.Errorf("took %.0f MB, want at most %d", peak, allowedMB)
			}
		})
	}
	measure("backup", backUp)
	measure("restore", func(b *testing.B) { restoreInto(b, newStore(b), children*answersInAYear) })
	measure("restore-again", func(b *testing.B) { restoreInto(b, school, 0) })
	measure("restore-and-undo", func(b *testing.B) { // every answer goes into the journal
		listed := newStore(b)
		must(listed.Import(classOf(children, "1A")))
		restoreInto(b, listed, children*answersInAYear)
		succeed(b, listed.UndoRestore())
	})
}
