//go:build !js

package folder

import (
	"errors"
	"time"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/kv"
)

// Batch implements kv.Database. bbolt holds a whole transaction in memory, so the steps
// are made on a copy, which then takes the database's place. Writers wait; readers go on.
func (f *Folder) Batch(steps func(kv.Updater) error) error {
	f.copying.Lock()
	defer f.copying.Unlock()
	f.writing.Lock()
	defer f.writing.Unlock()
	if err := f.Check(); err != nil {
		return err
	}
	return f.rewrite(func(draft string) error {
		if _, err := f.attempt(func(file *boltfile.File) error { return file.CopyTo(draft) }); err != nil {
			return err
		}
		if err := boltfile.Fill(draft, steps); err != nil {
			return err
		}
		return f.forgetCommit()
	})
}

// Erase implements kv.Database. What was deleted lingers in the snapshots, and in
// the pages that bbolt frees without wiping. Writers wait; readers go on.
func (f *Folder) Erase(now time.Time) error {
	if err := f.writeArrangements(); err != nil {
		return err
	}
	f.copying.Lock()
	defer f.copying.Unlock()
	f.writing.Lock()
	defer f.writing.Unlock()
	if err := f.takeSnapshot(now, noCommit, 1); err != nil {
		return err
	}
	return f.rewrite(f.copyTo)
}

// rewrite replaces the database with the file that write makes.
func (f *Folder) rewrite(write func(draft string) error) error {
	var original *boltfile.File
	swapping := false
	err := disk.Replace(f.path(DatabaseFile), f.path(rewrittenDraft), func(draft string) error {
		original, _ = f.attempt(func(*boltfile.File) error { return nil }) // write meets any error too
		if err := write(draft); err != nil {
			return err
		}
		f.swapping.Lock()
		swapping = true
		if f.file != original { // the draft would hide the notice
			return kv.Damaged("it was replaced while it was being copied; try again")
		}
		return f.detach() // Windows cannot replace an open file
	})
	if !swapping {
		return err
	}
	defer f.swapping.Unlock()
	if f.file != nil {
		return err
	}
	return errors.Join(err, f.attach())
}
