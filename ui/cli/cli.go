// Package cli reads the command line, and runs the subcommands. They need no display.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"unicode"
)

const program = "beaver-gang"

// App is how the command line asks for the app to be opened.
type App struct {
	Data  string // the data folder; empty only where the platform names none, as on Android
	Lang  string // one of the app's languages, or empty
	Kiosk bool
}

// usageError is a command line that makes no sense, as against work that failed.
type usageError string

func (e usageError) Error() string { return string(e) }

func wrongUsage(format string, values ...any) error {
	return usageError(fmt.Sprintf(format, values...))
}

// Run does what args ask, which are those after the program's name, and returns
// the exit code. With no subcommand it calls openApp.
func Run(args []string, version string, stdout, stderr io.Writer, openApp func(App) error) int {
	c := &call{name: program, stdout: stdout, stderr: stderr}
	var err error
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		err = c.runCommand(args[0], args[1:])
	} else {
		err = c.runApp(args, version, openApp)
	}
	var usage usageError
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.As(err, &usage):
		c.tell("%v; see %s --help", err, c.name)
		return 2
	case errors.Is(err, syscall.ENOSPC):
		err = fmt.Errorf("%w; free some space, and try again", err)
	}
	c.tell("%v", err)
	return 1
}

// call is one run of the program.
type call struct {
	name           string // with the subcommand
	stdout, stderr io.Writer
	data           string
	operand        string // the file, place or link after the flags
}

// tell writes one line on standard error, whatever a file's or a child's name holds.
func (c *call) tell(format string, values ...any) {
	line := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(fmt.Sprintf(format, values...), "\n", "; "))
	fmt.Fprintf(c.stderr, "%s: %s\n", program, line)
}

func (c *call) runApp(args []string, version string, openApp func(App) error) error {
	flags := c.flags()
	lang := languageFlag(flags, "speak the language `TAG` until a child is chosen")
	kiosk := flags.Bool("kiosk", false, "fill the screen, and let only a grown-up leave")
	showVersion := flags.Bool("version", false, "print the version")
	if err := c.parse(flags, args, overview()); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return wrongUsage("unexpected %q: a subcommand comes first, then its flags", flags.Arg(0))
	case *showVersion:
		_, err := fmt.Fprintln(c.stdout, program, version)
		return err
	}
	return openApp(App{Data: c.dataFolder(), Lang: string(lang.tag), Kiosk: *kiosk})
}

func (c *call) flags() *flag.FlagSet {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("data", "keep the children's data in the folder `DIR`", func(dir string) error {
		if dir == "" { // an unset variable in a script must not reach the real data
			return errors.New("the folder's name is empty")
		}
		c.data = dir
		return nil
	})
	return flags
}

// parse reads the flags, or prints the help if that is asked for.
func (c *call) parse(flags *flag.FlagSet, args []string, help string) error {
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(c.stdout, "%s\nFlags:\n", help)
		flags.VisitAll(func(f *flag.Flag) {
			value, usage := flag.UnquoteUsage(f)
			fmt.Fprintf(c.stdout, "  %-17s %s\n", "--"+f.Name+" "+value, usage)
		})
	} else if err != nil {
		return usageError(strings.NewReplacer(": -", ": --", " flag -", " flag --").Replace(err.Error()))
	}
	return err
}

// untilInterrupted lets Ctrl+C end some work tidily.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
