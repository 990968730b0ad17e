// Package kv is the seam between what the store means and where it is kept: named
// tables of keys and values, in transactions. kvtest holds any back end to it.
package kv

import (
	"errors"
	"fmt"
	"time"
)

// ErrDamaged means that a database does not hold what was written to it.
var ErrDamaged = errors.New("the database is damaged")

// Damaged returns an ErrDamaged with its cause.
func Damaged(cause string) error { return fmt.Errorf("%w: %s", ErrDamaged, cause) }

// LongestKey is the most bytes in a key. No key is empty.
const LongestKey = 32 << 10

// Database is a back end. It is safe for concurrent use, and opening it reads no table that is not asked for.
//
// View and Update may run their function again, as after mending, so it must keep nothing from an earlier run.
type Database interface {
	// View runs read on one state of the database.
	View(read func(Tx) error) error
	// Update stores all that write does, or none of it. If the error is nil, it outlasts a crash.
	Update(write func(Tx) error) error
	// Batch is an Update that may be too large for memory. It runs steps once, and stores
	// all of its updates or none. Each sees those before it, and steps must stop at the first that fails.
	Batch(steps func(update Updater) error) error
	// Erase rids the medium of every trace of what was deleted, dropped or overwritten.
	Erase(now time.Time) error
	// Close waits for the work under way. Later calls fail with os.ErrClosed, but for Close.
	Close() error
}

// Updater runs one step of a Batch.
type Updater func(write func(Tx) error) error

// Mender is a Database that keeps copies of itself, and goes back to one when it is damaged.
type Mender interface {
	// Check reads everything, and mends the database if need be.
	Check() error
	// CopyArrangements copies what grown-ups arranged at once, and asks for an early snapshot.
	CopyArrangements() error
	// Snapshot copies everything, if that is due.
	Snapshot(now time.Time) error
}

// Pacer is a Database that shares one thread with a screen. Its own work gives way by itself.
type Pacer interface {
	// Pause lets the screen run if that is due, for long work between transactions or steps.
	Pause()
}

// Tx is a transaction. Its tables, and the bytes that they give, die with it and must not be changed.
type Tx interface {
	// Table returns a table that must be there: a missing one is ErrDamaged.
	Table(name string) (Table, error)
	// Make adds an empty table, unless it is there.
	Make(name string) error
	// Drop removes a table, if it is there.
	Drop(name string) error
}

// Table is keys and their values. It must not be written while Each or EachLoosely runs.
type Table interface {
	// Len is the number of keys, as a hint for making room.
	Len() int
	// Get returns the value of key, or nil if there is none.
	Get(key []byte) ([]byte, error)
	// Put stores a copy of value.
	Put(key, value []byte) error
	// Delete removes key, if it is there.
	Delete(key []byte) error
	// Each visits the entries in the order of their keys, and fails if one is altered or gone.
	Each(visit func(key, value []byte) error) error
	// EachLoosely is Each for entries that may be lost: an altered one comes with a nil value.
	EachLoosely(visit func(key, value []byte) error) error
}

// Check fails if an entry of a table is altered or gone.
func Check(table Table) error { return table.Each(func(_, _ []byte) error { return nil }) }
