package cli

import (
	"flag"

	"github.com/jeandeaual/go-locale"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/report"
)

func (c *call) children(*flag.FlagSet) func() error {
	return func() error {
		return c.read(func(store *profiles.Store) error {
			children, err := store.Children()
			if err != nil {
				return err
			}
			report.Sort(children, wordsOf(store, ""))
			entries := make([]profiles.Entry, len(children))
			for i, child := range children {
				entries[i] = profiles.Entry{Name: child.Name, Class: child.Class}
			}
			return c.print(entries)
		})
	}
}

// wordsOf returns the language that was asked for, or else the device's, the system's or English.
func wordsOf(store *profiles.Store, asked locales.Tag) *locales.Words {
	settings, _ := store.Settings() // without them, the next choice will do
	system, _ := locale.GetLocale()
	for _, wanted := range []string{string(asked), string(settings.Language), system} {
		if tag, known := locales.Match(wanted); known {
			return locales.For(tag)
		}
	}
	return locales.For(locales.English)
}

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
