//go:build linux || darwin

package profiles

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"beaver-gang/profiles/internal/folder"
)

var kills = flag.Int("kills", 200, "how often the writing process is killed")

const folderVariable = "PROFILES_TEST_FOLDER"

// inOwnProcess returns the command that runs the calling test again, with dir in folderVariable.
func inOwnProcess(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), folderVariable+"="+dir)
	return cmd
}

func move(id ChildID, n int) Change {
	change := factsOf(id, answers(n, n+1))
	change.Save = &SavedGame{ID: "game", Children: []ChildID{id}, State: []byte(strconv.Itoa(n + 1))}
	return change
}

// movesIn returns how many moves are stored, having checked that each is there whole.
func movesIn(t *testing.T, s *Store, id ChildID) int {
	t.Helper()
	if damage, told := s.Damage(); told {
		t.Fatalf("damage: %+v", damage)
	}
	stored := must(s.History(id)).Answers
	for n, want := range answers(0, len(stored)).Answers {
		if !sameAnswer(stored[n], want) {
			t.Fatalf("answer %d is %+v", n, stored[n])
		}
	}
	same(t, "the saved game's move", string(must(s.SavedGames(id))[0].State), strconv.Itoa(len(stored)))
	return len(stored)
}

// writeUntilKilled prints the count of moves after each commit, while snapshots are taken and children erased.
func writeUntilKilled(t *testing.T, s *Store) {
	ana := childNamed(t, s, "Ana")
	first := movesIn(t, s, ana.ID)
	go func() {
		for {
			must(0, s.Maintain(time.Now()))
			must(0, s.DeleteChild(add(s, "Passing").ID))
		}
	}()
	for n := first; ; n++ {
		succeed(t, s.Commit(move(ana.ID, n)))
		fmt.Println(n + 1)
		time.Sleep(time.Millisecond)
	}
}

func TestEveryAcknowledgedCommitSurvivesAKill(t *testing.T) {
	if dir := os.Getenv(folderVariable); dir != "" {
		writeUntilKilled(t, openIn(t, dir))
	}
	s := newStore(t)
	ana := add(s, "Ana")
	succeed(t, s.Commit(move(ana.ID, 0)))
	random, stored := rand.New(rand.NewPCG(1, 2)), 1
	for kill := range rounds(*kills) {
		succeed(t, s.Close())
		cmd := inOwnProcess(t, dirOf(s))
		cmd.Stderr = os.Stderr // shows why, should it end by itself
		lines := bufio.NewScanner(must(cmd.StdoutPipe()))
		succeed(t, cmd.Start())
		acknowledged := stored
		if kill%10 > 0 && lines.Scan() { // every tenth dies while it starts
			acknowledged = must(strconv.Atoi(lines.Text()))
		}
		time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		succeed(t, cmd.Process.Kill())
		for lines.Scan() {
			acknowledged = must(strconv.Atoi(lines.Text()))
		}
		if err := cmd.Wait(); cmd.ProcessState.Exited() {
			t.Fatalf("the writer ended by itself: %v", err)
		}
		s = openIn(t, dirOf(s))
		if stored = movesIn(t, s, ana.ID); stored < acknowledged || stored > acknowledged+1 {
			t.Fatalf("kill %d: %d moves acknowledged, %d stored", kill, acknowledged, stored)
		}
	}
	succeed(t, s.Maintain(monday))
	t.Logf("%d moves, %d snapshots taken", movesIn(t, s, ana.ID), numberOf(snapshotsOf(s)[0]))
}

// ranElsewhere runs the calling test in a process whose limits it may change, and is false in that process.
func ranElsewhere(t *testing.T) bool {
	if os.Getenv(folderVariable) != "" {
		return false
	}
	if output, err := inOwnProcess(t, t.TempDir()).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return true
}

