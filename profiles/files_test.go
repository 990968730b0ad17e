package profiles

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func writeText(path, text string, then error) error {
	return WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, then)
	})
}

func namesIn(dir string) (names []string) {
	for _, entry := range must(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return names
}

func TestFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.csv")
	succeed(t, writeText(path, "whole", nil))
	fails(t, "writing", writeText(path, "half", io.ErrShortWrite), io.ErrShortWrite)
	same(t, "content", string(must(os.ReadFile(path))), "whole")
	same(t, "files", namesIn(filepath.Dir(path)), []string{"class.csv"})
}

func TestWriteRemovesAbandonedDraftsButNotOneInUse(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".beaver-gang-123.unfinished", "beaver-gang-ABC.unfinished", "essay.unfinished"} {
		succeed(t, os.WriteFile(filepath.Join(dir, name), []byte("half"), 0o600))
	}
	succeed(t, WriteFile(filepath.Join(dir, "a.csv"), func(io.Writer) error {
		return writeText(filepath.Join(dir, "b.csv"), "meanwhile", nil)
	}))
	same(t, "files", namesIn(dir), []string{"a.csv", "b.csv", "essay.unfinished"})
}

func TestDatabaseIsNeverOverwrittenUnderAnyName(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	succeed(t, openIn(t, dir).Close())
	succeed(t, os.Link(filepath.Join(dir, "profiles.db"), filepath.Join(elsewhere, "copy.csv")))
	for _, name := range []string{"profiles.db", "Profiles.Lock", "damaged-1.db", "snapshots/any"} {
		fails(t, name, writeText(filepath.Join(dir, name), "", nil), ErrOverDatabase)
	}
	fails(t, "a copy", writeText(filepath.Join(elsewhere, "copy.csv"), "", nil), ErrOverDatabase)
	succeed(t, writeText(filepath.Join(dir, "class.backup"), "", nil))
}
