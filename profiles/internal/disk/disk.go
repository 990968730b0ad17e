// Package disk replaces files whole and locks folders.
package disk

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// Unfinished ends the name of a file that is still being written.
const Unfinished = ".unfinished"

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("locked by another process")

// ErrReadOnly means that a folder may not be written.
var ErrReadOnly = errors.New("the data folder cannot be written; choose another, or allow writing to it")

// Replace is WriteFile for a database, which is written by name: write makes the file
// temporary and syncs it. Whatever happens, path is either as it was or complete.
func Replace(path, temporary string, write func(temporary string) error) error {
	_ = os.Remove(temporary) // left by a crash, if it is there at all
	defer func() { _ = os.Remove(temporary) }()
	if err := write(temporary); err != nil {
		return err
	}
	if err := os.Rename(temporary, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder ignores failure: not every system can sync a folder, and the file is in place either way.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Lock holds the file at path until it is closed or the process ends.
// It waits a moment, since a process that was just killed may still be letting go.
func Lock(path string) (*os.File, error) {
	const tries, pause = 10, 30 * time.Millisecond
	for try := 1; ; try++ {
		file, err := tryLock(path)
		if !errors.Is(err, ErrLocked) || try == tries {
			return file, err
		}
		time.Sleep(pause)
	}
}
