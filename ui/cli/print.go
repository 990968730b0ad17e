package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"io"
	"slices"
	"strings"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/report"
)

func (c *call) printHandout(flags *flag.FlagSet) func() error {
	var class, name filter
	flags.Var(&class, "class", "only the class called `NAME`")
	flags.Var(&name, "child", "only the child called `NAME`")
	what := flags.String("what", "", "the `KIND` of thing to print: "+handoutNames())
	lang := languageFlag(flags, "where a child has no language of their own, write in `TAG`")
	paper := paperFlag(flags)
	return func() error {
		handout, err := handoutCalled(*what)
		if err != nil {
			return err
		}
		if format, _ := report.FormatOf(c.operand); format != report.PDF {
			return wrongUsage("%s: the file's name must end in .pdf", c.operand)
		}
		interrupted, stop := untilInterrupted()
		defer stop()
		use := c.read
		if handout.ForAnyone {
			use = c.readIfPossible
		}
		return use(func(store *profiles.Store) error {
			children, err := choose(store, class, name)
			if err != nil {
				return err
			}
			export := report.Export{
				Store: store, Children: children, Words: wordsOf(store, lang.tag), Locale: lang.fullLocale(), Paper: paperOf(store, *paper),
				Now: time.Now(), Step: func(int, int) error { return context.Cause(interrupted) },
			}
			if err := c.write(func(w io.Writer) error { return export.Print(w, handout) }); err != nil {
				return err
			}
			if handout.ForAnyone {
				c.tell("wrote %s to %s", handout.Name, c.operand)
				return nil
			}
			c.tellMissingFonts(namesAndClasses(children))
			if name.given && len(children) > 1 {
				c.tell("%d children are called %q, and the file has them all; narrow it with --class, or print for one in the app", len(children), name.wanted)
			}
			c.tell("wrote %s for %s to %s", handout.Name, countChildren(len(children)), c.operand)
			return nil
		})
	}
}

func handoutNames() string {
	var names []string
	for _, handout := range report.Handouts() {
		names = append(names, handout.Name)
	}
	return strings.Join(names, ", ")
}

func handoutCalled(name string) (report.Handout, error) {
	all := report.Handouts()
	switch i := slices.IndexFunc(all, func(h report.Handout) bool { return h.Name == name }); {
	case name == "":
		return report.Handout{}, wrongUsage("print needs --what, with one of %s", handoutNames())
	case i < 0:
		return report.Handout{}, wrongUsage("--what is one of %s, not %q", handoutNames(), name)
	default:
		return all[i], nil
	}
}

func paperFlag(flags *flag.FlagSet) *profiles.Paper {
	chosen := new(profiles.Paper)
	flags.Func("paper", "a PDF's `SIZE`: a4 or letter; the default is the app's choice, or else the region's", func(wanted string) error {
		if *chosen = profiles.Paper(strings.ToLower(wanted)); *chosen != profiles.A4 && *chosen != profiles.Letter {
			return errors.New("the sizes are a4 and letter")
		}
		return nil
	})
	return chosen
}

// paperOf is the paper that was asked for, or else the one chosen in the app, if any.
func paperOf(store *profiles.Store, asked profiles.Paper) profiles.Paper {
	settings, _ := store.Settings() // without them, the region decides
	return cmp.Or(asked, settings.Paper)
}
