//go:build linux

package main

import (
	"context"
	"path/filepath"
	"time"

	"beaver-gang/packaging/xvfb"
)

const (
	settle = 4 * time.Second // from the first frame until a program counts as idle
	idle   = 5 * time.Second // over which its CPU time is taken
)

var figureNames = [...]string{"first frame, ms", "resident memory, MB", "idle CPU, % of a core"}

// run holds the figures of one start, in the order of figureNames.
type run [len(figureNames)]float64

type app struct {
	name    string
	command []string
	runs    []run
}

func (a *app) measure(ctx context.Context, s *xvfb.Screen, shots string) (run, error) {
	if err := xvfb.Await(ctx, "an empty screen", func() bool { return !s.Sample().IsPicture() }); err != nil {
		return run{}, err
	}
	cmd := s.Command(a.command...)
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return run{}, err
	}
	defer xvfb.End(cmd)
	if err := xvfb.Await(ctx, "the first frame", func() bool { return s.Sample().IsPicture() }); err != nil {
		return run{}, err
	}
	firstFrame := time.Since(started)
	if shots != "" {
		if err := s.Photograph(filepath.Join(shots, a.name+".png")); err != nil {
			return run{}, err
		}
	}

	time.Sleep(settle)
	before, _, err := xvfb.Usage(cmd.Process.Pid)
	if err != nil {
		return run{}, err
	}
	time.Sleep(idle)
	after, resident, err := xvfb.Usage(cmd.Process.Pid)
	return run{firstFrame.Seconds() * 1000, float64(resident) / 1e6, 100 * float64(after-before) / float64(idle)}, err
}
