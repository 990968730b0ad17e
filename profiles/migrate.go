package profiles

import (
	"errors"

	"beaver-gang/profiles/internal/kv"
)

// writing is withTables for an update. It brings an older database up to date in the same transaction.
//
// Version 2 reads all that version 1 wrote as it is. So a database that cannot be
// written yet works all the same, and a kill or a full disk leaves one version or the other.
func writing(write func(tables) error) func(kv.Tx) error {
	return withTables(func(t tables) error {
		version, err := get(t.device, versionKey, 0)
		if err == nil && version < databaseVersion {
			err = t.startVersion()
		}
		if err != nil {
			return err
		}
		return write(t)
	})
}

func (t tables) startVersion() error {
	_, err := t.now()
	return errors.Join(err, t.forgetLatest(), put(t.device, versionKey, databaseVersion))
}
