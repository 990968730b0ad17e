package cli

import (
	"bufio"
	"flag"
	"fmt"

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
			return c.printEntries(entries)
		})
	}
}

func (c *call) printEntries(entries []profiles.Entry) error {
	out := bufio.NewWriter(c.stdout)
	for _, entry := range entries {
		fmt.Fprintf(out, "%s\t%s\n", entry.Name, entry.Class)
	}
	return out.Flush()
}