func TestFullDiskStopsSavingAndHarmsNothing(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	s := newStore(t)
	ana := add(s, "Ana")
	must(s.SetPIN("1234"))
	var roomy syscall.Rlimit
	succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	stored := 0
	for _, room := range []uint64{16 * page, 32*page + 100, 0} {
		succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: roomy.Max}))
		for s.Commit(move(ana.ID, stored)) == nil {
			stored++
		}
		same(t, "moves while full", movesIn(t, s, ana.ID), stored)
		if room == 0 {
			s = reopen(t, s)
			if err := s.Maintain(monday); err == nil {
				t.Error("a snapshot was taken with no room for it")
			}
			fails(t, "a wrong PIN", s.CheckPIN("0000", monday), ErrWrongPIN)
			succeed(t, s.CheckPIN("1234", monday))
		}
		succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
		succeed(t, s.Commit(move(ana.ID, stored)))
		stored++
	}
	s = reopen(t, s)
	succeed(t, s.Maintain(monday))
	same(t, "moves", movesIn(t, s, ana.ID), stored)
}

func TestRestoreOrCommitThatFillsTheDiskGivesTheRoomBack(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	large, s := newStore(t), newStore(t)
	succeed(t, large.Commit(factsOf(add(large, "Bob").ID, answers(0, 2000))))
	backup, ana := backupOf(t, large), add(s, "Ana")
	succeed(t, s.Commit(move(ana.ID, 0)))
	before := must(os.Stat(databaseOf(s))).Size()
	succeed(t, os.Truncate(databaseOf(s), 1<<22)) // room is promised, as on a real disk, and writing then fails

	var roomy syscall.Rlimit
	succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 24 * page, Max: roomy.Max}))
	_, err := s.Restore(bytes.NewReader(backup))
	fails(t, "restoring", err, syscall.EFBIG)
	same(t, "files", namesIn(dirOf(s)), []string{folder.DatabaseFile, folder.LockFile, folder.SnapshotFolder})
	fails(t, "committing", s.Commit(factsOf(ana.ID, answers(1, 2000))), syscall.EFBIG)
	if after := must(os.Stat(databaseOf(s))).Size(); after > before {
		t.Errorf("the file grew from %d to %d bytes", before, after)
	}
	succeed(t, s.Commit(move(ana.ID, 1)))
	succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	same(t, "children", must(s.Children()), []Child{ana})
	same(t, "answers restored with room", restore(s, backup).Answers, 2000)
	succeed(t, s.Maintain(monday))
	same(t, "moves", movesIn(t, s, ana.ID), 2)
}

func TestFolderThatCannotBeWrittenIsReadOnly(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	const nobody = 65534
	if os.Geteuid() == 0 { // root may write anywhere
		succeed(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { succeed(t, syscall.Seteuid(0)) })
		t.Setenv("TMPDIR", "/tmp")
	}
	used := newStore(t)
	succeed(t, used.Close())
	for _, path := range []string{t.TempDir(), dirOf(used), databaseOf(used)} {
		succeed(t, os.Chmod(path, 0o500))
		dir := path
		if path == databaseOf(used) {
			dir = dirOf(used)
		}
		_, err := Open(dir)
		fails(t, path, err, ErrReadOnly)
		succeed(t, os.Chmod(path, 0o700))
	}
}

func TestReadOnlyFolderCanBeReadButNotChanged(t *testing.T) {
	dir := withDatabase(t, databaseFixture)
	s := must(OpenReadOnly(dir))
	child := hasFixtureChildren(t, s)
	same(t, "answers in a backup", restore(inMemory(), backupOf(t, s)).Answers, 107)
	_, err := s.Restore(bytes.NewReader(backupOf(t, s)))
	for what, err := range map[string]error{"restoring": err, "deleting": s.DeleteChild(child.ID), "maintaining": s.Maintain(monday)} {
		fails(t, what, err, ErrReadOnly)
	}
	same(t, "files", namesIn(dir), []string{folder.DatabaseFile})
	_, err = Open(dir)
	fails(t, "writing meanwhile", err, ErrInUse)
	succeed(t, s.Close())
	openIn(t, dir)
	_, err = OpenReadOnly(dir)
	fails(t, "reading while in use", err, ErrInUse)
}

