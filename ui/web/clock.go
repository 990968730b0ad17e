//go:build js

package main

import (
	"time"
	_ "time/tzdata" // a page cannot read the system's zones

	"beaver-gang/ui/internal/dom"
)

// askForZone is set once the first screen shows. Asking is slow, and today's offset does until then.
var askForZone bool

// now is in the browser's zone, even if that changes while the app is open. Go alone would keep
// the offset that it found at the start, and use it for every day of the year.
func now() time.Time {
	offset := -60 * dom.Window.Get("Date").New().Call("getTimezoneOffset").Int()
	if _, ours := time.Now().Zone(); ours != offset || askForZone {
		time.Local, askForZone = browsersZone(offset), false
	}
	return time.Now()
}

// browsersZone falls back on a fixed offset where the browser's rules are not Go's.
func browsersZone(offset int) *time.Location {
	name := dom.Window.Get("Intl").Call("DateTimeFormat").Call("resolvedOptions").Get("timeZone").String()
	if zone, err := time.LoadLocation(name); err == nil {
		if _, its := time.Now().In(zone).Zone(); its == offset {
			return zone
		}
	}
	return time.FixedZone("", offset)
}
