//go:build !unix || !cgo

package device

import "time"

// Zone is the local time zone, which Go finds by itself here.
func Zone() *time.Location { return time.Local }
