package cli

import (
	"bufio"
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
	return func() error {
		list, err := c.readList(*encoding)
		if err != nil {
			return err
		}
		outcome := profiles.Imported{Added: len(list.Entries)}
		verb := "would add"
		if !*dryRun {
			verb = "added"
			err = c.change(func(store *profiles.Store) (err error) {
				outcome, err = store.Import(list.Entries)
				return err
			})
		} else if profiles.Exists(c.dataFolder()) {
			err = c.read(func(store *profiles.Store) (err error) {
				outcome, err = store.PreviewImport(list.Entries)
				return err
			})
		}
		if err != nil {
			return err
		}
		c.tellLeftOut(list)
		c.tell("%s %s; %d already here", verb, countChildren(outcome.Added), len(list.Entries)-outcome.Added)
		return c.print(list.Entries)
	}
}

func (c *call) readList(encoding string) (profiles.ClassList, error) {
	file, err := c.open()
	if err != nil {
		return profiles.ClassList{}, err
	}
	defer func() { _ = file.Close() }()
	list, err := profiles.ReadClassList(file, encoding)
	var refusal *profiles.ListError
	switch {
	case !errors.As(err, &refusal):
		return list, err
	case refusal.Problem == profiles.ListUnknownEncoding:
		return list, wrongUsage("--encoding %s: %v", encoding, err)
	case refusal.Problem == profiles.ListWhichEncoding:
		return list, fmt.Errorf("%s: %w; name the right one with --encoding", c.file, err)
	}
	return list, fmt.Errorf("%s: %w", c.file, err)
}

var reasons = map[profiles.LeftOutReason]string{
	profiles.RowNotAChild: "not a child",
	profiles.RowStaff:     "staff",
	profiles.RowInactive:  "no longer enrolled",
	profiles.RowRepeated:  "listed before",
}

// tellLeftOut counts what was left out, and names the first few.
func (c *call) tellLeftOut(list profiles.ClassList) {
	const named = 10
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

func (c *call) print(entries []profiles.Entry) error {
	out := bufio.NewWriter(c.stdout)
	for _, entry := range entries {
		fmt.Fprintf(out, "%s\t%s\n", entry.Name, entry.Class)
	}
	return out.Flush()
}
