package profiles

import (
	"cmp"
	"encoding/json"

	"beaver-gang/profiles/internal/kv"
)

const databaseVersion = 2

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
	clockKey    = "clock"
	restoresKey = "restores"
	sharingKey  = "sharing"
	setupKey    = "setup"
	playtimeKey = "playtime"
	savesKey    = "saves"
)

// tables is the database as one transaction sees it.
type tables struct {
	kv.Tx
	device, children, latest, games kv.Table
}

func withTables(do func(tables) error) func(kv.Tx) error {
	return func(tx kv.Tx) error {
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

// content tells a back end how to make, check and mend the tables.
type content struct{}

func (content) Create(tx kv.Tx) error {
	for _, name := range []string{deviceTable, childrenTable, latestTable, gamesTable} {
		if err := tx.Make(name); err != nil {
			return err
		}
	}
	return withTables(tables.startVersion)(tx)
}

// Recognise assumes nothing about a newer format but where its version is.
func (content) Recognise(tx kv.Tx) error {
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
		return kv.Damaged("it has no version")
	}
	// The table is tiny, and an entry lost from it could be the PIN.
	return kv.Check(device)
}

// Check tests every checksum and count, but for those of saved games:
// going back to a snapshot would cost more than the game.
func (content) Check(tx kv.Tx) error { return withTables(tables.check)(tx) }

func (t tables) check() error {
	if err := cmp.Or(kv.Check(t.device), kv.Check(t.latest)); err != nil {
		return err
	}
	sharing, err1 := t.sharing()
	records, err2 := t.records()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	for _, place := range sharing.Places {
		table, err := t.Table(placeTable(place))
		if err != nil {
			return err
		}
		if err := kv.Check(table); err != nil {
			return err
		}
	}
	for _, r := range records {
		if !r.Present {
			continue
		}
		table, err := t.Table(factsTable(r.ID))
		if err != nil {
			return err
		}
		if err := kv.Check(table); err != nil {
			return err
		}
	}
	return nil
}

// get reads a JSON value over fallback, which stands if there is none.
func get[T any](table kv.Table, key string, fallback T) (T, error) {
	value, err := table.Get([]byte(key))
	if value == nil {
		return fallback, err
	}
	if err := json.Unmarshal(value, &fallback); err != nil {
		return fallback, kv.Damaged(err.Error())
	}
	return fallback, nil
}

func put[T any](table kv.Table, key string, value T) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return invalid(err)
	}
	return table.Put([]byte(key), encoded)
}
