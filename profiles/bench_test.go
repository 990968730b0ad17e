package profiles

import (
	"bytes"
	"fmt"
	"os"
	"testing"
	"time"
)

const answersInAYear = 3600

func BenchmarkYear(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size, "_children"), func(b *testing.B) { benchmarkYear(b, size) })
	}
}

func benchmarkYear(b *testing.B, size int) {
	s := newStore(b)
	must(s.Import(classOf(size, "1A")))
	children := must(s.Children())
	for i, child := range children {
		succeed(b, s.Commit(factsOf(child.ID, answers(i*answersInAYear, (i+1)*answersInAYear))))
	}
	n := size * answersInAYear
	backup := backupOf(b, s)
	measure := func(name string, do func(*testing.B)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				do(b)
			}
		})
	}
	measure("History", func(*testing.B) { must(s.History(children[0].ID)) })
	measure("Children", func(*testing.B) { must(s.Children()) })
	measure("Commit", func(b *testing.B) {
		n++
		succeed(b, s.Commit(factsOf(children[1].ID, answers(n, n+1))))
	})
	measure("Maintain", func(b *testing.B) {
		n++
		succeed(b, s.Commit(Change{}))
		succeed(b, s.Maintain(monday.Add(time.Duration(n%1000)*time.Hour)))
	})
	measure("Backup", func(b *testing.B) { b.ReportMetric(float64(len(backupOf(b, s)))/1e6, "MB") })
	measure("Restore", func(b *testing.B) {
		empty := newStore(b)
		must(empty.Restore(bytes.NewReader(backup)))
		succeed(b, empty.Close())
		succeed(b, os.RemoveAll(empty.dir))
	})
	succeed(b, s.Close())
	measure("Open", func(b *testing.B) {
		succeed(b, must(Open(s.dir)).Close())
		b.ReportMetric(float64(must(os.Stat(s.path(databaseFile))).Size())/1e6, "MB")
	})
}
