package cli

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"unicode/utf8"

	"beaver-gang/profiles"
)

func (c *call) importList(flags *flag.FlagSet) func() error {
	dryRun := flags.Bool("dry-run", false, "print the children, and store nothing")
	encoding := flags.String("encoding", "", "read text that is not Unicode in the code page `NAME`, such as windows-1257")
	var roles []profiles.ColumnRole
	flags.Func("columns", "name the columns in a `LIST` such as given,family,-,class; the others are name and id", func(text string) (err error) {
		roles, err = profiles.ParseColumnRoles(text)
		return err
	})
	var namesakes string
	flags.Func("namesakes", "take rows that may be a child of another class for `WHOM`: new or same", func(whom string) error {
		if namesakes = whom; whom != "new" && whom != "same" {
			return errors.New("say new or same")
		}
		return nil
	})
	return func() error {
		list, err := c.readList(*encoding, roles)
		if err != nil {
			return err
		}
		verdicts := profiles.Verdicts{}
		for i := range list.Entries {
			if namesakes != "" {
				verdicts[i] = namesakes == "new"
			}
		}
		outcome := profiles.Imported{Added: len(list.Entries)}
		verb := "would add"
		if !*dryRun {
			verb = "added"
			err = c.change(func(store *profiles.Store) (err error) {
				outcome, err = store.ImportList(list, verdicts)
				return err
			})
		} else if profiles.Exists(c.dataFolder()) {
			err = c.read(func(store *profiles.Store) (err error) {
				outcome, err = store.PreviewList(list, verdicts)
				return err
			})
		}
		if err != nil {
			return err
		}
		if *dryRun && len(list.Columns) > 1 {
			c.tellColumns(list.Columns)
		}
		c.tellLeftOut(list)
		var names []string
		for _, entry := range list.Entries {
			names = append(names, entry.Name, entry.Class)
		}
		c.tellMissingFonts(names)
		if namesakes == "" {
			c.tellUnsure(list, outcome, *dryRun)
		}
		if outcome.SameFace > 0 {
			c.tell("too few faces are left in: a classmate's face goes to %s; choose faces in the app's settings", countChildren(outcome.SameFace))
		}
		c.tell("%s %s; %d already here", verb, countChildren(outcome.Added), len(list.Entries)-outcome.Added)
		return c.printEntries(list.Entries)
	}
}

// tellColumns says how the columns were read, as the flag that would read them so.
func (c *call) tellColumns(columns []profiles.ListColumn) {
	var roles, headings []string
	for _, column := range columns {
		if roles = append(roles, string(column.Role)); column.Role != profiles.ColumnUnused && column.Heading != "" {
			headings = append(headings, fmt.Sprintf("; %s is %.40q", column.Role, column.Heading))
		}
	}
	c.tell("read as --columns %s%s", strings.TrimRight(strings.Join(roles, ","), ",-"), strings.Join(headings, ""))
}

// tellUnsure names the rows about which the app would have asked.
func (c *call) tellUnsure(list profiles.ClassList, outcome profiles.Imported, dryRun bool) {
	added := false
	for i, n := range outcome.Unsure {
		entry, taken := list.Entries[n.Entry], "the same child"
		if outcome.New[n.Entry] {
			added, taken = true, "a new child"
		}
		if i < mostNamed {
			c.tell("%s may be %s, who is here; taken for %s", whoIs(profiles.Child{Name: entry.Name, Class: entry.Class}), whoIs(n.Child), taken)
		}
	}
	switch unsure := count(len(outcome.Unsure), "row is", "rows are"); {
	case len(outcome.Unsure) == 0:
	case added && !dryRun:
		c.tell("%s ambiguous; if a new child is a double, join the two profiles in the app", unsure)
	default:
		c.tell("%s ambiguous; decide with --namesakes new or --namesakes same, or row by row in the app", unsure)
	}
}

func (c *call) readList(encoding string, roles []profiles.ColumnRole) (profiles.ClassList, error) {
	file, err := c.open()
	if err != nil {
		return profiles.ClassList{}, err
	}
	defer func() { _ = file.Close() }()
	list, err := profiles.ReadClassListAs(file, encoding, roles)
	var refusal *profiles.ListError
	switch {
	case !errors.As(err, &refusal):
		return list, err
	case refusal.Problem == profiles.ListUnknownEncoding:
		return list, wrongUsage("--encoding %s: %v", encoding, err)
	case refusal.Problem == profiles.ListNoHeader:
		return list, fmt.Errorf("%s: %w, or name them, as in --columns given,family,-,class", c.operand, err)
	case refusal.Problem == profiles.ListWhichEncoding:
		return list, fmt.Errorf("%s: %w; name the right one with --encoding", c.operand, err)
	}
	return list, fmt.Errorf("%s: %w", c.operand, err)
}

var reasons = map[profiles.LeftOutReason]string{
	profiles.RowNotAChild: "not a child",
	profiles.RowStaff:     "staff",
	profiles.RowInactive:  "no longer enrolled",
	profiles.RowRepeated:  "listed before",
}

// tellLeftOut counts what was left out, and names the first few.
func (c *call) tellLeftOut(list profiles.ClassList) {
	const named = 10 // on one line
	var parts []string
	if list.Empty > 0 {
		parts = append(parts, fmt.Sprint(list.Empty, " empty"))
	}
	for _, out := range list.LeftOut[:min(len(list.LeftOut), named)] {
		var where []string
		if out.Sheet != "" {
			where = append(where, fmt.Sprintf("sheet %q", out.Sheet))
		}
		if out.Row > 0 {
			where = append(where, fmt.Sprint("row ", out.Row))
		}
		if out.Text != "" {
			where = append(where, fmt.Sprintf("%.40q", out.Text))
		}
		parts = append(parts, fmt.Sprintf("%s (%s)", strings.Join(where, " "), reasons[out.Why]))
	}
	if more := len(list.LeftOut) - named; more > 0 {
		parts = append(parts, fmt.Sprint(more, " more"))
	}
	if len(parts) > 0 {
		c.tell("left out %s: %s", count(list.Empty+len(list.LeftOut), "row", "rows"), strings.Join(parts, ", "))
	}
	for _, entry := range list.Entries {
		if max(utf8.RuneCountInString(entry.Name), utf8.RuneCountInString(entry.Class)) > profiles.MaxName {
			c.tell("only the first %d letters of a name or a class are kept, as in %.80q", profiles.MaxName, entry.Name)
			break
		}
	}
}
