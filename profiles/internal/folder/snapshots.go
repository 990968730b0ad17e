//go:build !js

package folder

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
)

const (
	snapshotsKept = 3
	snapshotEvery = 15 * time.Minute // each is a whole copy, and cheap flash wears out
	snapshotName  = "%d-%d-%d.db"    // number, Unix time, commit

	noCommit = 0 // for a snapshot of a file that is about to be replaced
)

// snapshot is a copy of the database that was checked when it was made.
type snapshot struct {
	path   string
	number int // orders snapshots whatever the clock does
	taken  time.Time
	commit int // of the database, when it was copied
}

// Snapshot implements kv.Mender.
func (f *Folder) Snapshot(now time.Time) error {
	if err := f.writeArrangements(); err != nil {
		return err
	}
	f.copying.Lock()
	defer f.copying.Unlock()
	defer f.release()
	var commit int
	if err := f.use(func(file *boltfile.File) (err error) {
		commit, err = file.LastCommit()
		return err
	}); err != nil || !f.needsSnapshot(now, commit) {
		return err
	}
	return f.takeSnapshot(now, commit, snapshotsKept)
}

func (f *Folder) needsSnapshot(now time.Time, commit int) bool {
	all := f.snapshots()
	switch {
	case len(all) == 0:
		return true
	case all[0].commit == commit: // nothing new, so all that can be wrong is the snapshot itself
		return f.checkDatabase(all[0].path) != nil
	}
	return f.snapshotDue.Load() || now.Sub(all[0].taken).Abs() >= snapshotEvery
}

// takeSnapshot adds a snapshot, and only then removes the oldest, down to keep.
func (f *Folder) takeSnapshot(now time.Time, commit, keep int) error {
	f.removeUnfinishedSnapshots()
	older, number := f.snapshots(), 1
	if len(older) > 0 {
		number = older[0].number + 1
	}
	f.snapshotDue.Store(false)
	path := f.snapshotPath(number, now, commit)
	if err := disk.Replace(path, path+disk.Unfinished, f.copyTo); err != nil {
		f.snapshotDue.Store(true)
		return fmt.Errorf("no snapshot was taken: %w", err)
	}
	var err error
	for _, old := range older[min(keep-1, len(older)):] {
		err = errors.Join(err, os.Remove(old.path))
	}
	return err
}

// copyTo makes a checked copy of the database.
func (f *Folder) copyTo(path string) error {
	if _, err := f.attempt(func(file *boltfile.File) error { return file.CopyTo(path) }); err != nil {
		return err
	}
	return f.checkDatabase(path)
}

// forgetCommit keeps the newest snapshot from seeming current beside a new file, which counts its commits afresh.
func (f *Folder) forgetCommit() error {
	all := f.snapshots()
	if len(all) == 0 {
		return nil
	}
	return os.Rename(all[0].path, f.snapshotPath(all[0].number, all[0].taken, noCommit))
}

func (f *Folder) snapshotPath(number int, taken time.Time, commit int) string {
	return f.path(SnapshotFolder, fmt.Sprintf(snapshotName, number, taken.Unix(), commit))
}

// snapshots lists the snapshots, newest first.
func (f *Folder) snapshots() []snapshot {
	entries, _ := os.ReadDir(f.path(SnapshotFolder)) // no folder, no snapshots
	var all []snapshot
	for _, entry := range entries {
		snap := snapshot{path: f.path(SnapshotFolder, entry.Name())}
		var seconds int64
		_, err := fmt.Sscanf(entry.Name(), snapshotName, &snap.number, &seconds, &snap.commit)
		if err == nil && strings.HasSuffix(entry.Name(), ".db") {
			snap.taken = time.Unix(seconds, 0)
			all = append(all, snap)
		}
	}
	slices.SortFunc(all, func(a, b snapshot) int { return cmp.Compare(b.number, a.number) })
	return all
}

// removeUnfinishedSnapshots frees the room taken by copies that a crash cut short.
func (f *Folder) removeUnfinishedSnapshots() {
	entries, _ := os.ReadDir(f.path(SnapshotFolder))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".db"+disk.Unfinished) {
			_ = os.Remove(f.path(SnapshotFolder, entry.Name())) // the next round tries again
		}
	}
}
