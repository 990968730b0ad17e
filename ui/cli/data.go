package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// open opens the file that the command reads.
func (c *call) open() (*os.File, error) {
	if info, err := os.Stat(c.file); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name a file", c.file)
	}
	file, err := os.Open(c.file)
	return file, advise(err)
}

// write writes the command's file whole.
func (c *call) write(fill func(io.Writer) error) error {
	return advise(profiles.WriteFile(c.file, fill))
}

// advise adds what to do to the system's commonest complaints.
func advise(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; check the name and the folder", err)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; choose a place that you may use", err)
	}
	return err
}

// count writes a number with its noun.
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

func countChildren(n int) string { return count(n, "child", "children") }
