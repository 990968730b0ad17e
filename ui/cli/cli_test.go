package cli

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

// terminal runs the program in a folder of its own.
type terminal struct {
	*testing.T
	stdout, stderr string
	opened         []App
	appFails       error
}

func newTerminal(t *testing.T) *terminal {
	home := t.TempDir()
	t.Chdir(home)
	for name, value := range map[string]string{"HOME": home, "AppData": home, "XDG_DATA_HOME": "", "LC_ALL": "en_GB.UTF-8", "LANGUAGE": ""} {
		t.Setenv(name, value)
	}
	builtWith(t, fstest.MapFS{}) // so that no slip in a test starts a server
	return &terminal{T: t}
}

// run wants an exit code, and these words on standard error. A failure is one line, and prints nothing else.
func (d *terminal) run(line string, want int, told ...string) string {
	d.Helper()
	var stdout, stderr strings.Builder
	code := Run(strings.Fields(line), "1.2.3", &stdout, &stderr, func(app App) error {
		d.opened = append(d.opened, app)
		return d.appFails
	})
	d.stdout, d.stderr = stdout.String(), stderr.String()
	if code != want || code != 0 && (d.stdout != "" || strings.Count(d.stderr, "\n") != 1) {
		d.Errorf("%s: exit %d, want %d\nstdout: %s\nstderr: %s", line, code, want, d.stdout, d.stderr)
	}
	for _, words := range told {
		if !strings.Contains(d.stderr, words) {
			d.Errorf("%s: told %q, want %q", line, d.stderr, words)
		}
	}
	return d.stdout
}

func (d *terminal) prints(line, want string, told ...string) {
	d.Helper()
	if got := d.run(line, 0, told...); got != want {
		d.Errorf("%s printed %q, want %q", line, got, want)
	}
}

func (d *terminal) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *terminal) save(name, content string) { d.must(os.WriteFile(name, []byte(content), 0o600)) }

func (d *terminal) load(name string) string {
	content, err := os.ReadFile(name)
	d.must(err)
	return string(content)
}

func (d *terminal) wantNo(name string) {
	d.Helper()
	if _, err := os.Stat(name); err == nil {
		d.Errorf("%s was made", name)
	}
}

func TestFlagsAloneOpenTheApp(t *testing.T) {
	d := newTerminal(t)
	d.run("--data here --lang en_US.UTF-8 --kiosk", 0)
	d.run("", 0)
	if len(d.opened) != 2 || d.opened[0] != (App{"here", "en", true}) || d.opened[1] != (App{Data: defaultFolder()}) {
		t.Errorf("opened %v", d.opened)
	}
	d.appFails = errors.New("no display\nset DISPLAY")
	d.run("", 1, "no display; set DISPLAY")
}

func TestTheDefaultFolderIsTheSystemsPlaceForData(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems have no XDG folders")
	}
	d := newTerminal(t)
	d.run("children", 0)
	d.load(".local/share/beaver-gang/profiles.db")
	t.Setenv("XDG_DATA_HOME", filepath.Join(os.Getenv("HOME"), "xdg"))
	d.run("children", 0)
	d.load("xdg/beaver-gang/profiles.db")
}

func TestHelpAndVersionOpenNothing(t *testing.T) {
	d := newTerminal(t)
	d.prints("--version", "beaver-gang 1.2.3\n")
	all := d.run("--help", 0)
	for _, cmd := range commands {
		if help := d.run(cmd.name+" --help", 0); !strings.Contains(help, "--data DIR") || !strings.Contains(all, cmd.summary) {
			t.Errorf("%s is not explained:\n%s", cmd.name, help)
		}
	}
	if len(d.opened) > 0 {
		t.Error("the app was opened")
	}
	d.wantNo(defaultFolder())
}

func TestWrongUsageExitsWithTwoAndTouchesNothing(t *testing.T) {
	d := newTerminal(t)
	d.save("list", "Ava")
	for line, cause := range map[string]string{
		"dance": `no command "dance"`, "--loud": "--loud", "--lang tlh": "the languages are en", "--data d children": "subcommand comes first",
		"import": "needs a file", "import list --dry-run": "before the file", "import list more": "unexpected", "children --data=": "empty",
		"import --encoding klingon list": "windows-1257", "export out.doc": ".pdf", "export --period year out.csv": "month",
		"demo": "--data", "demo --data d --children 0": "--children", "demo --data d --days -1": "--days", "reset-pin now": "unexpected",
	} {
		d.run(line, 2, cause, "--help")
	}
	d.wantNo("d")
	d.wantNo(defaultFolder())
}
