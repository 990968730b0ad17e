package idb_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// A class's year is 219,000 answers.
const (
	childrenInAClass = 30
	answersInAYear   = 365 * 20
)

// answersTraded is how many each child has in the backup that the desktop sends.
const answersTraded = 200

// What the tests inside the browser may ask of those outside.
const (
	clearData = "clear"
	leaveRoom = "room" // bytes of quota beyond what is used; below zero, as much as usual
)

// must unwraps a call that the test needs to succeed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s: got %.500s, want %.500s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

// numberedID looks random, as real IDs do, yet follows from n.
func numberedID(n int) (id tutor.ID) {
	source := rand.NewPCG(uint64(n), 1)
	for i := range id {
		id[i] = byte(source.Uint64())
	}
	return id
}

// answers returns the answers numbered from first up to, but without, end.
func answers(first, end int) (list []tutor.Answer) {
	monday := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	for n := first; n < end; n++ {
		list = append(list, tutor.Answer{
			Stamp:  tutor.Stamp{ID: numberedID(n), At: monday.Add(time.Duration(n) * time.Minute), Sitting: numberedID(-1 - n/20)},
			Source: tutor.InPractice, Addends: []int{n % 10, n % 7}, Typed: n % 16, Took: time.Duration(n%50) * time.Second,
		})
	}
	return list
}

func answer(s *profiles.Store, child profiles.Child, first, end int) error {
	return s.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: {Answers: answers(first, end)}}})
}

func hasAnswers(tb testing.TB, s *profiles.Store, child profiles.Child, want []tutor.Answer) {
	tb.Helper()
	history, err := s.History(child.ID)
	succeed(tb, err)
	for i := range history.Answers {
		history.Answers[i].At = history.Answers[i].At.UTC()
	}
	same(tb, "the number of answers", len(history.Answers), len(want))
	same(tb, "the answers", history.Answers, want)
}

func backupOf(tb testing.TB, s *profiles.Store) []byte {
	tb.Helper()
	var backup bytes.Buffer
	succeed(tb, s.Backup(&backup))
	return backup.Bytes()
}
