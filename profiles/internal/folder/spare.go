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

// KeepSpare implements kv.Mender.
func (f *Folder) KeepSpare() error {
	f.snapshotDue.Store(true)
	return f.writeSpare()
}

// writeSpare runs before every snapshot, so the spare is never the older.
func (f *Folder) writeSpare() error {
	if f.readOnly {
		return disk.ErrReadOnly
	}
	f.sparing.Lock()
	defer f.sparing.Unlock()
	var spare []byte
	err := f.View(func(tx kv.Tx) (err error) {
		spare, err = f.content.Spare(tx)
		return err
	})
	if err != nil || bytes.Equal(spare, f.readSpare()) {
		return err
	}
	if err := os.MkdirAll(f.path(SnapshotFolder), 0o700); err != nil {
		return err
	}
	return disk.WriteFile(f.path(SnapshotFolder, SpareFile), func(w io.Writer) error {
		zipper := gzip.NewWriter(w)
		_, err := zipper.Write(spare)
		return cmp.Or(err, zipper.Close()) // Close repeats the error of a write
	})
}

// readSpare is nil if the spare is missing or damaged.
func (f *Folder) readSpare() []byte {
	packed, err := os.ReadFile(f.path(SnapshotFolder, SpareFile))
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
