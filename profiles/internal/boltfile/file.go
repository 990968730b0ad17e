// Package boltfile is bbolt made safe to point at a damaged file: where bbolt
// would panic, fault, run away or return altered bytes, it returns ErrDamaged.
package boltfile

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"beaver-gang/profiles/internal/disk"
)

// ErrDamaged means that the file does not hold what was written to it.
var ErrDamaged = errors.New("the database is damaged")

// Damaged returns an ErrDamaged with its cause.
func Damaged(cause string) error { return fmt.Errorf("%w: %s", ErrDamaged, cause) }

// File is an open database. It is safe for concurrent use.
type File struct {
	db       *bolt.DB
	raw      *os.File
	identity os.FileInfo
	writing  sync.Mutex // taken before bbolt's own lock, so that Check can hold writers off
	surveyed sync.Map   // the names of the tables whose pages were followed since opening
}

// Create makes a database in a file that does not exist yet.
func Create(path string) (*File, error) { return open(path, os.O_CREATE|os.O_EXCL) }

// Open opens an existing database. It reads only the header, the list of free pages and the list of tables.
func Open(path string) (*File, error) { return open(path, 0) }

func open(path string, create int) (*File, error) {
	raw, err := os.OpenFile(path, os.O_RDWR|create, 0o600)
	if err != nil {
		return nil, err
	}
	f := &File{raw: raw}
	err = guard(func() (err error) {
		if f.identity, err = raw.Stat(); err != nil {
			return err
		}
		if create == 0 {
			if err := f.checkOpenable(); err != nil {
				return err
			}
		}
		f.db, err = bolt.Open(path, 0o600, &bolt.Options{
			Timeout:      200 * time.Millisecond,
			PageSize:     pageSize,
			NoStatistics: true,
			OpenFile:     func(string, int, os.FileMode) (*os.File, error) { return raw, nil },
		})
		return err
	})
	if err != nil {
		_ = raw.Close()
		if errors.Is(err, bolterrors.ErrTimeout) {
			return nil, disk.ErrLocked
		}
		return nil, err
	}
	f.db.AllocSize = 1 << 20 // bbolt's step of 16 MiB is a lot on a nearly full tablet
	return f, nil
}

func (f *File) checkOpenable() error {
	head, err := f.settledHeader()
	if err != nil {
		return err
	}
	s := newSurvey(f.raw, head)
	s.shallow = true
	return s.all()
}

// Close waits for the transactions under way and lets go of the file.
func (f *File) Close() error { return f.db.Close() }

// View runs read in a transaction. The bytes that it sees die with the transaction.
func (f *File) View(read func(Tx) error) error {
	return f.transact(false, func(tx *bolt.Tx) error { return read(Tx{tx, f}) })
}

// Update runs write in a transaction, which is on the disk if the error is nil.
func (f *File) Update(write func(Tx) error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.transact(true, func(tx *bolt.Tx) error {
		if err := write(Tx{tx, f}); err != nil {
			return err
		}
		err := tx.Commit()
		if err != nil {
			f.trim()
		}
		return err
	})
}

// trim gives back the room that a failed commit took, which may be all that the disk had.
func (f *File) trim() {
	if head, err := f.settledHeader(); err == nil {
		_ = f.raw.Truncate(int64(head.pages) * pageSize) // Windows refuses while the file is mapped
	}
}

func (f *File) transact(writable bool, do func(*bolt.Tx) error) error {
	// A panic inside Begin would leave bbolt's locks held, so rule out its causes first.
	header := f.header
	if writable {
		header = f.settledHeader
	}
	if _, err := header(); err != nil {
		return err
	}
	return guard(func() error {
		tx, err := f.db.Begin(writable)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after a commit
		return do(tx)
	})
}

// Check follows every page of the file and, if they hang together, lets read
// look at the content. Writers wait only while it reads the header.
func (f *File) Check(read func(Tx) error) error {
	f.writing.Lock()
	letWritersOn := sync.OnceFunc(f.writing.Unlock)
	defer letWritersOn()
	return f.transact(false, func(tx *bolt.Tx) error {
		head, err := f.settledHeader()
		letWritersOn() // the transaction keeps the pages of this header from being reused
		if err != nil {
			return err
		}
		if err := newSurvey(f.raw, head).all(); err != nil {
			return err
		}
		return read(Tx{tx, f})
	})
}

// Release lets go of the memory that reading the whole file has taken.
func (f *File) Release() error {
	return f.transact(false, func(tx *bolt.Tx) error {
		release(tx)
		return nil
	})
}

// guard turns bbolt's panics, and faults in its mapped memory, into ErrDamaged.
func guard(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = Damaged(fmt.Sprint(cause))
		}
	}()
	return do()
}
