package folder

import "time"

// Loss is what it cost to replace a damaged database.
type Loss struct {
	SetAside   string    // the path of the damaged file; empty if it was missing
	From       time.Time // when the snapshot was taken
	To         time.Time // when the damage was found
	NoSnapshot bool
}
