//go:build linux

package main

import "testing"

func TestTheMedianIgnoresOneSlowStart(t *testing.T) {
	if _, got := (&app{runs: []run{{9000}, {300}, {310}}}).median(0); got != "310.0 (300.0 to 9000.0)" {
		t.Error(got)
	}
}
