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

// Replace has write fill a temporary file, and then gives it the name path.
// Whatever happens, path is either as it was or complete.
func Replace(path string, write func(temporary string) error) error {
	temporary := path + Unfinished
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

// Write makes a private file, and returns once what fill wrote is on the disk.
func Write(path string, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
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
