//go:build linux

package xvfb

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// tick is the unit of CPU time in /proc.
const tick = 10 * time.Millisecond

// Usage reads the CPU time of all of a process's threads, and its resident bytes.
func Usage(pid int) (cpu time.Duration, resident int, err error) {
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

// Private is the part of a process's resident bytes that no file backs, and that the system therefore cannot take back.
func Private(pid int) (bytes int, err error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, err
	}
	var size, resident, ofFiles int
	_, err = fmt.Sscan(string(statm), &size, &resident, &ofFiles)
	return (resident - ofFiles) * os.Getpagesize(), err
}
