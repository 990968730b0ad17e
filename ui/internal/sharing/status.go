package sharing

import (
	"time"

	"beaver-gang/profiles"
)

// Kind is a kind of place.
type Kind int

// The kinds of place. Nowhere is none.
const (
	Nowhere Kind = iota
	BuiltIn
	WebDAV
	Folder
)

// Status is how sharing stands. It is all zero but for Name while sharing is off.
type Status struct {
	On      bool
	Hosting bool     // this device has the built-in place
	Through Kind     // the place elsewhere, if any; BuiltIn is another device's
	Address string   // of that place, with no secret in it
	Classes []string // none means all
	Name    string   // of this device

	Links     []string // that join the built-in place here, the best first. Show a link only behind the PIN
	PlaceLink string   // that joins the place elsewhere

	Devices  []Device  // this one first
	LastSync time.Time // zero if none has succeeded
	Failure  *Error    // why the last sync failed, or nil
}

// Device is one of a class's devices.
type Device struct {
	Name     string
	LastSync time.Time // that of an idle device is up to 20 minutes behind
	This     bool
	Trouble  Reason // with one of its files, if any
}

// Change tells a host what to read again.
type Change struct {
	Children bool // a profile came, changed or went
	Facts    bool
	Settings bool // or the PIN
}

// Invitation is what joining a link would bring.
type Invitation struct {
	Children []profiles.Child
	Classes  []string // that this device would share; none means all
	Devices  []string // the names of those that have joined
	Member   bool     // this device is in that class already
}

// Deleted is a child who can still be brought back.
type Deleted struct {
	Child    profiles.Child
	DaysLeft int // at the least
}

// Login is an account on a WebDAV server.
type Login struct {
	User     string `json:"user,omitzero"`
	Password string `json:"password,omitzero"`
}
