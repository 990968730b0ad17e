//go:build !js

package folder

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/kv"
)

// Check implements kv.Mender.
func (f *Folder) Check() error {
	if f.readOnly {
		return disk.ErrReadOnly
	}
	defer f.release()
	return f.use(func(file *boltfile.File) error { return file.Check(f.content.Check) })
}

// release gives back the memory that reading the whole file took. Any damage has been reported by then.
func (f *Folder) release() { _, _ = f.attempt((*boltfile.File).Release) }

// usedBefore tells a database that has gone missing from one that never was.
func (f *Folder) usedBefore() bool {
	entries, _ := os.ReadDir(f.dir) // a folder that cannot be listed shows no past
	return f.readArrangements() != nil || len(f.snapshots()) > 0 || slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), setAsidePrefix)
	})
}

// mend replaces a file in which a transaction met damage.
func (f *Folder) mend(suspect *boltfile.File) error {
	f.swapping.Lock()
	defer f.swapping.Unlock()
	switch {
	case f.closed || f.file != suspect: // another goroutine came first
		return nil
	case f.file == nil:
		return f.attach()
	}
	// Any panic looks like damage, and only real damage is worth losing answers over.
	if err := f.file.Check(f.content.Check); !errors.Is(err, kv.ErrDamaged) {
		return err
	}
	_ = f.detach() // nothing in it is of use any more
	return f.rollBack()
}

// rollBack sets the database aside, and opens one made from the newest good snapshot.
// The damaged file moves last, so that a crash on the way only means doing it again.
func (f *Folder) rollBack() error {
	path := f.path(DatabaseFile)
	loss := Loss{To: time.Now()}
	if exists(path) {
		loss.SetAside = f.setAsidePath(loss.To)
	}
	err := disk.Replace(path, f.path(mendedDraft), func(temporary string) error {
		if err := f.rebuild(temporary, loss); err != nil || loss.SetAside == "" {
			return err
		}
		return os.Rename(path, loss.SetAside)
	})
	if err != nil {
		return fmt.Errorf("%s is damaged, and could not be replaced: %w", path, err)
	}
	f.snapshotDue.Store(true)
	f.file, err = f.openDatabase(path)
	return err
}

func (f *Folder) setAsidePath(now time.Time) string {
	for n := 1; ; n++ {
		if path := f.path(fmt.Sprintf("%s%s-%d.db", setAsidePrefix, now.Format(time.DateOnly), n)); !exists(path) {
			return path
		}
	}
}

func (f *Folder) rebuild(path string, loss Loss) (err error) {
	if loss.From, loss.NoSnapshot, err = f.copyBestSnapshot(path); err != nil {
		return err
	}
	file, err := f.openDatabase(path)
	if err != nil {
		return err
	}
	err = file.Update(func(tx kv.Tx) error { return f.content.Recover(tx, f.readArrangements(), loss) })
	return errors.Join(err, file.Close())
}

// copyBestSnapshot copies the newest good snapshot to path. If there is none, it makes an empty database.
func (f *Folder) copyBestSnapshot(path string) (taken time.Time, none bool, err error) {
	for _, snap := range f.snapshots() {
		switch err := f.checkDatabase(snap.path); {
		case err == nil:
			return snap.taken, false, copyFile(snap.path, path)
		case !errors.Is(err, kv.ErrDamaged):
			return time.Time{}, false, err
		}
	}
	return time.Time{}, true, f.createDatabase(path)
}

func (f *Folder) checkDatabase(path string) error {
	file, err := f.openDatabase(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Check(f.content.Check), file.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	return disk.WriteFile(to, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
}
