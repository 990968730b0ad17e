//go:build !js

package profiles

import (
	"errors"
	"fmt"

	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/folder"
)

// Open opens the data folder, and makes it if it is missing. It does not read
// the whole database: see Maintain. If what it does read is damaged, it goes
// back to the newest good snapshot: see Damage.
func Open(dir string) (*Store, error) { return openFolder(dir, folder.Open) }

// OpenReadOnly opens a data folder that Open refuses with ErrReadOnly. Every change then fails with that error.
func OpenReadOnly(dir string) (*Store, error) { return openFolder(dir, folder.OpenReadOnly) }

func openFolder(dir string, open func(string, folder.Content) (*folder.Folder, error)) (*Store, error) {
	db, err := open(dir, content{})
	if errors.Is(err, disk.ErrLocked) {
		return nil, fmt.Errorf("%s: %w", dir, ErrInUse)
	} else if err != nil {
		return nil, err
	}
	return &Store{db: db}, nil
}
