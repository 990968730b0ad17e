package profiles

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
)

// snapshot is a copy of the database that was checked when it was made.
type snapshot struct {
	path   string
	number int // orders snapshots whatever the clock does
	taken  time.Time
	commit int // of the database, when it was copied
}

// Maintain checks the whole database and mends it if need be, erases the traces
// of deleted children, and takes a snapshot if one is due. It can take seconds,
// while other calls go on: run it in the background after the first frame, after
// a deletion, and every few minutes. A subcommand runs it after changing anything.
func (s *Store) Maintain(now time.Time) error {
	s.maintaining.Lock()
	defer s.maintaining.Unlock()
	defer func() { _, _ = s.attempt((*boltfile.File).Release) }() // any damage has been reported by now
	if err := s.use(func(file *boltfile.File) error { return file.Check(withTables(checkContent)) }); err != nil {
		return err
	}
	s.removeUnfinishedSnapshots()
	if err := s.writeSpare(); err != nil {
		return err
	}
	if err := s.erase(now); err != nil {
		return err
	}
	commit, err := view(s, func(t tables) (int, error) { return t.Commit(), nil })
	if err != nil || !s.needsSnapshot(now, commit) {
		return err
	}
	return s.takeSnapshot(now, commit, snapshotsKept)
}

func (s *Store) needsSnapshot(now time.Time, commit int) bool {
	all := s.snapshots()
	switch {
	case len(all) == 0:
		return true
	case all[0].commit == commit: // nothing new, so all that can be wrong is the snapshot itself
		return checkDatabase(all[0].path) != nil
	}
	return s.snapshotDue.Load() || now.Sub(all[0].taken).Abs() >= snapshotEvery
}

// takeSnapshot adds a snapshot, and only then removes the oldest, down to keep.
func (s *Store) takeSnapshot(now time.Time, commit, keep int) error {
	older, number := s.snapshots(), 1
	if len(older) > 0 {
		number = older[0].number + 1
	}
	s.snapshotDue.Store(false)
	path := s.path(snapshotFolder, fmt.Sprintf(snapshotName, number, now.Unix(), commit))
	if err := disk.Replace(path, s.copyTo); err != nil {
		s.snapshotDue.Store(true)
		return fmt.Errorf("no snapshot was taken: %w", err)
	}
	var err error
	for _, old := range older[min(keep-1, len(older)):] {
		err = errors.Join(err, os.Remove(old.path))
	}
	return err
}

// copyTo makes a checked copy of the database.
func (s *Store) copyTo(path string) error {
	if _, err := s.attempt(func(file *boltfile.File) error { return file.CopyTo(path) }); err != nil {
		return err
	}
	return checkDatabase(path)
}

// snapshots lists the snapshots, newest first.
func (s *Store) snapshots() []snapshot {
	entries, _ := os.ReadDir(s.path(snapshotFolder)) // no folder, no snapshots
	var all []snapshot
	for _, entry := range entries {
		snap := snapshot{path: s.path(snapshotFolder, entry.Name())}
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
func (s *Store) removeUnfinishedSnapshots() {
	entries, _ := os.ReadDir(s.path(snapshotFolder))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".db"+disk.Unfinished) {
			_ = os.Remove(s.path(snapshotFolder, entry.Name())) // the next round tries again
		}
	}
}
