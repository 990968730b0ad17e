//go:build !js

package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"beaver-gang/profiles/internal/kv"
	"beaver-gang/profiles/internal/kv/kvtest"
)

// anyContent accepts whatever tables there are. Mending is tested with the real ones, in profiles.
type anyContent struct{}

func (anyContent) Create(kv.Tx) error                 { return nil }
func (anyContent) Recognise(kv.Tx) error              { return nil }
func (anyContent) Check(kv.Tx) error                  { return nil }
func (anyContent) Arrangements(kv.Tx) ([]byte, error) { return []byte("arrangements"), nil }
func (anyContent) Recover(kv.Tx, []byte, Loss) error  { return kv.ErrDamaged }

func TestFolderKeepsTheContract(t *testing.T) {
	kvtest.Run(t, func(t *testing.T) kvtest.Medium {
		dir := t.TempDir()
		return kvtest.Medium{
			Open: func() (kv.Database, error) { return Open(dir, anyContent{}) },
			Bytes: func() (all []byte, err error) {
				err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
					if err != nil || entry.IsDir() || entry.Name() == LockFile {
						return err
					}
					content, err := os.ReadFile(path)
					all = append(all, content...)
					return err
				})
				return all, err
			},
		}
	})
}
