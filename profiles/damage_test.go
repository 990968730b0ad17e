//go:build !js

package profiles

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/tutor"
)

const page = 4096

// playedIn returns a closed folder in which Ana has 300 answers in the snapshot, and 20 since.
func playedIn(t *testing.T) (dir string, ana Child) {
	s := newStore(t)
	ana = add(s, "Ana")
	succeed(t, s.Commit(factsOf(ana.ID, answers(0, 300))))
	succeed(t, s.Maintain(monday))
	succeed(t, s.Commit(factsOf(ana.ID, answers(300, 320))))
	succeed(t, s.Close())
	return dirOf(s), ana
}

// alter changes a file in place, as a failing disk would.
func alter(t *testing.T, path string, change func([]byte) []byte) {
	content := change(must(os.ReadFile(path)))
	file := must(os.OpenFile(path, os.O_WRONLY, 0))
	must(file.Write(content))
	succeed(t, errors.Join(file.Truncate(int64(len(content))), file.Close()))
}

func overwrite(from, to int) func([]byte) []byte {
	return func(b []byte) []byte {
		for i := from; i < min(to, len(b)); i++ {
			b[i] = 0xA5
		}
		return b
	}
}

func harms(t *testing.T) map[string]func([]byte) []byte {
	foreign := filepath.Join(t.TempDir(), "foreign.db")
	succeed(t, must(bolt.Open(foreign, 0o600, nil)).Close())
	id := numberedID(7)
	return map[string]func([]byte) []byte{
		"emptied":           func([]byte) []byte { return nil },
		"cut to a header":   func(b []byte) []byte { return b[:page] },
		"cut":               func(b []byte) []byte { return b[:5*page] },
		"text":              func([]byte) []byte { return bytes.Repeat([]byte("Ana,1A\n"), 9000) },
		"another database":  func([]byte) []byte { return must(os.ReadFile(foreign)) },
		"first header":      overwrite(0, page),
		"second header":     overwrite(page, 2*page),
		"all but headers":   overwrite(2*page, 1<<30),
		"one answer's byte": func(b []byte) []byte { return bytes.ReplaceAll(b, id[:], append(id[:15:15], ^id[15])) },
	}
}

func wentBackToTheSnapshot(t *testing.T, s *Store, ana Child) Damage {
	t.Helper()
	same(t, "history", must(s.History(ana.ID)), answers(0, 300))
	damage, told := s.Damage()
	if !told || !damage.From.Equal(monday) || damage.To.IsZero() || damage.NoSnapshot {
		t.Errorf("notice %+v, %v", damage, told)
	}
	succeed(t, s.Commit(factsOf(ana.ID, answers(320, 321))))
	return damage
}

func TestDamagedDatabaseIsSetAsideForTheSnapshot(t *testing.T) {
	played, ana := playedIn(t)
	for name, harm := range harms(t) {
		t.Run(name, func(t *testing.T) {
			dir := copyOf(t, played)
			path := filepath.Join(dir, folder.DatabaseFile)
			alter(t, path, harm)
			damaged := must(os.ReadFile(path))
			damage := wentBackToTheSnapshot(t, openIn(t, dir), ana)
			same(t, "set aside as it was", bytes.Equal(must(os.ReadFile(damage.SetAside)), damaged), true)
		})
	}
}

func TestMaintainFindsDamageThatCameWhileRunning(t *testing.T) {
	onlyWhereOpenFilesCanBeCut(t)
	played, ana := playedIn(t)
	for name, harm := range harms(t) {
		t.Run(name, func(t *testing.T) {
			s := openIn(t, copyOf(t, played))
			alter(t, databaseOf(s), harm)
			succeed(t, s.Maintain(monday.Add(time.Hour)))
			_, told := s.Damage()
			same(t, "told before anything else is read", told, true)
			wentBackToTheSnapshot(t, s, ana)
		})
	}
}

func TestCommitsThatMeetDamageTogetherAreAllStored(t *testing.T) {
	onlyWhereOpenFilesCanBeCut(t)
	dir, ana := playedIn(t)
	s := openIn(t, dir)
	succeed(t, os.Remove(databaseOf(s)))
	var all sync.WaitGroup
	for n := 400; n < 408; n++ {
		all.Go(func() {
			must(s.History(ana.ID))
			must(0, s.Commit(factsOf(ana.ID, answers(n, n+1))))
		})
	}
	all.Wait()
	same(t, "answers", len(must(reopen(t, s).History(ana.ID)).Answers), 308)
}

func TestNoticeOfAMissingDatabaseStaysUntilDismissed(t *testing.T) {
	dir, ana := playedIn(t)
	succeed(t, os.Remove(filepath.Join(dir, folder.DatabaseFile)))
	s := reopen(t, openIn(t, dir))
	same(t, "set aside", wentBackToTheSnapshot(t, s, ana).SetAside, "")
	succeed(t, s.DismissDamage())
	_, told := reopen(t, s).Damage()
	same(t, "told once dismissed", told, false)
}

func TestEmptiedDatabaseWithNoSnapshotIsNotPassedOffAsNew(t *testing.T) {
	dir := t.TempDir()
	succeed(t, os.WriteFile(filepath.Join(dir, folder.DatabaseFile), nil, 0o600))
	if damage, told := openIn(t, dir).Damage(); !told || !damage.NoSnapshot || len(must(os.ReadFile(damage.SetAside))) > 0 {
		t.Errorf("notice %+v, %v", damage, told)
	}
}

