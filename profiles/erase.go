package profiles

import (
	"errors"
	"time"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
)

// clearUpAfterDeleting removes the games of deleted children, and leaves word for erase.
func (t tables) clearUpAfterDeleting() error {
	return errors.Join(t.removeOrphanedGames(), put(t.device, eraseKey, true))
}

// erase rids the disk of deleted children, who linger in the snapshots and in
// the pages that bbolt frees without wiping. Writers wait; readers go on.
func (s *Store) erase(now time.Time) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	wanted, err := view(s, func(t tables) (bool, error) { return get(t.device, eraseKey, false) })
	if err != nil || !wanted {
		return err
	}
	const noCommit = 0 // the new file counts its commits afresh
	if err := s.takeSnapshot(now, noCommit, 1); err != nil {
		return err
	}
	if err := s.rewrite(); err != nil {
		return err
	}
	return s.use(func(file *boltfile.File) error {
		return file.Update(withTables(func(t tables) error { return t.device.Delete([]byte(eraseKey)) }))
	})
}

// rewrite replaces the database with a copy of itself that has no freed pages.
func (s *Store) rewrite() error {
	swapping := false
	err := disk.Replace(s.path(databaseFile), func(temporary string) error {
		if err := s.copyTo(temporary); err != nil {
			return err
		}
		s.swapping.Lock()
		swapping = true
		return s.detach() // Windows cannot replace an open file
	})
	if !swapping {
		return err
	}
	defer s.swapping.Unlock()
	return errors.Join(err, s.attach())
}
