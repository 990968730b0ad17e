package report

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// now is just after midnight, three hours east, so that local days differ from UTC's.
var now = time.Date(2026, time.September, 30, 0, 30, 0, 0, time.FixedZone("", 3*60*60))

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// played makes 20 answers a day, most of them right, with a recall and a game.
func played(seed uint64, days int) tutor.History {
	random := rand.New(rand.NewPCG(seed, 1))
	var h tutor.History
	for ago := days - 1; ago >= 0; ago-- {
		sitting := tutor.NewID()
		stamp := func() tutor.Stamp {
			return tutor.Stamp{ID: tutor.NewID(), At: now.AddDate(0, 0, -ago).Add(-time.Minute), Sitting: sitting}
		}
		for range 20 {
			a, b := random.IntN(10), random.IntN(10)
			h.Answers = append(h.Answers, tutor.Answer{
				Stamp: stamp(), Source: tutor.InPractice, Addends: []int{a, b}, Typed: a + b - random.IntN(a+b+1)/9,
				Help: tutor.Rung(random.IntN(5) / 3), Took: 4260 * time.Millisecond,
			})
		}
		h.Recalls = append(h.Recalls, tutor.Recall{Stamp: stamp(), Card: rules.Number(3), Said: rules.Number(3 + random.IntN(2))})
		h.Results = append(h.Results, tutor.Result{Stamp: stamp(), Players: 2, Rounds: 2, Played: 5 * time.Minute})
	}
	return h
}

// school stores children who have each played for some days, and returns their export.
func school(t testing.TB, days int, children ...profiles.Child) Export {
	t.Helper()
	store, err := profiles.Open(t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	e := Export{Store: store, Words: locales.For(locales.English), Now: now}
	for i, child := range children {
		child, err := store.AddChild(child)
		must(t, err)
		must(t, store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: played(uint64(i), days)}}))
		e.Children = append(e.Children, child)
	}
	return e
}

func inClass(class string, names ...string) []profiles.Child {
	children := make([]profiles.Child, len(names))
	for i, name := range names {
		children[i] = profiles.Child{Name: name, Class: class, Face: profiles.Face(i % 3)}
	}
	return children
}

func written(t testing.TB, e Export, format Format) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, e.Write(&file, format))
	return file.Bytes()
}
