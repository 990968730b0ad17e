package ui

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"beaver-gang/ui/cli"
	"beaver-gang/ui/internal/scene"
)

// Release 1.0.0 wrote these while four simulated children played. Never make them anew.
// What the tests expect is what that release reads from them.
const released = "testdata/release-1.0.0"

// counts is how much is stored of one child.
type counts struct{ Answers, Right, Recalls, Results, Lessons, SavedGames int }

func (t *twin) counts() map[string]counts {
	t.tb.Helper()
	children, err := t.store.Children()
	if err != nil {
		t.tb.Fatal(err)
	}
	all := map[string]counts{}
	for _, child := range children {
		past, err := t.store.History(child.ID)
		if err != nil {
			t.tb.Fatal(err)
		}
		games, err := t.store.SavedGames(child.ID)
		if err != nil {
			t.tb.Fatal(err)
		}
		right := 0
		for _, answer := range past.Answers {
			if answer.Right() {
				right++
			}
		}
		all[child.Name] = counts{len(past.Answers), right, len(past.Recalls), len(past.Results), len(past.Lessons), len(games)}
	}
	return all
}

func copyReleased(t *testing.T) string {
	t.Helper()
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS(released)); err != nil {
		t.Fatal(err)
	}
	return data
}

func subcommand(t *testing.T, args ...string) {
	t.Helper()
	var said strings.Builder
	if cli.Run(args, "", io.Discard, &said, nil) != 0 {
		t.Fatal(said.String())
	}
}

// exportsAsReleased compares every answer with the release's own export, less the day, hour and minute, which are local.
func exportsAsReleased(t *testing.T, data string) {
	t.Helper()
	t.Setenv("LC_ALL", "en_GB.UTF-8")
	export := filepath.Join(t.TempDir(), "answers.csv")
	subcommand(t, "export", "--data", data, "--lang", "en", export)
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`-\d\d \d\d:\d\d:`).ReplaceAllString(string(text), " ")
	}
	if diff := cmp.Diff(read(released+"/answers.csv"), read(export)); diff != "" {
		t.Error(diff)
	}
}

func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	data := copyReleased(t)
	exportsAsReleased(t, data)
	twin := openTwin(t, data)
	if diff := cmp.Diff(map[string]counts{
		"Sample Ada": {6, 1, 4, 1, 1, 1}, "Sample Ben": {0, 0, 1, 0, 0, 1}, "Sample Cleo": {2, 0, 1, 0, 0, 2}, "Sample Dan": {3, 0, 1, 0, 0, 1},
	}, twin.counts()); diff != "" {
		t.Error(diff)
	}
	if err := twin.store.CheckPIN("2468", time.Now()); err != nil {
		t.Errorf("its PIN gives %v", err)
	}
}

func TestTheFirstReleasesBackupRestoresWholeAndItsChildrenPlayOn(t *testing.T) {
	data := t.TempDir()
	subcommand(t, "restore", "--data", data, released+"/class.backup")
	exportsAsReleased(t, data)
	twin := openTwin(t, data)
	if diff := cmp.Diff(map[string]counts{
		"Sample Ada": {6, 1, 4, 1, 1, 0}, "Sample Ben": {0, 0, 1, 0, 0, 0}, "Sample Cleo": {2, 0, 1, 0, 0, 0}, "Sample Dan": {3, 0, 1, 0, 0, 0},
	}, twin.counts()); diff != "" {
		t.Error(diff)
	}
	twin.tap("child/0", "play", "start")
	if twin.playOut(); twin.counts()["Sample Ada"].Results != 2 {
		t.Errorf("after one more game, there are %+v", twin.counts())
	}
}

func TestTheFirstReleasesSavedGamesResumeAndArePlayedToTheEnd(t *testing.T) {
	for name, c := range map[string]struct {
		way              []scene.TargetID
		opensAt, child   string
		results, lessons int
	}{
		"in the middle of Draw Twice": {[]scene.TargetID{"child/0", "resume/0"}, "Peek at one of your cards", "Sample Ada", 2, 1},
		"at a sum":                    {[]scene.TargetID{"child/1", "resume/0"}, "2 plus 1", "Sample Ben", 1, 0},
		"in a lesson":                 {[]scene.TargetID{"child/2", "learn", "lesson/draw"}, "in place of your 8", "Sample Cleo", 0, 1},
		"in two children's round 2":   {[]scene.TargetID{"child/3", "resume/0"}, "want the 8", "Sample Dan", 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			twin := openTwin(t, copyReleased(t))
			before := twin.counts()[c.child]
			if twin.tap(c.way...); !strings.Contains(twin.rest().Sentence, c.opensAt) {
				t.Fatalf("it opens at %q", twin.shown.Sentence)
			}
			twin.playOut()
			if got := twin.counts()[c.child]; got.Results != c.results || got.Lessons != c.lessons || got.SavedGames != before.SavedGames-1 {
				t.Errorf("%+v became %+v", before, got)
			}
		})
	}
}
