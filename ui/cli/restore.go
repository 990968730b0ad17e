package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"

	"beaver-gang/profiles"
)

// mostNamed is how many of a kind are named on standard error, before the rest are counted.
const mostNamed = 40

func (c *call) restore(flags *flag.FlagSet) func() error {
	dryRun := flags.Bool("dry-run", false, "say what a restore would do, and change nothing")
	join := flags.Bool("join-doubles", false, "join the likely doubles: new children who are here under another profile")
	return func() error {
		file, err := c.open()
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		use := c.change
		if *dryRun {
			use = c.peek
		}
		return use(func(store *profiles.Store) (err error) {
			var restored profiles.Restored
			if *dryRun {
				restored, err = store.PreviewRestore(file)
			} else {
				restored, err = store.RestoreAndJoin(file, func(d profiles.Double) bool { return *join && d.Likely })
			}
			if err != nil {
				return fmt.Errorf("%s: %w", c.file, err)
			}
			if *dryRun {
				c.tellPreview(restored, *join)
			} else {
				c.tellRestored(restored)
			}
			return nil
		})
	}
}

// peek is read that does not make a missing data folder: an empty one stands in for it.
func (c *call) peek(work func(*profiles.Store) error) error {
	if profiles.Exists(c.dataFolder()) {
		return c.read(work)
	}
	return c.withNobody(work)
}

func (c *call) withNobody(work func(*profiles.Store) error) error {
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

func (c *call) tellPreview(restored profiles.Restored, join bool) {
	likely := len(profiles.Likely(restored.Doubles))
	if join {
		restored.Added -= likely
	}
	c.tellBrought("would add", restored)
	for _, child := range restored.Archived {
		c.tell("%q was deleted on one side only, and would be archived", child.Name)
	}
	for _, child := range restored.Altered {
		c.tell("%s would get the name, class or guidance that the backup has", whoIs(child))
	}
	c.tellDoubles(restored.Doubles)
	if likely > 0 && join {
		c.tell("would join %s", countDoubles(likely))
	} else if likely > 0 {
		c.tell("--join-doubles would join %s; the app lets you choose", countDoubles(likely))
	}
	if restored.Final {
		c.tell("the class is shared, so a restore is final")
	}
}

func (c *call) tellRestored(restored profiles.Restored) {
	c.tellBrought("added", restored)
	for _, child := range restored.Archived {
		c.tell("%q was deleted on one side only, and is now archived; bring the child back or delete them in the app", child.Name)
	}
	for _, child := range restored.Altered {
		c.tell("%s now has the name, class or guidance that the backup had; check the profile in the app", whoIs(child))
	}
	c.tellDoubles(restored.Doubles)
	switch likely := len(profiles.Likely(restored.Doubles)); {
	case restored.Joined > 0:
		c.tell("joined %s", countDoubles(restored.Joined))
	case likely > 0 && restored.Final:
		c.tell("left %s apart; join them in the app", countDoubles(likely))
	case likely > 0:
		c.tell("left %s apart; to join them, undo the restore in the app under Files, and restore there or with --join-doubles", countDoubles(likely))
	}
}

func (c *call) tellBrought(verb string, restored profiles.Restored) {
	c.tell("%s %s and %s from a backup of %s", verb,
		countChildren(restored.Added), count(restored.Answers, "answer", "answers"), countChildren(restored.Children))
}

func (c *call) tellDoubles(doubles []profiles.Double) {
	for _, d := range doubles[:min(len(doubles), mostNamed)] {
		kind := "namesakes, or one child"
		if d.Likely {
			kind = "likely one child"
		}
		c.tell("%s: %s and %s", kind, whoIs(d.Keep), whoIs(d.Other))
	}
	if more := len(doubles) - mostNamed; more > 0 {
		c.tell("and %s", count(more, "more pair", "more pairs"))
	}
}

func whoIs(child profiles.Child) string {
	where := cmp.Or(child.Class, "no class")
	if child.Archived {
		where += ", archived"
	}
	return fmt.Sprintf("%q (%s)", child.Name, where)
}

func countDoubles(n int) string { return count(n, "likely double", "likely doubles") }
