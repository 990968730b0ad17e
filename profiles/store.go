// Package profiles keeps all that outlives a sitting: children, their answers,
// saved games, the device's settings and PIN. It also reads class lists, and
// writes and merges backups. docs/formats.md describes the files.
package profiles

import (
	"errors"
	"fmt"
	"sync"

	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/kv"
)

// Errors that callers tell apart with errors.Is.
var (
	ErrInUse    = kv.ErrInUse
	ErrReadOnly = disk.ErrReadOnly
	ErrNewer    = kv.ErrNewer
	ErrNoChild  = errors.New("there is no such child")

	// ErrFull means that a browser has no room for a change. What was stored stays whole.
	ErrFull = kv.ErrFull
	// ErrCleared means that a browser's data was cleared. The store has begun again, empty but for a Damage notice.
	ErrCleared = kv.ErrCleared

	// ErrInvalid refuses a change that can never be stored. Any other failure of Commit is worth retrying.
	ErrInvalid = errors.New("not a value that can be stored")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db kv.Database

	maintaining sync.Mutex

	trying sync.Mutex
	tries  *wrongTries // nil until read; ahead of what is stored while the disk is full
}

// Close waits for the work under way, and lets go of the database.
func (s *Store) Close() error {
	s.maintaining.Lock()
	defer s.maintaining.Unlock()
	return s.db.Close()
}

// view returns what read finds, in one transaction.
func view[T any](s *Store, read func(tables) (T, error)) (found T, err error) {
	err = s.db.View(withTables(func(t tables) (err error) {
		found, err = read(t)
		return err
	}))
	return found, err
}

// update stores all that write does, or none of it.
func (s *Store) update(write func(tables) error) error { return s.db.Update(writing(write)) }

// arrange is update for what grown-ups arrange: children, settings and the PIN.
func (s *Store) arrange(write func(tables) error) error {
	if err := s.update(write); err != nil {
		return err
	}
	s.copyArrangements()
	return nil
}

// edit is arrange for changes to children, which carry their time.
func (s *Store) edit(write func(t tables, now editTime) error) error {
	return s.arrange(func(t tables) error {
		now, err := t.now()
		if err != nil {
			return err
		}
		return write(t, now)
	})
}

// copyArrangements copies what grown-ups arranged at once, since it is rare and small.
func (s *Store) copyArrangements() {
	if mender, ok := s.db.(kv.Mender); ok {
		_ = mender.CopyArrangements() // the change itself is stored, and Maintain tries again
	}
}

func invalid(cause error) error { return fmt.Errorf("%w: %w", ErrInvalid, cause) }
