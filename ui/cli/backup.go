package cli

import (
	"flag"
	"fmt"
	"io"
	"os"

	"beaver-gang/profiles"
)

func (c *call) backup(flags *flag.FlagSet) func() error {
	var class, name filter
	flags.Var(&name, "child", "only the child called `NAME`, to take home and bring back")
	flags.Var(&class, "class", "with --child, the one in the class called `NAME`")
	return func() error {
		if name.given {
			return c.read(func(store *profiles.Store) error { return c.backUpChild(store, class, name) })
		}
		if class.given {
			return wrongUsage("--class only chooses between children of one name; add --child")
		}
		return c.read(func(store *profiles.Store) error {
			children, err := store.Children()
			if err != nil {
				return err
			}
			return c.writeBackup(store, store.Backup, len(children), countChildren(len(children)))
		})
	}
}

func (c *call) backUpChild(store *profiles.Store, class, name filter) error {
	children, err := choose(store, class, name)
	if err != nil {
		return err
	}
	if len(children) > 1 {
		return whichOf(children)
	}
	return c.writeBackup(store, func(w io.Writer) error { return store.BackupChild(w, children[0].ID) }, 1, whoIs(children[0]))
}

func (c *call) writeBackup(store *profiles.Store, backUp func(io.Writer) error, children int, whose string) error {
	err := c.write(func(w io.Writer) error {
		if err := backUp(w); err != nil {
			return err
		}
		return c.protectOlderBackup(store, children)
	})
	if err == nil {
		c.tell("wrote a backup of %s to %s", whose, c.operand)
	}
	return err
}

// protectOlderBackup keeps a nightly job, or a slip in --data, from replacing the one copy of what is missing here.
func (c *call) protectOlderBackup(store *profiles.Store, children int) error {
	info, err := os.Stat(c.operand)
	older := err == nil && info.Size() > 0
	if _, damaged := store.Damage(); older && damaged {
		return fmt.Errorf("%s may hold play that is missing here, so it stays; give the backup a new name", c.operand)
	}
	if older && children == 0 {
		return fmt.Errorf("%s holds no children, so %s stays; check --data, or give the backup a new name", c.dataFolder(), c.operand)
	}
	return nil
}