func TestDamagedSnapshotIsPassedOverForAnOlderOne(t *testing.T) {
	dir, ana := playedIn(t)
	s := openIn(t, dir)
	succeed(t, s.Maintain(monday.Add(time.Hour)))
	succeed(t, s.Close())
	alter(t, snapshotsOf(s)[0], harms(t)["one answer's byte"])
	alter(t, databaseOf(s), harms(t)["emptied"])
	wentBackToTheSnapshot(t, openIn(t, dir), ana)
}

func TestGoingBackKeepsWhatGrownUpsArrangedSince(t *testing.T) {
	dir, ana := playedIn(t)
	s := openIn(t, dir)
	must(s.SetPIN("1234"))
	succeed(t, s.SetSettings(Settings{Kiosk: true}))
	bob := add(s, "Bob")
	succeed(t, s.DeleteChild(ana.ID))
	succeed(t, s.Close())
	alter(t, databaseOf(s), harms(t)["emptied"])

	s = openIn(t, dir)
	succeed(t, s.CheckPIN("1234", monday))
	same(t, "settings", must(s.Settings()), Settings{Kiosk: true})
	same(t, "children", must(s.Children()), []Child{bob})
	same(t, "history", must(s.History(bob.ID)), tutor.History{})
}

func TestUnreadableGameCostsThatGameAlone(t *testing.T) {
	dir, ana := playedIn(t)
	s := openIn(t, dir)
	games := []SavedGame{{ID: "a", Children: []ChildID{ana.ID}, State: []byte("spoilt")}, {ID: "b", Children: []ChildID{ana.ID}, State: []byte("sound")}}
	succeed(t, errors.Join(s.Commit(Change{Save: &games[0]}), s.Commit(Change{Save: &games[1]}), s.Close()))
	alter(t, databaseOf(s), func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("spoilt"), []byte("SPOILT")) })

	s = openIn(t, dir)
	succeed(t, s.Maintain(monday.Add(time.Hour)))
	same(t, "games", must(s.SavedGames(ana.ID)), games[1:])
	same(t, "history", must(s.History(ana.ID)), answers(0, 320))
}

func TestNoFlippedBitCrashesOrGoesUntold(t *testing.T) {
	played, ana := playedIn(t)
	random := rand.New(rand.NewPCG(1, 2))
	sound := bytes.TrimRight(must(os.ReadFile(filepath.Join(played, folder.DatabaseFile))), "\x00")
	noticed := 0
	for range rounds(100) {
		dir := copyOf(t, played)
		// The start of a page holds its structure, so aim there most of the time.
		at := random.IntN(len(sound)/page)*page + random.IntN([]int{16, 64, 600, page}[random.IntN(4)])
		alter(t, filepath.Join(dir, folder.DatabaseFile), func(b []byte) []byte { b[at] ^= 1 << random.IntN(8); return b })
		s := openIn(t, dir)
		must(s.History(ana.ID))
		succeed(t, s.Commit(Change{Save: &SavedGame{ID: "g"}}))
		succeed(t, s.Maintain(monday))
		want := 320
		if _, told := s.Damage(); told {
			want = 300
			noticed++
		}
		same(t, "children", must(s.Children()), []Child{ana})
		if got := must(s.History(ana.ID)).Answers; !slices.EqualFunc(got, answers(0, want).Answers, sameAnswer) {
			t.Fatalf("byte %d: %d answers, want the first %d", at, len(got), want)
		}
		succeed(t, errors.Join(s.Close(), os.RemoveAll(dir)))
	}
	if noticed == 0 {
		t.Error("no flip hit anything")
	}
}

func sameAnswer(a, b tutor.Answer) bool {
	return a.ID == b.ID && a.At.Equal(b.At) && a.Typed == b.Typed && slices.Equal(a.Addends, b.Addends)
}

func TestNoticeReachesBackToThePlayOfARestoreThatWasLost(t *testing.T) {
	month := inMemory()
	succeed(t, month.Commit(factsOf(add(month, "Ana").ID, answers(0, 30))))
	restoredOn := monday.AddDate(0, 0, 30)
	for name, c := range map[string]struct {
		snapshotAfter, snapshotLost bool
		from                        time.Time
	}{
		"before the next snapshot": {false, false, monday},
		"after it":                 {true, false, restoredOn.Add(time.Hour)},
		"and that is lost too":     {true, true, monday},
	} {
		s := newStore(t)
		succeed(t, s.Maintain(restoredOn))
		restore(s, backupOf(t, month))
		if c.snapshotAfter {
			succeed(t, s.Maintain(restoredOn.Add(time.Hour)))
		}
		succeed(t, errors.Join(s.Close(), os.Truncate(databaseOf(s), 0)))
		if c.snapshotLost {
			succeed(t, os.Truncate(snapshotsOf(s)[0], 0))
		}
		damage, _ := openIn(t, dirOf(s)).Damage()
		same(t, name, damage.From, c.from)
	}
}

func TestLogOfRestoresStaysSmallAndForgetsNoPlay(t *testing.T) {
	s := inMemory()
	for n := range 3 * restoresNoted {
		succeed(t, s.update(func(t tables) error { return t.noteRestore(stamp(n).At.UnixMicro()) }))
	}
	log := must(view(s, tables.restores))
	same(t, "notes", len(log), restoresNoted)
	same(t, "from", log.reachBack(monday.AddDate(1, 0, 0), nil), monday)
}

// copyOf returns a new data folder with the content of dir.
func copyOf(tb testing.TB, dir string) string {
	tb.Helper()
	duplicate := tb.TempDir()
	succeed(tb, os.CopyFS(duplicate, os.DirFS(dir)))
	return duplicate
}

// rounds is a tenth as many under -short.
func rounds(n int) int {
	if testing.Short() {
		return max(n/10, 2)
	}
	return n
}
