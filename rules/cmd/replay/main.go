// Command replay checks a record of a game and prints its finished rounds as JSON.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"beaver-gang/rules"
)

const usage = "usage: replay FILE\nChecks a record of a game and prints its finished rounds as JSON."

type round struct {
	Hands  [][rules.Slots]int `json:"hands"`
	Scores []int              `json:"scores"`
}

type summary struct {
	Rounds  []round      `json:"rounds"`
	Totals  []int        `json:"totals"`
	Winners []rules.Seat `json:"winners"`
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprintln(stdout, usage)
		return 0
	}
	if err != nil || flags.NArg() != 1 {
		_, _ = fmt.Fprintln(stderr, usage)
		return 2
	}
	if err := replay(flags.Arg(0), stdout); err != nil {
		_, _ = fmt.Fprintln(stderr, "replay:", err)
		return 1
	}
	return 0
}

func replay(path string, stdout io.Writer) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	game, err := rules.Replay(file, nil)
	if err != nil {
		return err
	}
	return json.NewEncoder(stdout).Encode(summarise(game.View(rules.Onlooker).Sheet))
}

func summarise(sheet rules.Sheet) summary {
	out := summary{Rounds: []round{}, Totals: sheet.Totals, Winners: append([]rules.Seat{}, sheet.Winners...)}
	for _, hands := range sheet.Rounds {
		var r round
		for _, hand := range hands {
			var values [rules.Slots]int
			for i, card := range hand {
				values[i] = card.Value()
			}
			r.Hands, r.Scores = append(r.Hands, values), append(r.Scores, hand.Total())
		}
		out.Rounds = append(out.Rounds, r)
	}
	return out
}
