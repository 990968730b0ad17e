//go:build !js

package folder

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"os"

	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/kv"
)

// CopyArrangements implements kv.Mender.
func (f *Folder) CopyArrangements() error {
	f.snapshotDue.Store(true)
	return f.writeArrangements()
}

// writeArrangements runs before every snapshot, so their copy is never the older.
func (f *Folder) writeArrangements() error {
	if f.readOnly {
		return disk.ErrReadOnly
	}
	f.arranging.Lock()
	defer f.arranging.Unlock()
	var arrangements []byte
	err := f.View(func(tx kv.Tx) (err error) {
		arrangements, err = f.content.Arrangements(tx)
		return err
	})
	if err != nil || bytes.Equal(arrangements, f.readArrangements()) {
		return err
	}
	if err := os.MkdirAll(f.path(SnapshotFolder), 0o700); err != nil {
		return err
	}
	return disk.WriteFile(f.path(SnapshotFolder, ArrangementsFile), func(w io.Writer) error {
		zipper := gzip.NewWriter(w)
		_, err := zipper.Write(arrangements)
		return cmp.Or(err, zipper.Close()) // Close repeats the error of a write
	})
}

// readArrangements is nil if their copy is missing or damaged.
func (f *Folder) readArrangements() []byte {
	packed, err := os.ReadFile(f.path(SnapshotFolder, ArrangementsFile))
	if err != nil {
		return nil
	}
	unzipper, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	text, err := io.ReadAll(unzipper)
	if err != nil {
		return nil
	}
	return text
}
