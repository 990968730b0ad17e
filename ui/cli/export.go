package cli

import (
	"context"
	"flag"
	"io"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
)

var periods = map[string]tutor.Period{"all": tutor.AllTime, "month": tutor.Month, "week": tutor.Week}

func (c *call) export(flags *flag.FlagSet) func() error {
	var class, name filter
	flags.Var(&class, "class", "only the class called `NAME`")
	flags.Var(&name, "child", "only the child called `NAME`; a PDF then has no class page")
	parents := flags.Bool("parents", false, "a PDF of the children's pages alone, each in the child's language")
	periodName := flags.String("period", "all", "look back over a `PERIOD`: week, month or all (the default)")
	lang := languageFlag(flags, "write in the language `TAG`")
	paper := paperFlag(flags)
	return func() error {
		format, known := report.FormatOf(c.operand)
		if *parents && format != report.PDF {
			return wrongUsage("%s: --parents writes pages to print, so the name must end in .pdf", c.operand)
		}
		if !known {
			return wrongUsage("%s: an export's name must end in .csv, .xlsx or .pdf", c.operand)
		}
		period, known := periods[*periodName]
		if !known {
			return wrongUsage("--period is week, month or all, not %q", *periodName)
		}
		interrupted, stop := untilInterrupted()
		defer stop()
		return c.read(func(store *profiles.Store) error {
			children, err := choose(store, class, name)
			if err != nil {
				return err
			}
			if *parents && name.given && len(children) > 1 {
				return whichOf(children)
			}
			export := report.Export{
				Store: store, Children: children, Words: wordsOf(store, lang.tag), Locale: lang.fullLocale(),
				Paper: paperOf(store, *paper), Period: period, Now: time.Now(), NoClassPage: name.given, ForParents: *parents,
				Step: func(int, int) error { return context.Cause(interrupted) },
			}
			if err := c.write(func(w io.Writer) error { return export.Write(w, format) }); err != nil {
				return err
			}
			if format == report.PDF {
				c.tellMissingFonts(namesAndClasses(children))
			}
			if name.given && len(children) > 1 {
				c.tell("%d children are called %q, and the file has them all; narrow it with --class, or export one in the app", len(children), name.wanted)
			}
			c.tell("wrote %s to %s", countChildren(len(children)), c.operand)
			return nil
		})
	}
}
