package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"beaver-gang/ui/internal/screens"
)

// fullDocument is Android's on a full disk: it takes ten bytes, and says that it took them all.
type fullDocument struct{ fyne.URIWriteCloser }

func (d fullDocument) Write(p []byte) (int, error) {
	_, err := d.URIWriteCloser.Write(p[:min(len(p), 10)])
	return len(p), err
}

func TestOnAndroidADocumentIsSavedOnlyIfItReadsBackWhole(t *testing.T) {
	test.NewTempApp(t)
	for content, want := range map[string]error{"short": nil, "longer than there is room for": screens.ErrNotWhole} {
		path := filepath.Join(t.TempDir(), "1000000123")
		document, err := storage.Writer(storage.NewFileURI(path))
		if err != nil {
			t.Fatal(err)
		}
		where, err := androidDestination(fullDocument{document}, "class.pdf")(writing(content, nil))
		left, _ := os.ReadFile(path)
		if !errors.Is(err, want) || want == nil && (where != "class.pdf" || string(left) != content) || want != nil && left != nil {
			t.Errorf("%q was saved to %q as %q: %v", content, where, left, err)
		}
	}
}

// escapedURI is an address as iOS gives it.
type escapedURI struct {
	fyne.URI
	address string
}

func (u escapedURI) String() string { return u.address }

func TestOnIOSADocumentIsWrittenAfterThePickerIsGoneOrLeftEmpty(t *testing.T) {
	for want, failure := range map[string]error{"answers": nil, "": io.ErrUnexpectedEOF} {
		path := filepath.Join(t.TempDir(), "class 1a")
		if err := os.WriteFile(path, []byte("what iOS put there"), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := reopen(io.NopCloser(nil), escapedURI{address: "file://" + strings.ReplaceAll(path, " ", "%20")}, os.O_WRONLY|os.O_TRUNC)
		if err != nil {
			t.Fatal(err)
		}
		_, err = iosDestination(file)(writing("answers", failure))
		if left, _ := os.ReadFile(path); !errors.Is(err, failure) || string(left) != want {
			t.Errorf("it holds %q, want %q: %v", left, want, err)
		}
	}
}
