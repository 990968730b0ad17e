package cli

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
)

// command is a subcommand. Its prepare declares its flags, and returns its work.
type command struct {
	name, arguments, summary string
	prepare                  func(*call, *flag.FlagSet) func() error
}

var commands = []command{
	{"import", "[--data DIR] [--dry-run] [--encoding NAME] [--columns LIST] [--namesakes WHOM] FILE", "add the children of a class list (.xlsx, .ods, .csv or text)", (*call).importList},
	{"children", "[--data DIR]", "print each child's name and class", (*call).children},
	{"export", "[--data DIR] [--class NAME] [--child NAME] [--parents] [--period PERIOD] [--lang TAG] [--paper SIZE] FILE", "write progress as .csv, .xlsx or .pdf", (*call).export},
	{"print", "[--data DIR] [--class NAME] [--child NAME] [--lang TAG] [--paper SIZE] --what KIND FILE", "write worksheets, cards, certificates and the like as .pdf", (*call).printHandout},
	{"backup", "[--data DIR] [--child NAME [--class NAME]] FILE", "write every child and all progress to one file, or one child to take home", (*call).backup},
	{"restore", "[--data DIR] [--dry-run] [--join-doubles] FILE", "merge a backup in", (*call).restore},
	{"demo", "--data DIR [--children N] [--days N]", "fill an empty folder with a simulated class", (*call).demo},
	{"reset-pin", "[--data DIR]", "remove a forgotten PIN, and nothing else", (*call).resetPIN},
	{"serve", "[--data DIR] [--listen HOST:PORT] [--tls-cert FILE --tls-key FILE]", "serve the browser app and share the class with tablets, until interrupted", (*call).serve},
	{"share", "[--data DIR] [--class NAME] PLACE", "share through a folder or a WebDAV address, and print the link", (*call).share},
	{"join", "[--data DIR] [--join-doubles] LINK", "join a shared class by its link, or a file that holds it", (*call).join},
	{"sync", "[--data DIR]", "sync with the shared class once", (*call).sync},
	{"new-link", "[--data DIR]", "shut out whoever has the old link, and print a new one", (*call).newLink},
	{"stop-sharing", "[--data DIR]", "leave the shared class, and keep its children", (*call).stopSharing},
}

// operandKind is what follows the command's flags, if anything.
func (cmd command) operandKind() string {
	for _, kind := range []string{"FILE", "PLACE", "LINK"} {
		if strings.HasSuffix(cmd.arguments, " "+kind) {
			return strings.ToLower(kind)
		}
	}
	return ""
}

func overview() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Beaver Gang is a memory card game that teaches children to add.\n\n"+
		"Usage:\n  %[1]s [--data DIR] [--lang TAG] [--kiosk]\n  %[1]s COMMAND [FLAGS] [FILE]\n\nCommands, each with its own --help:\n", program)
	for _, cmd := range commands {
		fmt.Fprintf(&text, "  %-17s %s\n", cmd.name, cmd.summary)
	}
	if folder := defaultFolder(); folder != "" {
		fmt.Fprintf(&text, "\nWithout --data, the data is in %s\n", folder)
	}
	return text.String()
}

func (c *call) runCommand(name string, args []string) error {
	if name == "help" && len(args) > 0 {
		name, args = args[0], []string{"--help"}
	} else if name == "help" {
		return c.runApp([]string{"--help"}, "", nil)
	}
	i := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == name })
	if i < 0 {
		return wrongUsage("there is no command %q", name)
	}
	cmd := commands[i]
	c.name += " " + name
	flags := c.flags()
	work := cmd.prepare(c, flags)
	if err := c.parse(flags, args, fmt.Sprintf("%s: %s.\n\nUsage:\n  %[1]s %[3]s\n", c.name, cmd.summary, cmd.arguments)); err != nil {
		return err
	}
	rest := flags.Args()
	kind := cmd.operandKind()
	if kind != "" {
		if flags.Arg(0) == "" {
			return wrongUsage("%s needs a %s", name, kind)
		}
		c.operand, rest = rest[0], rest[1:]
	}
	switch {
	case len(rest) == 0:
		return work()
	case strings.HasPrefix(rest[0], "-"):
		return wrongUsage("%s must come before the %s", rest[0], cmp.Or(kind, "file"))
	}
	return wrongUsage("unexpected %q", rest[0])
}
