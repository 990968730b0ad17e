// Command arena plays whole games between computer players and prints their wins as JSON.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/tutor/internal/arena"
)

const usage = `usage: arena --players hard,steady [--games N] [--seed N] [--records DIR]
Plays whole games and prints each seat's wins as JSON. A shared win is split.

  --players LIST  2 to 6 of random, steady, easy, medium and hard, in seat order
  --games N       how many games (default 2000)
  --seed N        the same seed gives the same games (default 1)
  --rounds N      rounds in a game, 1 to 12 (default: as the rules say)
  --open-edges    play with the outer cards face up
  --records DIR   write each game's record into this folder`

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	match, records, err := parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprintln(stdout, usage)
		return 0
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "arena: %v; see --help\n", err)
		return 2
	}
	if err := play(match, records, stdout); err != nil {
		_, _ = fmt.Fprintln(stderr, "arena:", err)
		return 1
	}
	return 0
}

func parse(args []string) (match arena.Match, records string, err error) {
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	players := flags.String("players", "", "")
	flags.IntVar(&match.Games, "games", 2000, "")
	flags.Uint64Var(&match.Seed, "seed", 1, "")
	flags.IntVar(&match.Rounds, "rounds", 0, "")
	flags.BoolVar(&match.OpenEdges, "open-edges", false, "")
	flags.StringVar(&records, "records", "", "")
	switch err = flags.Parse(args); {
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("%.20q is not a flag", flags.Arg(0))
	case *players == "":
		err = errors.New("--players is required")
	case match.Games < 1:
		err = fmt.Errorf("--games must be 1 or more, not %d", match.Games)
	default:
		for name := range strings.SplitSeq(strings.ToLower(*players), ",") {
			match.Levels = append(match.Levels, tutor.Level(strings.TrimSpace(name)))
		}
		_, _, err = match.Seat(1)
	}
	return match, records, err
}

func play(match arena.Match, records string, stdout io.Writer) error {
	wins, err := match.Play(func(number int, game *rules.Game) error {
		if records == "" {
			return nil
		}
		name := fmt.Sprintf("game-%0*d.txt", len(strconv.Itoa(match.Games)), number)
		if err := write(records, name, game.Record()); err != nil {
			return fmt.Errorf("%w; give --records a folder that can be written to", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return json.NewEncoder(stdout).Encode(struct {
		Games int       `json:"games"`
		Wins  []float64 `json:"wins"`
	}{match.Games, wins})
}

func write(folder, name, record string) error {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name), []byte(record), 0o600)
}
