//go:build cgo && unix

package device

/*
#include <time.h>

static long offset_at(long long seconds) {
	time_t at = (time_t)seconds;
	struct tm local;
	return localtime_r(&at, &local) ? local.tm_gmtoff : 0;
}
*/
import "C"

import (
	"encoding/binary"
	"math"
	"slices"
	"sort"
	"time"
)

// The zone is read from 2020, before any fact was stored, until a 32-bit time_t ends in 2038.
const (
	firstSecond = 1577836800
	week        = 7 * 24 * 60 * 60 // no country changes its clocks and back within one
)

func offsetAt(second int) int32 { return int32(C.offset_at(C.longlong(second))) }

// Zone is the local time zone as the C library knows it, with its clock changes.
// Go itself takes UTC on iOS, and on Android the offset at the app's start.
func Zone() *time.Location {
	C.tzset()
	changes, offsets := []int32{math.MinInt32}, []int32{offsetAt(firstSecond)}
	for from := firstSecond; from < math.MaxInt32-week; from += week {
		before, after := offsets[len(offsets)-1], offsetAt(from+week)
		if after != before {
			at := from + sort.Search(week, func(n int) bool { return offsetAt(from+n) != before })
			changes, offsets = append(changes, int32(at)), append(offsets, after)
		}
	}
	zone, err := time.LoadLocationFromTZData("Local", zoneFile(changes, offsets))
	if err != nil {
		return time.Local
	}
	return zone
}

// zoneFile writes version 1 of RFC 8536's format, the only way to give a Location its changes.
func zoneFile(changes, offsets []int32) []byte {
	kinds := slices.Compact(slices.Sorted(slices.Values(offsets)))
	file := append([]byte("TZif"), make([]byte, 16)...)
	// The counts of UT flags, standard flags, leap seconds, changes, offsets, and bytes of names.
	for _, count := range []int{0, 0, 0, len(changes), len(kinds), 1} {
		file = binary.BigEndian.AppendUint32(file, uint32(count))
	}
	for _, at := range changes {
		file = binary.BigEndian.AppendUint32(file, uint32(at))
	}
	for _, offset := range offsets {
		file = append(file, byte(slices.Index(kinds, offset)))
	}
	for _, offset := range kinds {
		file = append(binary.BigEndian.AppendUint32(file, uint32(offset)), 0, 0) // no summer flag, and the empty name
	}
	return append(file, 0)
}
