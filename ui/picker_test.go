package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
)

// writing writes some text, and then ends so.
func writing(text string, end error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, end)
	}
}

func TestAFailedWriteLeavesNoFile(t *testing.T) {
	test.NewTempApp(t)
	folder, failure := t.TempDir(), errors.New("stopped half way")
	half := writing(strings.Repeat("half", 1<<16), failure)
	document, err := storage.Writer(storage.NewFileURI(filepath.Join(folder, "document.csv")))
	if err != nil {
		t.Fatal(err)
	}
	_, onTablet := androidDestination(document, "class.csv")(half)
	_, onDesktop := writeInto(folder, "class.csv", half)
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 || !errors.Is(onTablet, failure) || !errors.Is(onDesktop, failure) {
		t.Errorf("%v is left (%v), after %v and %v", left, err, onTablet, onDesktop)
	}
}

func TestSavingIntoAFolderOverwritesNothing(t *testing.T) {
	folder, files := t.TempDir(), [][2]string{{"class.pdf", "first"}, {"class-2.pdf", "second"}}
	for _, file := range files {
		if _, err := writeInto(folder, "class.pdf", writing(file[1], nil)); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range files {
		if got, err := os.ReadFile(filepath.Join(folder, file[0])); err != nil || string(got) != file[1] {
			t.Errorf("%s holds %q, %v", file[0], got, err)
		}
	}
}
