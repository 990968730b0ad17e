// Package profiles keeps all that outlives a sitting: children, their answers,
// saved games, the device's settings and PIN. It also reads class lists, and
// writes and merges backups. docs/formats.md describes the files.
package profiles

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/folder"
)

// Errors that callers tell apart with errors.Is.
var (
	ErrInUse    = errors.New("another copy of Beaver Gang is using this data; close it first")
	ErrReadOnly = errors.New("the data folder cannot be written; choose another, or allow writing to it")
	ErrNewer    = errors.New("it was written by a newer Beaver Gang; update this one")
	ErrNoChild  = errors.New("there is no such child")

	// ErrInvalid refuses a change that can never be stored. Any other failure of Commit is worth retrying.
	ErrInvalid = errors.New("not a value that can be stored")
)

const (
	databaseFile   = folder.DatabaseFile
	lockFile       = folder.LockFile
	snapshotFolder = folder.SnapshotFolder
	spareFile      = folder.SpareFile
	setAsidePrefix = folder.SetAsidePrefix
)

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	dir  string
	lock *os.File // on a file of its own, since the database can be replaced while open

	// Mutexes are taken in the order in which they stand here.
	maintaining sync.Mutex

	trying sync.Mutex
	tries  *wrongTries // nil until read; ahead of what is stored while the disk is full

	sparing sync.Mutex
	writing sync.Mutex // lets erase copy the file with readers still at work

	swapping sync.RWMutex // held for reading by every transaction
	file     *boltfile.File
	closed   bool

	snapshotDue atomic.Bool
}

// Open opens the data folder, and makes it if it is missing. It does not read
// the whole database: see Maintain. If what it does read is damaged, it goes
// back to the newest good snapshot: see Damage.
func Open(dir string) (*Store, error) {
	s := &Store{dir: dir}
	s.snapshotDue.Store(true)
	err := s.open()
	switch {
	case err == nil:
		return s, nil
	case errors.Is(err, disk.ErrLocked):
		err = fmt.Errorf("%s: %w", dir, ErrInUse)
	case disk.IsReadOnly(err):
		err = fmt.Errorf("%w (%w)", ErrReadOnly, err)
	}
	if s.lock != nil {
		_ = s.lock.Close()
	}
	return nil, err
}

func (s *Store) open() (err error) {
	if s.dir, err = filepath.Abs(s.dir); err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return fmt.Errorf("%w (%w)", ErrReadOnly, err)
	}
	if s.lock, err = disk.Lock(s.path(lockFile)); err != nil {
		return err
	}
	// A full disk also fails this, but is no reason to keep the children out.
	probe := s.path(lockFile + disk.Unfinished)
	if err := os.WriteFile(probe, nil, 0o600); disk.IsReadOnly(err) {
		return err
	}
	_ = os.Remove(probe)
	return s.attach()
}

// attach opens the database, having made or mended it if need be.
func (s *Store) attach() (err error) {
	path := s.path(databaseFile)
	s.file, err = openDatabase(path)
	missing := errors.Is(err, os.ErrNotExist)
	switch {
	case missing && !s.usedBefore():
		if err := disk.Replace(path, createDatabase); err != nil {
			return err
		}
		s.file, err = openDatabase(path)
	case missing, errors.Is(err, boltfile.ErrDamaged):
		return s.rollBack()
	}
	return err
}

// Close waits for the work under way, and lets go of the folder.
func (s *Store) Close() error {
	s.maintaining.Lock()
	defer s.maintaining.Unlock()
	s.sparing.Lock()
	defer s.sparing.Unlock()
	s.swapping.Lock()
	defer s.swapping.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	return errors.Join(s.detach(), s.lock.Close())
}

func (s *Store) detach() error {
	if s.file == nil {
		return nil
	}
	file := s.file
	s.file = nil
	return file.Close()
}

func (s *Store) path(names ...string) string {
	return filepath.Join(s.dir, filepath.Join(names...))
}

// use runs do on the database. If that turns out damaged it is mended, and do
// runs again: so do must keep nothing from its first run.
func (s *Store) use(do func(*boltfile.File) error) error {
	file, err := s.attempt(do)
	if !errors.Is(err, boltfile.ErrDamaged) {
		return err
	}
	if err := s.mend(file); err != nil {
		return err
	}
	_, err = s.attempt(do)
	return err
}

func (s *Store) attempt(do func(*boltfile.File) error) (*boltfile.File, error) {
	s.swapping.RLock()
	defer s.swapping.RUnlock()
	switch {
	case s.closed:
		return nil, os.ErrClosed
	case s.file == nil: // an earlier mending failed
		return nil, boltfile.ErrDamaged
	}
	return s.file, do(s.file)
}

// view returns what read finds, in one transaction.
func view[T any](s *Store, read func(tables) (T, error)) (found T, err error) {
	err = s.use(func(file *boltfile.File) error {
		return file.View(withTables(func(t tables) (err error) {
			found, err = read(t)
			return err
		}))
	})
	return found, err
}

// update stores all that write does, or none of it.
func (s *Store) update(write func(tables) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.use(func(file *boltfile.File) error { return file.Update(withTables(write)) })
}

// arrange is update for what grown-ups arrange: children, settings and the PIN.
// These are rare and small, so a spare copy is made at once.
func (s *Store) arrange(write func(tables) error) error {
	if err := s.update(write); err != nil {
		return err
	}
	s.snapshotDue.Store(true)
	_ = s.writeSpare() // the change itself is stored, and Maintain tries again
	return nil
}

func invalid(cause error) error { return fmt.Errorf("%w: %w", ErrInvalid, cause) }
