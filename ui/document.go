package ui

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"net/url"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"beaver-gang/ui/internal/screens"
)

// A document is a file that a tablet's own picker has opened.

// reopen swaps a document that iOS has opened for a plain file. Call it inside the picker's
// callback: iOS frees what Fyne holds once that returns, but an open file stays open.
func reopen(document io.Closer, uri fyne.URI, flag int) (*os.File, error) {
	address, err := url.Parse(uri.String())
	if err = errors.Join(err, document.Close()); err != nil {
		return nil, err
	}
	return os.OpenFile(address.Path, flag, 0)
}

// iosDestination writes to a file from reopen. The app may not delete it, so a failure empties it.
func iosDestination(file *os.File) screens.Destination {
	return func(write func(io.Writer) error) (string, error) {
		out := bufio.NewWriter(file)
		if err := errors.Join(write(out), out.Flush(), file.Sync()); err != nil {
			return "", errors.Join(err, file.Truncate(0), file.Close())
		}
		return filepath.Base(file.Name()), file.Close()
	}
}

// androidDestination reads the document back, since Fyne hides Android's errors in writing.
// It answers with the suggested name: the document's own is a number, such as msf%3A1000000123.
func androidDestination(document fyne.URIWriteCloser, name string) screens.Destination {
	return func(write func(io.Writer) error) (string, error) {
		sum := sha256.New()
		out := bufio.NewWriter(io.MultiWriter(document, sum)) // each write is a call into Java
		err := errors.Join(write(out), out.Flush(), document.Close())
		if err == nil && !holds(document.URI(), sum.Sum(nil)) {
			err = screens.ErrNotWhole
		}
		if err != nil {
			discard(document.URI())
			return "", err
		}
		return name, nil
	}
}

func holds(uri fyne.URI, want []byte) bool {
	document, err := storage.Reader(uri)
	if err != nil {
		return false
	}
	defer document.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, document)
	return err == nil && bytes.Equal(sum.Sum(nil), want)
}

// discard empties a document that cannot be deleted, so that nobody takes a part for the whole.
func discard(uri fyne.URI) {
	if storage.Delete(uri) == nil {
		return
	}
	if document, err := storage.Writer(uri); err == nil {
		_ = document.Close()
	}
}
