package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
)

func call(args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(args, &out, &errs)
	return code, out.String(), errs.String()
}

func TestRecordsReplayToThePrintedWinsWithTheDealerRotating(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	_, stdout, stderr := call("--players", "steady, Hard,medium", "--games", "60", "--rounds", "1", "--open-edges", "--records", folder)
	var printed struct {
		Games int
		Wins  []float64
	}
	if err := json.Unmarshal([]byte(stdout), &printed); err != nil {
		t.Fatal(err, stderr)
	}
	files, err := os.ReadDir(folder)
	if err != nil || len(files) != 60 || printed.Games != 60 {
		t.Fatalf("%d files for %d games: %v", len(files), printed.Games, err)
	}
	sixths, shared := make([]int, 3), false
	for i, file := range files {
		record, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			t.Fatal(err)
		}
		game, err := rules.Replay(strings.NewReader(string(record)), nil)
		if err != nil {
			t.Fatal(err)
		}
		view := game.View(rules.Onlooker)
		if want := (rules.Setup{Players: 3, Dealer: rules.Seat(i%3 + 1), Rounds: 1, OpenEdges: true}); view.Setup != want {
			t.Errorf("%s has %+v, want %+v", file.Name(), view.Setup, want)
		}
		for _, seat := range view.Sheet.Winners {
			sixths[seat-1] += 6 / len(view.Sheet.Winners)
		}
		shared = shared || len(view.Sheet.Winners) > 1
	}
	want := []float64{float64(sixths[0]) / 6, float64(sixths[1]) / 6, float64(sixths[2]) / 6}
	if !slices.Equal(printed.Wins, want) || !shared {
		t.Errorf("printed %v, want %v, among them a shared win (%t)", printed.Wins, want, shared)
	}
}

func TestSeedFixesTheGames(t *testing.T) {
	play := func(seed string) string {
		_, stdout, _ := call("--players", "easy,medium,random,hard,steady", "--games", "25", "--seed", seed)
		return stdout
	}
	if first, again, other := play("7"), play("7"), play("8"); first != again || first == other {
		t.Errorf("seed 7 gave %s and %s, and seed 8 gave %s", first, again, other)
	}
}

func TestWrongUsageExitsTwoWithOneLineThatNamesTheCause(t *testing.T) {
	for args, cause := range map[string]string{
		"":                      "--players",
		"--players hard":        "2 to 6",
		"--players hard,expert": "expert",
		"--players easy,easy,easy,easy,easy,easy,easy": "not 7",
		"--players hard,easy --games 0":                "--games",
		"--players hard,easy --seed x":                 "seed",
		"--players hard,easy --rounds 13":              "13",
		"--players hard,easy extra":                    "extra",
	} {
		code, stdout, stderr := call(strings.Fields(args)...)
		if code != 2 || stdout != "" || !strings.Contains(stderr, cause) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%q: exit %d, %q, %q", args, code, stdout, stderr)
		}
	}
}

func TestHelpExitsZero(t *testing.T) {
	if code, stdout, _ := call("--help"); code != 0 || !strings.Contains(stdout, "--records") {
		t.Errorf("exit %d, %q", code, stdout)
	}
}

func TestRecordsFolderThatIsAFileExitsOne(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if code, stdout, stderr := call("--players", "easy,easy", "--records", file); code != 1 || stdout != "" || !strings.Contains(stderr, "--records") {
		t.Errorf("exit %d, %q, %q", code, stdout, stderr)
	}
}
