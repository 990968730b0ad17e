package cli

import (
	"flag"
	"fmt"
	"io"
	"os"

	"beaver-gang/profiles"
)

func (c *call) backup(*flag.FlagSet) func() error {
	return func() error {
		return c.read(func(store *profiles.Store) error {
			err := c.write(func(w io.Writer) error {
				if err := store.Backup(w); err != nil {
					return err
				}
				// A nightly job must not replace the one copy of what was lost.
				_, damaged := store.Damage()
				if info, err := os.Stat(c.file); damaged && err == nil && info.Size() > 0 {
					return fmt.Errorf("%s may hold play that is missing here, so it stays; give the backup a new name", c.file)
				}
				return nil
			})
			if err == nil {
				c.tell("wrote the backup %s", c.file)
			}
			return err
		})
	}
}

func (c *call) restore(*flag.FlagSet) func() error {
	return func() error {
		file, err := c.open()
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		return c.change(func(store *profiles.Store) error {
			restored, err := store.Restore(file)
			if err != nil {
				return fmt.Errorf("%s: %w", c.file, err)
			}
			c.tell("added %s and %s from a backup of %s",
				countChildren(restored.Added), count(restored.Answers, "answer", "answers"), countChildren(restored.Children))
			for _, child := range restored.Archived {
				c.tell("%q was deleted on one side only, and is now archived; bring the child back or delete them in the app", child.Name)
			}
			return nil
		})
	}
}
