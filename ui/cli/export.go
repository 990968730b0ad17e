package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/unicode/norm"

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
		format, known := report.FormatOf(c.file)
		if *parents && format != report.PDF {
			return wrongUsage("%s: --parents writes pages to print, so the name must end in .pdf", c.file)
		}
		if !known {
			return wrongUsage("%s: an export's name must end in .csv, .xlsx or .pdf", c.file)
		}
		period, known := periods[*periodName]
		if !known {
			return wrongUsage("--period is week, month or all, not %q", *periodName)
		}
		interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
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
			c.tell("wrote %s to %s", countChildren(len(children)), c.file)
			return nil
		})
	}
}

// fullLocale is the locale that was asked for if it names more than a language, and else the system's.
func (l chosenLanguage) fullLocale() string {
	if !strings.EqualFold(l.locale, string(l.tag)) {
		return l.locale
	}
	system, _ := locale.GetLocale() // without it, the language alone decides
	return system
}

// filter is a name to look for. The empty one, if given, finds those who have none.
type filter struct {
	wanted string
	given  bool
}

func (f *filter) String() string { return f.wanted }

func (f *filter) Set(wanted string) error {
	f.wanted, f.given = norm.NFC.String(strings.Join(strings.Fields(wanted), " ")), true
	return nil
}

func (f *filter) rejects(name string) bool { return f.given && !strings.EqualFold(name, f.wanted) }

// choose leaves archived children out, unless nobody else is of the name or class asked for.
func choose(store *profiles.Store, class, name filter) ([]profiles.Child, error) {
	children, err := store.Children()
	if err != nil {
		return nil, err
	}
	const hint = "; `" + program + " children` lists them"
	children = slices.DeleteFunc(children, func(child profiles.Child) bool { return class.rejects(child.Class) })
	if class.given && len(children) == 0 {
		return nil, fmt.Errorf("there is no class %q%s", class.wanted, hint)
	}
	children = slices.DeleteFunc(children, func(child profiles.Child) bool { return name.rejects(child.Name) })
	if name.given && len(children) == 0 {
		if class.given {
			return nil, fmt.Errorf("there is no child %q in class %q%s", name.wanted, class.wanted, hint)
		}
		return nil, fmt.Errorf("there is no child %q%s", name.wanted, hint)
	}
	active := slices.DeleteFunc(slices.Clone(children), func(child profiles.Child) bool { return child.Archived })
	if len(active) == 0 && (name.given || class.given) {
		return children, nil
	}
	return active, nil
}

// whichOf refuses to guess between namesakes, since one family would get another's child.
func whichOf(namesakes []profiles.Child) error {
	var classes []string
	for _, child := range namesakes {
		classes = append(classes, fmt.Sprintf("--class %q", child.Class))
	}
	how := "use the child's page in the app, or rename one there"
	if classes = slices.Compact(classes); len(classes) > 1 {
		how = "choose with " + strings.Join(classes, " or ")
	}
	return fmt.Errorf("%d children are called %q; %s", len(namesakes), namesakes[0].Name, how)
}
