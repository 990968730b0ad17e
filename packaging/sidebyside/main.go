//go:build linux

// Sidebyside measures Beaver Gang and GCompris in turn on one virtual screen, both on OpenGL.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"text/tabwriter"

	"beaver-gang/packaging/xvfb"
)

func main() {
	program := flag.String("program", "", "the stripped beaver-gang")
	data := flag.String("data", "", "its data folder")
	peer := flag.String("gcompris", xvfb.DebiansGCompris, "the GCompris program")
	rounds := flag.Int("rounds", 5, "measured starts of each, after one that warms the caches")
	shots := flag.String("shots", "", "a folder for a picture of each first frame")
	flag.Parse()
	if *program == "" || *data == "" || *rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	ours := &app{name: "Beaver Gang", command: []string{*program, "--data", *data}}
	if err := compare(ours, *peer, *rounds, *shots); err != nil {
		fmt.Fprintln(os.Stderr, "sidebyside:", err)
		os.Exit(1)
	}
}

func compare(ours *app, peer string, rounds int, shots string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	binary, err := os.Stat(ours.command[0])
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "sidebyside")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	s, err := xvfb.Open(ctx, home, 1280, 800)
	if err != nil {
		return err
	}
	defer s.Close()
	theirs := &app{name: "GCompris"}
	if theirs.command, err = s.GCompris(peer); err != nil {
		return err
	}

	for round := range rounds + 1 {
		for _, a := range []*app{ours, theirs} {
			r, err := a.measure(ctx, s, shots)
			if err != nil {
				return fmt.Errorf("%s: %w", a.name, err)
			}
			if round > 0 {
				a.runs = append(a.runs, r)
			}
		}
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "median of %d (range)\t%s\t%s\tratio\n", rounds, ours.name, theirs.name)
	for f, name := range figureNames {
		our, ourText := ours.median(f)
		their, theirText := theirs.median(f)
		ratio := "-"
		if their > 0 {
			ratio = fmt.Sprintf("%.2f", our/their)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", name, ourText, theirText, ratio)
	}
	fmt.Fprintf(table, "stripped program, MB\t%.1f\t-\t-\n", float64(binary.Size())/1e6)
	return table.Flush()
}

func (a *app) median(figure int) (median float64, withRange string) {
	var values []float64
	for _, r := range a.runs {
		values = append(values, r[figure])
	}
	slices.Sort(values)
	n := len(values)
	median = (values[(n-1)/2] + values[n/2]) / 2
	return median, fmt.Sprintf("%.1f (%.1f to %.1f)", median, values[0], values[n-1])
}
