// Package sharingtest makes what tests give to package sharing.
package sharingtest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"
)

// Pack gzips every file, as `make web` does for the program's own copy of the app.
func Pack(tb testing.TB, files fs.FS) fstest.MapFS {
	tb.Helper()
	packed := fstest.MapFS{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, readErr := fs.ReadFile(files, name)
		var buffer bytes.Buffer
		zipper := gzip.NewWriter(&buffer)
		_, writeErr := zipper.Write(content)
		closeErr := zipper.Close()
		packed[name+".gz"] = &fstest.MapFile{Data: buffer.Bytes()}
		return errors.Join(readErr, writeErr, closeErr)
	})
	if err != nil {
		tb.Fatal(err)
	}
	return packed
}
