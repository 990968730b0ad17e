package sharing

import (
	"errors"
	"fmt"
	"slices"
	"syscall"

	"beaver-gang/profiles"
)

// Reason is why sharing failed. It is an error, for errors.Is.
type Reason int

// The reasons. None of them loses anything.
const (
	NotSharing   Reason = iota + 1
	BadLink             // not a link, or cut short
	BadPlace            // neither a folder nor a WebDAV address
	Withdrawn           // the place does not know the link: it is wrong, or there is a new one
	OutOfReach          // a browser was given a place other than the one that served it
	Unreachable         // the place does not answer, or the folder is not there
	Refused             // a wrong password, or no right to write
	Busy                // the place asks for fewer requests
	PlaceFull           // no room there
	DeviceFull          // no room here
	Altered             // a file fails its seal
	Cut                 // a file is cut short or missing
	Oversized           // a file or a listing is past the limit
	Newer               // a link or a file is of a newer format
	NotHost             // only the device with the built-in place can make its new link
	CannotListen        // the port is taken, or the certificate is unusable
	StoreFailed         // this device's own database
)

var reasons = map[Reason]string{
	NotSharing:   "this data is not shared; share it, or join a class",
	BadLink:      "that is not a whole link to a class; copy it again",
	BadPlace:     "that is neither a folder nor a WebDAV address; check it",
	Withdrawn:    "the link is wrong or was withdrawn; join with the class's present link",
	OutOfReach:   "a browser can only join through the computer that served it; open the link itself",
	Unreachable:  "the shared place cannot be reached; check that it is on and connected",
	Refused:      "the shared place refused this device; check the user, the password and the right to write",
	Busy:         "the shared place is busy; try again in a minute",
	PlaceFull:    "the shared place is full; make room there",
	DeviceFull:   "this device is full; make room on it",
	Altered:      "a file in the shared place was altered, and is passed over; sync the device that wrote it",
	Cut:          "a file in the shared place is cut short or missing, and is passed over; sync the device that wrote it",
	Oversized:    "a file in the shared place is too large, and is passed over; sync the device that wrote it",
	Newer:        "the class is shared by a newer version of Beaver Gang; update this device",
	NotHost:      "only the device that serves the class can make a new link; make it there",
	CannotListen: "this device cannot serve the class",
	StoreFailed:  "this device's data cannot be read or stored",
}

func (r Reason) Error() string { return reasons[r] }

func (r Reason) because(cause error) error { return &Error{Reason: r, Cause: cause} }

// Error is every failure of a Sharer. It holds no key or password.
type Error struct {
	Reason Reason
	Cause  error // may be nil
}

func (e *Error) Error() string {
	if e.Cause == nil {
		return e.Reason.Error()
	}
	return fmt.Sprintf("%v (%v)", e.Reason, e.Cause)
}

// Is matches the error's Reason.
func (e *Error) Is(target error) bool { return target == e.Reason }

func (e *Error) Unwrap() error { return e.Cause }

// ReasonOf returns the reason for an error of this package's, or 0 for nil.
func ReasonOf(err error) Reason {
	if err == nil {
		return 0
	}
	return explained(err).Reason
}

// explained takes an error that has no reason yet to be the store's, since places give one to all of theirs.
func explained(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok || err == nil {
		return known
	}
	if reason, ok := errors.AsType[Reason](err); ok {
		return &Error{Reason: reason}
	}
	if errors.Is(err, profiles.ErrFull) || errors.Is(err, syscall.ENOSPC) {
		return &Error{DeviceFull, err}
	}
	return &Error{StoreFailed, err}
}

// reasoned returns an error if it has a reason, and otherwise nil.
func reasoned(err error) error {
	if ReasonOf(err) == StoreFailed {
		return nil
	}
	return err
}

// public gives an error the type that callers are promised.
func public(err error) error {
	if err == nil {
		return nil
	}
	return explained(err)
}

// unreadable tells what is wrong with one file from what is wrong with the place.
func unreadable(err error) bool {
	return slices.ContainsFunc([]error{errMissing, Altered, Cut, Oversized, Newer}, func(r error) bool { return errors.Is(err, r) })
}

// unlessUnreadable passes over what is wrong with a single file.
func unlessUnreadable(err error) error {
	if unreadable(err) {
		return nil
	}
	return err
}
