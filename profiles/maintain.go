package profiles

import (
	"bytes"
	"crypto/rand"
	"errors"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// Maintain checks the whole database and mends it if need be, erases the traces
// of deleted children, and takes a snapshot if one is due. It can take seconds,
// while other calls go on: run it in the background after the first frame, after
// a deletion, and every few minutes. A subcommand runs it after changing anything.
func (s *Store) Maintain(now time.Time) error {
	s.maintaining.Lock()
	defer s.maintaining.Unlock()
	mender, ok := s.db.(kv.Mender)
	if !ok {
		return s.erase(now)
	}
	if err := mender.Check(); err != nil {
		return err
	}
	if err := s.erase(now); err != nil {
		return err
	}
	return mender.Snapshot(now)
}

// clearUpAfterDeleting removes the games of deleted children, and leaves a request for erase.
func (t tables) clearUpAfterDeleting() error {
	return errors.Join(t.removeOrphanedGames(), t.removeOrphanedTables(), t.removeOrphanedPlaytime(), put(t.device, eraseKey, rand.Text()))
}

func (t tables) eraseRequest() ([]byte, error) {
	request, err := t.device.Get([]byte(eraseKey))
	return bytes.Clone(request), err
}

// erase rids the medium of deleted children, if there are any.
func (s *Store) erase(now time.Time) error {
	request, err := view(s, tables.eraseRequest)
	if err != nil || request == nil {
		return err
	}
	if err := s.db.Erase(now); err != nil {
		return err
	}
	return s.update(func(t tables) error {
		latest, err := t.eraseRequest()
		if err != nil || !bytes.Equal(latest, request) { // somebody was deleted meanwhile
			return err
		}
		return t.device.Delete([]byte(eraseKey))
	})
}
