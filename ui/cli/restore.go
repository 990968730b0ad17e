package cli

import (
	"flag"
	"fmt"

	"beaver-gang/profiles"
)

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
			use = c.readOrEmpty
		}
		return use(func(store *profiles.Store) (err error) {
			var restored profiles.Restored
			if *dryRun {
				restored, err = store.PreviewRestore(file)
			} else {
				restored, err = store.RestoreAndJoin(file, func(d profiles.Double) bool { return *join && d.Likely })
			}
			if err != nil {
				return fmt.Errorf("%s: %w", c.operand, err)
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
