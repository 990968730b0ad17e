package profiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"beaver-gang/profiles/internal/boltfile"
)

const databaseVersion = 1

// The tables. Each child also has one of their own: see factsTable.
const (
	deviceTable   = "device"
	childrenTable = "children"
	latestTable   = "latest"
	gamesTable    = "games"
)

// The keys of the device table.
const (
	versionKey  = "version"
	settingsKey = "settings"
	pinKey      = "pin"
	triesKey    = "tries"
	damageKey   = "damage"
	eraseKey    = "erase"
	savesKey    = "saves"
)

// tables is the database as one transaction sees it.
type tables struct {
	boltfile.Tx
	device, children, latest, games boltfile.Table
}

func withTables(do func(tables) error) func(boltfile.Tx) error {
	return func(tx boltfile.Tx) error {
		device, err1 := tx.Table(deviceTable)
		children, err2 := tx.Table(childrenTable)
		latest, err3 := tx.Table(latestTable)
		games, err4 := tx.Table(gamesTable)
		if err := cmp.Or(err1, err2, err3, err4); err != nil {
			return err
		}
		return do(tables{tx, device, children, latest, games})
	}
}

func createDatabase(path string) error {
	file, err := boltfile.Create(path)
	if err != nil {
		return err
	}
	err = file.Update(func(tx boltfile.Tx) error {
		for _, name := range []string{deviceTable, childrenTable, latestTable, gamesTable} {
			if err := tx.Make(name); err != nil {
				return err
			}
		}
		return withTables(func(t tables) error { return put(t.device, versionKey, databaseVersion) })(tx)
	})
	return errors.Join(err, file.Close())
}

func openDatabase(path string) (*boltfile.File, error) {
	file, err := boltfile.Open(path)
	if err != nil {
		return nil, err
	}
	if err := file.View(checkVersion); err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// checkVersion assumes nothing about a newer format but where its version is.
func checkVersion(tx boltfile.Tx) error {
	device, err := tx.Table(deviceTable)
	if err != nil {
		return err
	}
	version, err := get(device, versionKey, 0)
	switch {
	case err != nil:
		return err
	case version > databaseVersion:
		return ErrNewer
	case version < 1:
		return boltfile.Damaged("it has no version")
	}
	// The table is tiny, and an entry lost from it could be the PIN.
	return device.Check()
}

// checkContent tests every checksum and count, but for those of saved games:
// going back to a snapshot would cost more than the game.
func checkContent(t tables) error {
	if err := cmp.Or(t.device.Check(), t.latest.Check()); err != nil {
		return err
	}
	records, err := t.records()
	if err != nil {
		return err
	}
	for _, r := range records {
		if !r.Present {
			continue
		}
		table, err := t.Table(factsTable(r.ID))
		if err != nil {
			return err
		}
		if err := table.Check(); err != nil {
			return err
		}
	}
	return nil
}

// get reads a JSON value over fallback, which stands if there is none.
func get[T any](table boltfile.Table, key string, fallback T) (T, error) {
	value, err := table.Get([]byte(key))
	if value == nil {
		return fallback, err
	}
	if err := json.Unmarshal(value, &fallback); err != nil {
		return fallback, boltfile.Damaged(err.Error())
	}
	return fallback, nil
}

func put[T any](table boltfile.Table, key string, value T) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return invalid(err)
	}
	return table.Put([]byte(key), encoded)
}
