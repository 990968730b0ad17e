package idb_test

import (
	"bytes"
	"syscall/js"
	"testing"
	"time"

	"beaver-gang/profiles"
)

// withAYear returns a store that holds the desktop's class, with nothing cached.
func withAYear(b *testing.B) (*profiles.Store, []profiles.Child) {
	s := open(b)
	must(s.Restore(bytes.NewReader(download("desktop.backup"))))
	s = reopen(b, s)
	return s, must(s.Children())
}

// measure also reports the longest time for which the page stood still.
func measure(b *testing.B, do func(n int)) {
	longestFreeze := js.Global().Call("watchFreezes")
	for n := 0; b.Loop(); n++ {
		do(n)
	}
	b.ReportMetric(longestFreeze.Invoke().Float(), "freeze-ms")
}

// BenchmarkOpen does all that the first frame needs of the store.
func BenchmarkOpen(b *testing.B) {
	s, _ := withAYear(b)
	measure(b, func(int) {
		s = reopen(b, s)
		must(s.Settings())
		must(s.Children())
		s.Damage()
	})
	b.ReportMetric(page("async () => (await navigator.storage.estimate()).usage").Float()/1e6, "MB")
}

func BenchmarkCommit(b *testing.B) {
	const first = childrenInAClass * answersInAYear
	s, children := withAYear(b)
	succeed(b, answer(s, children[0], first, first+1))
	measure(b, func(n int) { succeed(b, answer(s, children[0], first+n+1, first+n+2)) })
}

// BenchmarkHistory goes round the class, so no child is cached.
func BenchmarkHistory(b *testing.B) {
	s, children := withAYear(b)
	measure(b, func(n int) { must(s.History(children[n%len(children)].ID)) })
}

func BenchmarkRestore(b *testing.B) {
	backup := download("desktop.backup")
	measure(b, func(int) {
		s := open(b)
		must(s.Restore(bytes.NewReader(backup)))
		succeed(b, s.Close())
		page("name => result(indexedDB.deleteDatabase(name))", b.Name())
	})
}

func BenchmarkErase(b *testing.B) {
	s, _ := withAYear(b)
	measure(b, func(int) {
		succeed(b, s.DeleteChild(must(s.AddChild(profiles.Child{Name: "Ada"})).ID))
		succeed(b, s.Maintain(time.Now()))
	})
}
