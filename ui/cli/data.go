package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"beaver-gang/profiles"
)

func (c *call) dataFolder() string { return cmp.Or(c.data, defaultFolder()) }

// defaultFolder is the platform's place for app data, or "" where only the app can ask for it.
func defaultFolder() string {
	var base string
	var err error
	switch runtime.GOOS {
	case "android", "ios":
		return ""
	case "windows", "darwin":
		base, err = os.UserConfigDir()
	default:
		if base = os.Getenv("XDG_DATA_HOME"); !filepath.IsAbs(base) {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, program)
}

// read opens the data for work that stores nothing, so the folder need not be writable.
func (c *call) read(work func(*profiles.Store) error) error {
	return c.withStore(func(folder string) (*profiles.Store, error) {
		store, err := profiles.Open(folder)
		if errors.Is(err, profiles.ErrReadOnly) && profiles.Exists(folder) {
			return profiles.OpenReadOnly(folder)
		}
		return store, err
	}, work)
}

// withStore opens the data for some work, and tells of any damage that was found.
func (c *call) withStore(open func(folder string) (*profiles.Store, error), work func(*profiles.Store) error) error {
	folder := c.dataFolder()
	if folder == "" {
		return errors.New("this system names no place for app data; give a folder with --data")
	}
	store, err := open(folder)
	if err != nil {
		return err
	}
	err = work(store)
	if damage, found := store.Damage(); found && err != nil {
		err = fmt.Errorf("%w (%s)", err, describe(damage))
	} else if found {
		c.tell("%s", describe(damage))
	}
	return errors.Join(err, store.Close())
}

// change is read for work that stores something. Damage is mended first, since
// going back to a snapshot afterwards would undo the work.
func (c *call) change(work func(*profiles.Store) error) error {
	return c.withStore(profiles.Open, func(store *profiles.Store) error {
		_ = store.Maintain(time.Now()) // what keeps failing is told below
		if err := work(store); err != nil {
			return err
		}
		if err := store.Maintain(time.Now()); err != nil {
			c.tell("the change is stored, but: %v", err)
		}
		return nil
	})
}

func describe(damage profiles.Damage) string {
	const layout = "2006-01-02 15:04"
	to := damage.To.Local().Format(layout)
	text := fmt.Sprintf("the database was damaged, and a snapshot took its place: play from %s to %s is missing", damage.From.Local().Format(layout), to)
	if damage.NoSnapshot {
		text = fmt.Sprintf("the database was damaged, and there was no good snapshot: all play up to %s is missing", to)
	}
	if damage.SetAside != "" {
		text += "; the damaged file is kept as " + damage.SetAside
	}
	return text + "; restore a backup if you have one"
}

// readOrEmpty is read that does not make a missing data folder: an empty one stands in for it.
func (c *call) readOrEmpty(work func(*profiles.Store) error) error {
	if profiles.Exists(c.dataFolder()) {
		return c.read(work)
	}
	return c.withEmptyStore(work)
}

// readIfPossible is readOrEmpty for work that wants no more than the settings, and so goes on without a folder that cannot be opened.
func (c *call) readIfPossible(work func(*profiles.Store) error) error {
	begun := false
	err := c.readOrEmpty(func(store *profiles.Store) error {
		begun = true
		return work(store)
	})
	if begun {
		return err
	}
	return c.withEmptyStore(work)
}

func (c *call) withEmptyStore(work func(*profiles.Store) error) error {
	empty, err := os.MkdirTemp("", program)
	if err != nil {
		return err
	}
	store, err := profiles.Open(empty)
	if err == nil {
		err = errors.Join(work(store), store.Close())
	}
	return errors.Join(err, os.RemoveAll(empty))
}
