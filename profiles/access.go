package profiles

import (
	"errors"
	"slices"
	"time"
)

// Access is how one child sees, hears and touches the game. The zero value follows the device.
type Access struct {
	Pace      OwnPace
	Motion    Preference // Off is reduced motion
	Speech    Preference
	NoEffects bool

	LargeText    bool
	HighContrast bool

	IgnoreRepeats bool // a second tap soon after the first is a tremor
	LongIdle      bool
	KeypadLeft    bool
	Switches      Switches
	ScanSpeed     ScanSpeed
}

// OwnPace is a child's pace. Its values are stored; the empty one is the device's.
type OwnPace string

// The paces that a child may have.
const (
	OwnSlow   OwnPace = "slow"
	OwnNormal OwnPace = "normal"
	OwnFast   OwnPace = "fast"
)

// Or is the pace on a device that has the given one.
func (p OwnPace) Or(device Pace) Pace {
	switch p {
	case OwnSlow:
		return PaceSlow
	case OwnNormal:
		return PaceNormal
	case OwnFast:
		return PaceFast
	}
	return device
}

// Preference turns something on or off for a child. Its values are stored; the empty one leaves it to the device.
type Preference string

// The preferences.
const (
	On  Preference = "on"
	Off Preference = "off"
)

// Or is whether the thing is on, on a device where it is as given.
func (p Preference) Or(device bool) bool { return p == On || p != Off && device }

// Switches is how many switches a child plays with. Its values are stored.
type Switches int

// With one switch the choices are stepped through by a timer, and with two by the child.
const (
	NoSwitches Switches = iota
	OneSwitch
	TwoSwitches
)

// ScanSpeed is how fast one switch's choices are stepped through. Its values are stored; the empty one is the usual speed.
type ScanSpeed string

// The other speeds.
const (
	ScanSlowest ScanSpeed = "slowest"
	ScanSlow    ScanSpeed = "slow"
	ScanFast    ScanSpeed = "fast"
)

// Dwell is how long each choice is offered.
func (s ScanSpeed) Dwell() time.Duration {
	switch s {
	case ScanSlowest:
		return 5 * time.Second
	case ScanSlow:
		return 3 * time.Second
	case ScanFast:
		return 1200 * time.Millisecond
	}
	return 2 * time.Second
}

var (
	ownPaces     = []OwnPace{OwnSlow, OwnNormal, OwnFast}
	preferences  = []Preference{On, Off}
	switchCounts = []Switches{OneSwitch, TwoSwitches}
	scanSpeeds   = []ScanSpeed{ScanSlowest, ScanSlow, ScanFast}
)

// known leaves out the values that this version has no name for.
func (a Access) known() Access {
	a.Pace, a.Motion, a.Speech = oneOf(ownPaces, a.Pace), oneOf(preferences, a.Motion), oneOf(preferences, a.Speech)
	a.Switches, a.ScanSpeed = oneOf(switchCounts, a.Switches), oneOf(scanSpeeds, a.ScanSpeed)
	return a
}

func oneOf[T comparable](values []T, value T) (orZero T) {
	if slices.Contains(values, value) {
		return value
	}
	return orZero
}

func (a Access) check() error {
	if a != a.known() {
		return errors.New("there is no such pace, motion, speech, number of switches or scanning speed")
	}
	return nil
}

// storedAccess lies flat in a record, so that a version which knows none of it still merges each field on its own.
type storedAccess struct {
	Pace          edited[OwnPace]    `json:"pace,omitzero"`
	Motion        edited[Preference] `json:"motion,omitzero"`
	Speech        edited[Preference] `json:"speech,omitzero"`
	NoEffects     edited[bool]       `json:"noEffects,omitzero"`
	LargeText     edited[bool]       `json:"largeText,omitzero"`
	HighContrast  edited[bool]       `json:"highContrast,omitzero"`
	IgnoreRepeats edited[bool]       `json:"ignoreRepeats,omitzero"`
	LongIdle      edited[bool]       `json:"longIdle,omitzero"`
	KeypadLeft    edited[bool]       `json:"keypadLeft,omitzero"`
	Switches      edited[Switches]   `json:"switches,omitzero"`
	ScanSpeed     edited[ScanSpeed]  `json:"scanSpeed,omitzero"`
}

func (s *storedAccess) access() Access {
	return Access{
		Pace: s.Pace.Value, Motion: s.Motion.Value, Speech: s.Speech.Value, NoEffects: s.NoEffects.Value,
		LargeText: s.LargeText.Value, HighContrast: s.HighContrast.Value,
		IgnoreRepeats: s.IgnoreRepeats.Value, LongIdle: s.LongIdle.Value, KeypadLeft: s.KeypadLeft.Value,
		Switches: s.Switches.Value, ScanSpeed: s.ScanSpeed.Value,
	}.known()
}

func (s *storedAccess) edit(a Access, after func(...moment) moment) {
	shown := s.access()
	s.Pace.change(shown.Pace, a.Pace, after)
	s.Motion.change(shown.Motion, a.Motion, after)
	s.Speech.change(shown.Speech, a.Speech, after)
	s.Switches.change(shown.Switches, a.Switches, after)
	s.ScanSpeed.change(shown.ScanSpeed, a.ScanSpeed, after)
	s.NoEffects.set(a.NoEffects, after)
	s.LargeText.set(a.LargeText, after)
	s.HighContrast.set(a.HighContrast, after)
	s.IgnoreRepeats.set(a.IgnoreRepeats, after)
	s.LongIdle.set(a.LongIdle, after)
	s.KeypadLeft.set(a.KeypadLeft, after)
}

// change keeps a later version's value, which was shown as the zero one, until another is chosen.
func (e *edited[T]) change(shown, chosen T, after func(...moment) moment) {
	if chosen != shown {
		e.set(chosen, after)
	}
}

func (s *storedAccess) merge(other storedAccess) {
	s.Pace.merge(other.Pace)
	s.Motion.merge(other.Motion)
	s.Speech.merge(other.Speech)
	s.NoEffects.merge(other.NoEffects)
	s.LargeText.merge(other.LargeText)
	s.HighContrast.merge(other.HighContrast)
	s.IgnoreRepeats.merge(other.IgnoreRepeats)
	s.LongIdle.merge(other.LongIdle)
	s.KeypadLeft.merge(other.KeypadLeft)
	s.Switches.merge(other.Switches)
	s.ScanSpeed.merge(other.ScanSpeed)
}

func (s *storedAccess) moments() []moment {
	return []moment{
		s.Pace.moment, s.Motion.moment, s.Speech.moment, s.NoEffects.moment, s.LargeText.moment, s.HighContrast.moment,
		s.IgnoreRepeats.moment, s.LongIdle.moment, s.KeypadLeft.moment, s.Switches.moment, s.ScanSpeed.moment,
	}
}
