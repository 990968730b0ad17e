package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const draftPrefix = "beaver-gang-"

// WriteFile leaves at path either a private file with all that write wrote, or what was there before.
//
// Where the system allows it, the draft has no name until it is whole, so a kill leaves nothing.
// Elsewhere it is in plain sight, and the next write to that folder removes it.
func WriteFile(path string, write func(io.Writer) error) error {
	dir := filepath.Dir(path)
	removeAbandonedDrafts(dir)
	draft := filepath.Join(dir, draftPrefix+rand.Text()+Unfinished)
	defer func() { _ = os.Remove(draft) }() // gone already, if all went well
	err := writeDraft(draft, write)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == draft {
		return &fs.PathError{Op: "write", Path: path, Err: failed.Err}
	} else if err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	syncFolder(dir)
	return nil
}

func writeDraft(draft string, write func(io.Writer) error) (err error) {
	file, unnamed := createUnnamed(draft)
	if !unnamed {
		if file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err != nil {
			return err
		}
	}
	markInUse(file)
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err == nil && unnamed {
		err = giveName(file)
	}
	return cmp.Or(err, file.Close())
}

// removeAbandonedDrafts removes the drafts that nobody is writing, the hidden ones of the first release too.
func removeAbandonedDrafts(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed may still be written
	for _, entry := range entries {
		name := strings.TrimPrefix(entry.Name(), ".")
		if !entry.Type().IsRegular() || !strings.HasPrefix(name, draftPrefix) || !strings.HasSuffix(name, Unfinished) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if lock, err := tryLock(path); err == nil {
			_ = lock.Close()
			_ = os.Remove(path)
		}
	}
}
