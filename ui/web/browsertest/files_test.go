//go:build !js

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/cli"
)

// run runs a subcommand of the desktop program.
func run(tb testing.TB, args ...string) {
	tb.Helper()
	var said strings.Builder
	if cli.Run(args, "", &said, &said, nil) != 0 {
		tb.Fatalf("%v: %s", args, &said)
	}
}

// sampleBackup is a simulated class, backed up on a desktop.
func sampleBackup(tb testing.TB, children, days string) string {
	tb.Helper()
	data, backup := tb.TempDir(), filepath.Join(tb.TempDir(), "class.backup")
	run(tb, "demo", "--data", data, "--children", children, "--days", days)
	run(tb, "backup", "--data", data, backup)
	return backup
}

// histories are those of every child who has answered anything, by name.
func histories(tb testing.TB, store *profiles.Store) (all map[string]tutor.History, answers int) {
	tb.Helper()
	children, err := store.Children()
	must(tb, err)
	all = map[string]tutor.History{}
	for _, child := range children {
		past, err := store.History(child.ID)
		if must(tb, err); len(past.Answers) > 0 {
			all[child.Name], answers = past, answers+len(past.Answers)+len(past.Tries)
		}
	}
	return all, answers
}

func TestATeachersFilesGoInByThePickerAndOutAsDownloads(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.audit()
	sample := sampleBackup(t, "3", "10")
	want, answers := histories(t, onDesktop(t, sample))
	list := filepath.Join(t.TempDir(), "1a.csv")
	must(t, os.WriteFile(list, []byte("Name,Class\nEglė Sample,1a\nZoë Sample,1a\n"), 0o600))

	tab.enterCorner()
	tab.tap("tab/files")
	tab.load("restore", sample)
	tab.read("Children in the backup: 3. New here: 3.")
	tab.tap("confirm")
	tab.read("Restored")
	tab.tap("undo", "ok")
	tab.load("restore", sample)
	tab.read("New here: 3.")
	tab.tap("confirm")
	tab.read("Restored")
	tab.tap("ok")

	csv, err := os.ReadFile(tab.save("csv"))
	if must(t, err); strings.Count(string(csv), "\n") != 1+answers {
		t.Errorf("the CSV of %d answers has %d lines", answers, strings.Count(string(csv), "\n"))
	}
	book, err := excelize.OpenFile(tab.save("xlsx"))
	must(t, err)
	defer book.Close()
	if rows, err := book.GetRows(book.GetSheetName(1)); len(rows) != 1+answers {
		t.Errorf("the workbook of %d answers has %d rows: %v", answers, len(rows), err)
	}
	pdf := tab.save("pdf")
	for name := range want {
		if text := pdfText(t, pdf); !strings.Contains(text, name) {
			t.Errorf("the PDF does not name %s:\n%s", name, text)
		}
	}

	tab.tap("printer", "paper/letter")
	for kind, words := range map[string]string{"worksheet": "Answer key", "certificate": "Questions tried"} {
		if text := pdfText(t, tab.save(kind)); !strings.Contains(text, words) {
			t.Errorf("the %s does not read %q:\n%s", kind, words, text)
		}
	}
	tab.tap("back")

	tab.load("import", list)
	tab.read("New: 2. Already here: 0.")
	tab.shoot("import")
	tab.tap("confirm", "ok")
	tab.read("Eglė Sample")

	tab.tap("tab/files")
	desktop := onDesktop(t, tab.save("backup"))
	if children, err := desktop.Children(); len(children) != 5 {
		t.Errorf("the browser's backup has %+v: %v", children, err)
	}
	if got, _ := histories(t, desktop); len(got) == 0 || !cmp.Equal(want, got) {
		t.Errorf("through the browser, the histories changed:\n%s", cmp.Diff(want, got))
	}
}

func pdfText(t *testing.T, path string) string {
	t.Helper()
	text, err := exec.Command("pdftotext", path, "-").Output()
	must(t, err)
	return string(text)
}
