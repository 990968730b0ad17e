//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"beaver-gang/packaging/xvfb"
)

const (
	settle = 4 * time.Second // from the first frame until a program counts as idle
	idle   = 5 * time.Second // over which its CPU time is taken
	tick   = 10 * time.Millisecond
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
	defer end(cmd)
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
	before, _, err := usage(cmd.Process.Pid)
	if err != nil {
		return run{}, err
	}
	time.Sleep(idle)
	after, resident, err := usage(cmd.Process.Pid)
	return run{firstFrame.Seconds() * 1000, float64(resident) / 1e6, 100 * float64(after-before) / float64(idle)}, err
}

// usage reads the CPU time of all of a process's threads, and its resident bytes.
func usage(pid int) (cpu time.Duration, resident int, err error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, 0, err
	}
	// proc(5) numbers the fields from 1, and the name in field 2 may have spaces.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	field := func(number int) int {
		n, _ := strconv.Atoi(fields[number-3])
		return n
	}
	const userTicks, systemTicks, residentPages = 14, 15, 24
	if field(residentPages) == 0 {
		return 0, 0, errors.New("it ended by itself")
	}
	return time.Duration(field(userTicks)+field(systemTicks)) * tick, field(residentPages) * os.Getpagesize(), nil
}

func end(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}