// killAtALine runs the calling test again on dir, and kills it some time after it first prints.
func killAtALine(t *testing.T, dir string, delay time.Duration) {
	cmd := inOwnProcess(t, dir)
	lines := bufio.NewScanner(must(cmd.StdoutPipe()))
	succeed(t, cmd.Start())
	lines.Scan()
	time.Sleep(delay)
	succeed(t, cmd.Process.Kill())
	if err := cmd.Wait(); cmd.ProcessState.Exited() {
		t.Fatalf("it ended by itself: %v, %s", err, lines.Text())
	}
}

func TestKillDuringMigrationLosesNothing(t *testing.T) {
	if dir := os.Getenv(folderVariable); dir != "" {
		s := openIn(t, dir)
		fmt.Println("open")
		time.Sleep(time.Millisecond) // so that the first kills come before it
		for {
			succeed(t, s.Commit(Change{}))
		}
	}
	versions := map[int]int{}
	for delay := time.Duration(0); versions[2] < rounds(20); delay += delay/20 + 50*time.Microsecond {
		dir := withDatabase(t, databaseFixture)
		killAtALine(t, dir, delay)
		s := openIn(t, dir)
		versions[versionOf(s)]++
		hasFixtureContent(t, s, fixtureSettings)
	}
	t.Logf("kills that left each version: %v", versions)
}

func TestFullDiskDuringMigrationLosesNothing(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	var roomy syscall.Rlimit
	succeed(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	for room, version := uint64(0), 1; version == 1; room += page {
		dir := withDatabase(t, databaseFixture)
		succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: roomy.Max}))
		s := openIn(t, dir)
		err := s.Commit(Change{})
		hasFixtureChildren(t, s)
		succeed(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
		s = reopen(t, s)
		if version = versionOf(s); (version == 2) != (err == nil) || room == 0 && err == nil {
			t.Fatalf("with %d bytes: version %d after %v", room, version, err)
		}
		succeed(t, s.Commit(Change{}))
		same(t, "version with room", versionOf(s), 2)
		hasFixtureContent(t, s, fixtureSettings)
	}
}

func TestKilledWriteLeavesNothingHidden(t *testing.T) {
	if dir := os.Getenv(folderVariable); dir != "" {
		succeed(t, WriteFile(filepath.Join(dir, "class.backup"), func(w io.Writer) error {
			must(io.WriteString(w, "half"))
			fmt.Println("writing")
			time.Sleep(time.Hour)
			return nil
		}))
	}
	dir := t.TempDir()
	killAtALine(t, dir, 0)
	for _, name := range namesIn(dir) { // none, if the file system has unnamed files
		same(t, name+" is a visible draft", strings.HasPrefix(name, "beaver-gang-") && strings.HasSuffix(name, ".unfinished"), true)
	}
	succeed(t, writeText(filepath.Join(dir, "next.backup"), "whole", nil))
	same(t, "files", namesIn(dir), []string{"next.backup"})
}

// stalledReader says when it is reached, and then never answers.
type stalledReader struct{}

func (stalledReader) Read([]byte) (int, error) {
	fmt.Println("stalled")
	time.Sleep(time.Hour)
	return 0, io.EOF
}

func TestRestoreKilledHalfWayChangesNothingAndLeavesNoCopy(t *testing.T) {
	if dir := os.Getenv(folderVariable); dir != "" {
		backup := backupOfThreeSteps(t)
		must(openIn(t, dir).Restore(io.MultiReader(bytes.NewReader(backup[:len(backup)/2]), stalledReader{})))
	}
	dir := withDatabase(t, databaseFixture)
	killAtALine(t, dir, 0)
	hasFixtureContent(t, openIn(t, dir), fixtureSettings)
	same(t, "files", namesIn(dir), []string{folder.DatabaseFile, folder.LockFile, folder.SnapshotFolder})
}
