package profiles

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/folder"
)

// ErrOverDatabase refuses to write a file in the place of the children's data.
var ErrOverDatabase = errors.New("that would overwrite a database; choose another name")

// Exists reports whether a folder holds a database.
func Exists(dir string) bool { return folder.HasDatabase(dir) }

// WriteFile leaves at path either all that write wrote, or what was there before.
// It never replaces a file of a data folder, or a copy of a database.
func WriteFile(path string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s: this is a folder or a device; name a file", path)
	}
	if owned, err := folder.Owns(target); err != nil {
		return err
	} else if owned {
		return fmt.Errorf("%s: %w", path, ErrOverDatabase)
	}
	return disk.WriteFile(target, write)
}
