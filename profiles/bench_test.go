package profiles

import (
	"bytes"
	"fmt"
	"os"
	"testing"
	"time"
)

const answersInAYear = 365 * 20

// classAfter returns a store in which each of 30 children has some answers.
func classAfter(b *testing.B, answersEach int) (*Store, []Child) {
	s := newStore(b)
	must(s.Import(classOf(30, "1A")))
	children := must(s.Children())
	for i, child := range children {
		succeed(b, s.Commit(factsOf(child.ID, answers(i*answersEach, (i+1)*answersEach))))
	}
	return s, children
}

// BenchmarkStartUp does all that the first frame needs of the store.
func BenchmarkStartUp(b *testing.B) {
	for _, years := range []int{0, 1, 5} {
		b.Run(fmt.Sprint(years, "-years"), func(b *testing.B) {
			closed, _ := classAfter(b, years*answersInAYear)
			succeed(b, closed.Close())
			b.ReportAllocs()
			for b.Loop() {
				s := must(Open(dirOf(closed)))
				must(s.Settings())
				must(s.Children())
				s.Damage()
				succeed(b, s.Close())
			}
			b.ReportMetric(float64(must(os.Stat(databaseOf(closed))).Size())/1e6, "MB")
		})
	}
}

// BenchmarkStore works on a class with a year of answers.
func BenchmarkStore(b *testing.B) {
	s, children := classAfter(b, answersInAYear)
	n := len(children) * answersInAYear
	backup := backupOf(b, s)
	measure := func(name string, do func(*testing.B)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				n++
				do(b)
			}
		})
	}
	measure("commit", func(b *testing.B) { succeed(b, s.Commit(factsOf(children[0].ID, answers(n, n+1)))) })
	measure("history", func(*testing.B) { must(s.History(children[1].ID)) })
	measure("snapshot", func(b *testing.B) {
		succeed(b, s.Commit(Change{}))
		succeed(b, s.Maintain(monday.Add(time.Duration(n)*time.Hour)))
	})
	measure("backup", func(b *testing.B) { b.ReportMetric(float64(len(backupOf(b, s)))/1e6, "MB") })
	measure("restore", func(b *testing.B) {
		empty := newStore(b)
		must(empty.Restore(bytes.NewReader(backup)))
		succeed(b, empty.Close())
		succeed(b, os.RemoveAll(dirOf(empty)))
	})
}
