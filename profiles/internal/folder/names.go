// Package folder keeps a store in a data folder: a bbolt file with its lock,
// its snapshots and its mending. A browser builds only its names and Loss.
package folder

import (
	"os"
	"path/filepath"
	"strings"
)

// What a data folder holds.
const (
	DatabaseFile     = "profiles" + databaseEnding
	LockFile         = "profiles.lock"
	SnapshotFolder   = "snapshots"
	ArrangementsFile = "spare.json.gz" // among the snapshots; gzip for its checksum
	setAsidePrefix   = "damaged-"

	databaseEnding = ".db"
)

// HasDatabase reports whether dir holds a database.
func HasDatabase(dir string) bool { return exists(filepath.Join(dir, DatabaseFile)) }

// Owns reports whether path is, or would be taken for, a file of a data folder or a copy of a database.
func Owns(path string) (bool, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return false, err
	}
	dir, name := filepath.Dir(path), strings.ToLower(filepath.Base(path))
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	switch {
	case name == DatabaseFile,
		HasDatabase(dir) && (name == LockFile || name == ArrangementsFile || strings.HasSuffix(name, databaseEnding)),
		HasDatabase(filepath.Dir(dir)) && strings.EqualFold(filepath.Base(dir), SnapshotFolder):
		return true, nil
	case !exists(path):
		return false, nil
	}
	return startsAsDatabase(path)
}

func startsAsDatabase(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	const boltMagic, magicAt = "\xED\xDA\x0C\xED", 16
	var magic [len(boltMagic)]byte
	_, err = file.ReadAt(magic[:], magicAt)
	return err == nil && string(magic[:]) == boltMagic, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
