package profiles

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
)

// Damage tells a grown-up that the database was found damaged and was replaced.
type Damage struct {
	SetAside   string    `json:"setAside"`   // the path of the damaged file; empty if it was missing
	From       time.Time `json:"from"`       // play since then is missing; zero with NoSnapshot
	To         time.Time `json:"to"`         // when the damage was found
	NoSnapshot bool      `json:"noSnapshot"` // there was no good snapshot, so all play is missing
}

// Damage returns the notice of damage, which stays until it is dismissed.
func (s *Store) Damage() (Damage, bool) {
	damage, err := view(s, tables.damage)
	return damage, err == nil && !damage.To.IsZero()
}

func (t tables) damage() (Damage, error) { return get(t.device, damageKey, Damage{}) }

// DismissDamage removes the notice. The file that was set aside stays.
func (s *Store) DismissDamage() error {
	return s.arrange(func(t tables) error { return t.device.Delete([]byte(damageKey)) })
}

// usedBefore tells a database that has gone missing from one that never was.
func (s *Store) usedBefore() bool {
	entries, _ := os.ReadDir(s.dir) // a folder that cannot be listed shows no past
	_, spared := s.readSpare()
	return spared || len(s.snapshots()) > 0 || slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), setAsidePrefix)
	})
}

// mend replaces a file in which a transaction met damage.
func (s *Store) mend(suspect *boltfile.File) error {
	s.swapping.Lock()
	defer s.swapping.Unlock()
	switch {
	case s.closed || s.file != suspect: // another goroutine came first
		return nil
	case s.file == nil:
		return s.attach()
	}
	// Any panic looks like damage, and only real damage is worth losing answers over.
	if err := s.file.Check(withTables(checkContent)); !errors.Is(err, boltfile.ErrDamaged) {
		return err
	}
	_ = s.detach() // nothing in it is of use any more
	return s.rollBack()
}

// rollBack sets the database aside, and opens one made from the newest good snapshot.
// The damaged file moves last, so that a crash on the way only means doing it again.
func (s *Store) rollBack() error {
	path := s.path(databaseFile)
	damage := Damage{To: time.Now()}
	if exists(path) {
		damage.SetAside = s.setAsidePath(damage.To)
	}
	err := disk.Replace(path, func(temporary string) error {
		if err := s.rebuild(temporary, damage); err != nil || damage.SetAside == "" {
			return err
		}
		return os.Rename(path, damage.SetAside)
	})
	if err != nil {
		return fmt.Errorf("%s is damaged, and could not be replaced: %w", path, err)
	}
	s.snapshotDue.Store(true)
	s.file, err = openDatabase(path)
	return err
}

func (s *Store) setAsidePath(now time.Time) string {
	for n := 1; ; n++ {
		if path := s.path(fmt.Sprintf("%s%s-%d.db", setAsidePrefix, now.Format(time.DateOnly), n)); !exists(path) {
			return path
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (s *Store) rebuild(path string, damage Damage) (err error) {
	if damage.From, damage.NoSnapshot, err = s.copyBestSnapshot(path); err != nil {
		return err
	}
	file, err := openDatabase(path)
	if err != nil {
		return err
	}
	err = file.Update(withTables(func(t tables) error {
		// A notice that nobody has read yet must not be hidden by a milder one.
		earlier, err := t.damage()
		if err != nil {
			return err
		}
		if !earlier.To.IsZero() && earlier.From.Before(damage.From) {
			damage.From, damage.NoSnapshot = earlier.From, earlier.NoSnapshot
		}
		if found, ok := s.readSpare(); ok {
			err = t.applySpare(found)
		}
		return errors.Join(err, put(t.device, damageKey, damage))
	}))
	return errors.Join(err, file.Close())
}

// copyBestSnapshot copies the newest good snapshot to path. If there is none, it makes an empty database.
func (s *Store) copyBestSnapshot(path string) (taken time.Time, none bool, err error) {
	for _, snap := range s.snapshots() {
		switch err := checkDatabase(snap.path); {
		case err == nil:
			return snap.taken, false, copyFile(snap.path, path)
		case !errors.Is(err, boltfile.ErrDamaged):
			return time.Time{}, false, err
		}
	}
	return time.Time{}, true, createDatabase(path)
}

func checkDatabase(path string) error {
	file, err := openDatabase(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Check(withTables(checkContent)), file.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(disk.Write(to, func(file *os.File) error {
		_, err := io.Copy(file, source)
		return err
	}), source.Close())
}
