//go:build !js

// Package boltfile is bbolt made safe to point at a damaged file: where bbolt
// would panic, fault, run away or return altered bytes, it returns kv.ErrDamaged.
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
	"beaver-gang/profiles/internal/kv"
)

const (
	lockWait   = 200 * time.Millisecond // bbolt would wait for ever
	growthStep = 1 << 20                // bytes: bbolt's 16 MiB is a lot on a nearly full tablet
)

// File is an open database. It is safe for concurrent use.
type File struct {
	db       *bolt.DB
	raw      *os.File
	identity os.FileInfo
	writing  sync.Mutex // taken before bbolt's own lock, so that Check can hold writers off
	checked  sync.Map   // the names of the tables whose pages were followed since opening
}

// Create makes a database in a file that does not exist yet.
func Create(path string) (*File, error) { return open(path, os.O_RDWR|os.O_CREATE|os.O_EXCL) }

// Open opens an existing database. It reads only the header, the list of free pages and the list of tables.
func Open(path string) (*File, error) { return open(path, os.O_RDWR) }

// OpenReadOnly is Open for a file that cannot be written. Several may have it open at once.
func OpenReadOnly(path string) (*File, error) { return open(path, os.O_RDONLY) }

func open(path string, flags int) (*File, error) {
	raw, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return nil, err
	}
	f := &File{raw: raw}
	err = guard(func() (err error) {
		if f.identity, err = raw.Stat(); err != nil {
			return err
		}
		if flags&os.O_CREATE == 0 {
			if err := f.checkOpenable(); err != nil {
				return err
			}
		}
		f.db, err = bolt.Open(path, 0o600, &bolt.Options{
			Timeout:      lockWait,
			ReadOnly:     flags == os.O_RDONLY,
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
	f.db.AllocSize = growthStep
	return f, nil
}

func (f *File) checkOpenable() error {
	head, err := f.settledHeader()
	if err != nil {
		return err
	}
	s := newPageCheck(f.raw, head)
	s.shallow = true
	return s.all()
}

// Close waits for the transactions under way and lets go of the file.
func (f *File) Close() error { return f.db.Close() }

// View runs read in a transaction. The bytes that it sees die with the transaction.
func (f *File) View(read func(kv.Tx) error) error {
	return f.transact(false, func(tx *bolt.Tx) error { return read(transaction{tx, f}) })
}

// Update runs write in a transaction, which is on the disk if the error is nil.
func (f *File) Update(write func(kv.Tx) error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.transact(true, func(tx *bolt.Tx) error {
		if err := write(transaction{tx, f}); err != nil {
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
func (f *File) Check(read func(kv.Tx) error) error {
	f.writing.Lock()
	letWritersOn := sync.OnceFunc(f.writing.Unlock)
	defer letWritersOn()
	return f.transact(false, func(tx *bolt.Tx) error {
		head, err := f.settledHeader()
		letWritersOn() // the transaction keeps the pages of this header from being reused
		if err != nil {
			return err
		}
		if err := newPageCheck(f.raw, head).all(); err != nil {
			return err
		}
		return read(transaction{tx, f})
	})
}

// LastCommit is a number that changes whenever the file does.
func (f *File) LastCommit() (commit int, err error) {
	err = f.transact(false, func(tx *bolt.Tx) error {
		commit = tx.ID()
		return nil
	})
	return commit, err
}

// Release lets go of the memory that reading the whole file has taken.
func (f *File) Release() error {
	return f.transact(false, func(tx *bolt.Tx) error {
		release(tx)
		return nil
	})
}

// guard turns bbolt's panics, and faults in its mapped memory, into kv.ErrDamaged.
func guard(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = kv.Damaged(fmt.Sprint(cause))
		}
	}()
	return do()
}
