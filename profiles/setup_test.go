package profiles

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/profiles/internal/kv/memory"
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

var monday = time.Date(2026, 3, 2, 9, 0, 0, 0, time.FixedZone("", 2*60*60))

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
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

var folders = map[*Store]string{}

func openIn(tb testing.TB, dir string) *Store {
	tb.Helper()
	s, err := Open(dir)
	succeed(tb, err)
	folders[s] = dir
	tb.Cleanup(func() { succeed(tb, s.Close()) })
	return s
}

func newStore(tb testing.TB) *Store { return openIn(tb, tb.TempDir()) }

// dirOf returns the folder in which openIn opened a store.
func dirOf(s *Store) string { return folders[s] }

func databaseOf(s *Store) string { return filepath.Join(dirOf(s), folder.DatabaseFile) }

func reopen(tb testing.TB, s *Store) *Store {
	succeed(tb, s.Close())
	return openIn(tb, dirOf(s))
}

// numberedID looks random, as real IDs do, yet follows from n.
func numberedID(n int) tutor.ID {
	var id tutor.ID
	source := rand.NewPCG(uint64(n), 1)
	for i := range id {
		id[i] = byte(source.Uint64())
	}
	return id
}

// stamp is the nth fact's: a minute after the one before, twenty to a sitting.
func stamp(n int) tutor.Stamp {
	return tutor.Stamp{ID: numberedID(n), At: monday.Add(time.Duration(n) * time.Minute), Sitting: numberedID(-1 - n/20)}
}

// answers returns the answers numbered from first up to, but without, end.
func answers(first, end int) tutor.History {
	var h tutor.History
	for n := first; n < end; n++ {
		h.Answers = append(h.Answers, tutor.Answer{
			Stamp: stamp(n), Source: tutor.InPractice, Addends: []int{n % 10, n % 7}, Typed: n % 16,
			Help: tutor.Rung(n % 4), Took: time.Duration(n%50) * 100 * time.Millisecond,
		})
	}
	return h
}

func everyKind() tutor.History {
	return tutor.History{
		Answers: []tutor.Answer{
			{Stamp: stamp(1), Source: tutor.InGame, Addends: []int{4, 2, 0, 5}, Typed: 11, Took: 1234567891},
			{Stamp: stamp(2), Source: tutor.InLesson, Addends: []int{48, 37}, Typed: 75, Help: 3, Took: time.Second},
		},
		Recalls: []tutor.Recall{{Stamp: stamp(3), Card: rules.DrawTwice, Said: rules.Number(9), Help: 2}},
		Results: []tutor.Result{{Stamp: stamp(4), Players: 6, Rounds: 6, Total: 71, Won: true, Played: time.Hour}},
		Lessons: []tutor.LessonEnd{{Stamp: stamp(5), Lesson: "peek", Skipped: true, Played: time.Minute}},
		Runs:    []tutor.Run{{Stamp: stamp(6), Sums: 10, Played: 2 * time.Minute}},
	}
}

func add(s *Store, name string) Child { return must(s.AddChild(Child{Name: name, Class: "1A"})) }

func factsOf(id ChildID, h tutor.History) Change {
	return Change{Facts: map[ChildID]tutor.History{id: h}}
}

func backupOf(tb testing.TB, s *Store) []byte {
	tb.Helper()
	var backup bytes.Buffer
	succeed(tb, s.Backup(&backup))
	return backup.Bytes()
}

func restore(s *Store, backup []byte) Restored { return must(s.Restore(bytes.NewReader(backup))) }

func childNamed(tb testing.TB, s *Store, name string) Child {
	tb.Helper()
	for _, child := range must(s.Children()) {
		if child.Name == name {
			return child
		}
	}
	tb.Fatalf("nobody is named %q", name)
	return Child{}
}

// seedRapid makes a property test repeatable and quick, unless the command line asks for more.
func seedRapid(t *testing.T, checks int) {
	for name, value := range map[string]int{"rapid.seed": 1, "rapid.checks": checks} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			succeed(t, f.Value.Set(strconv.Itoa(value)))
			t.Cleanup(func() { succeed(t, f.Value.Set(f.DefValue)) })
		}
	}
}

func fails(tb testing.TB, what string, err, want error) {
	tb.Helper()
	if !errors.Is(err, want) {
		tb.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func inMemory() *Store {
	db := &memory.Database{}
	must(0, db.Update(content{}.Create))
	return &Store{db: db}
}

// snapshotsOf returns the paths of a store's snapshots, newest first.
func snapshotsOf(s *Store) (paths []string) {
	dir := filepath.Join(dirOf(s), folder.SnapshotFolder)
	for _, name := range namesIn(dir) {
		if strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return numberOf(b) - numberOf(a) })
	return paths
}

func numberOf(snapshot string) int {
	number, _, _ := strings.Cut(filepath.Base(snapshot), "-")
	return must(strconv.Atoi(number))
}

func arrangementsOf(s *Store) []byte {
	packed := must(os.ReadFile(filepath.Join(dirOf(s), folder.SnapshotFolder, folder.ArrangementsFile)))
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
}

// withDatabase returns a new data folder that holds a copy of a database.
func withDatabase(tb testing.TB, path string) string {
	dir := tb.TempDir()
	succeed(tb, os.WriteFile(filepath.Join(dir, folder.DatabaseFile), must(os.ReadFile(path)), 0o600))
	return dir
}

func versionOf(s *Store) int {
	return must(view(s, func(t tables) (int, error) { return get(t.device, versionKey, 0) }))
}
