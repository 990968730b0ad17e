package cli

import (
	"flag"

	"beaver-gang/profiles"
)

func (c *call) resetPIN(*flag.FlagSet) func() error {
	return func() error {
		return c.change(func(store *profiles.Store) error {
			had, err := store.HasPIN()
			if err == nil && !had {
				c.tell("no PIN is set in %s", c.dataFolder())
				return nil
			}
			if err := store.ResetPIN(); err != nil {
				return err
			}
			c.tell("the PIN is removed; the grown-ups' corner will ask for a new one")
			return nil
		})
	}
}
