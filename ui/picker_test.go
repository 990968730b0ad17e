package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSavingIntoAFolderOverwritesNothing(t *testing.T) {
	folder, files := t.TempDir(), [][2]string{{"class.pdf", "first"}, {"class-2.pdf", "second"}}
	for _, file := range files {
		if _, err := writeInto(folder, "class.pdf", []byte(file[1])); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range files {
		if got, err := os.ReadFile(filepath.Join(folder, file[0])); err != nil || string(got) != file[1] {
			t.Errorf("%s holds %q, %v", file[0], got, err)
		}
	}
}
