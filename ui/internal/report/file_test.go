package report

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"beaver-gang/profiles"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.csv")
	write := func(text string, then error) error {
		return WriteFile(path, func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return errors.Join(err, then)
		})
	}
	must(t, write("whole", nil))
	if err := write("half", io.ErrShortWrite); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	content, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); string(content) != "whole" || len(files) != 1 {
		t.Errorf("the file has %q, and the folder %v", content, files)
	}
}

func TestADatabaseIsNeverOverwrittenUnderAnyName(t *testing.T) {
	dir := t.TempDir()
	store, err := profiles.Open(dir)
	must(t, err)
	must(t, store.Close())
	must(t, os.Link(filepath.Join(dir, "profiles.db"), filepath.Join(dir, "copy.csv")))
	for _, name := range []string{"profiles.db", "copy.csv"} {
		if err := WriteFile(filepath.Join(dir, name), func(io.Writer) error { return nil }); !errors.Is(err, ErrOverDatabase) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnyNameMakesASafeFileName(t *testing.T) {
	for subject, want := range map[string]string{
		"":                      "",
		"Eglė Ž.":               "Eglė-Ž-",
		`../..\CON:*?"<>|`:      "CON-",
		strings.Repeat("Я", 99): strings.Repeat("Я", 40) + "-",
	} {
		if got := FileName(subject, now, ".pdf"); got != "beaver-gang-"+want+"2026-09-30.pdf" {
			t.Errorf("%q gave %q", subject, got)
		}
	}
}
