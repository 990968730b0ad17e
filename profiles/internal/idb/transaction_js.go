package idb

import (
	"errors"
	"maps"
	"slices"

	"beaver-gang/profiles/internal/kv"
)

var errReadOnly = errors.New("a view cannot write")

// transaction is a kv.Tx. It keeps its changes to itself, so failing leaves nothing to undo.
type transaction struct {
	load     func(name string, pace *pacer) (*table, error)
	writable bool
	salvages bool              // it takes what is left of a damaged table, and stores that anew
	drafts   map[string]*draft // nil for a table that is not there
	dropped  map[string]bool
	packed   map[string]write // changed, and no longer among the drafts
	pace     *pacer
}

func missing(table string) error { return kv.Damaged("it has no table " + table) }

// find returns nil for a table that is not there.
func (tx *transaction) find(name string) (found *draft, err error) {
	found, known := tx.drafts[name]
	if w, packed := tx.packed[name]; packed {
		found, err = tx.unpack(w)
	} else if !known {
		found, err = tx.read(name)
	}
	if err != nil {
		return nil, err
	}
	if tx.drafts[name] = found; found != nil {
		found.idle = false
	}
	return found, nil
}

func (tx *transaction) read(name string) (*draft, error) {
	stored, err := tx.load(name, tx.pace)
	if err != nil || stored == nil {
		return nil, err
	}
	if stored.damaged && !tx.salvages {
		return nil, kv.Damaged("a record of the table " + name + " is altered or gone")
	}
	return &draft{tx: tx, stored: stored, anew: stored.damaged}, nil
}

func (tx *transaction) Table(name string) (kv.Table, error) {
	found, err := tx.find(name)
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, missing(name)
	}
	return found, nil
}

func (tx *transaction) Make(name string) error {
	if !tx.writable {
		return errReadOnly
	}
	found, err := tx.find(name)
	if err == nil && found == nil {
		tx.drafts[name] = &draft{tx: tx, stored: newTable(), anew: true}
		delete(tx.dropped, name)
	}
	return err
}

func (tx *transaction) Drop(name string) error {
	if !tx.writable {
		return errReadOnly
	}
	tx.drafts[name], tx.dropped[name] = nil, true
	delete(tx.packed, name)
	return nil
}

// writes returns the records to store. If it may compact, it rewrites the tables that need it.
func (tx *transaction) writes(mayCompact bool) []write {
	writes := slices.Collect(maps.Values(tx.packed))
	for name, d := range tx.drafts {
		switch {
		case tx.dropped[name]:
			writes = append(writes, write{table: name, dropped: true})
		case d != nil && d.changed():
			writes = append(writes, d.write(name, d.anew || mayCompact && d.compacts()))
		}
	}
	return writes
}

func (tx *transaction) changesAnything() bool {
	return len(tx.dropped)+len(tx.packed) > 0 || tx.has((*draft).changed)
}

// has reports whether any of the tables in use passes a test.
func (tx *transaction) has(test func(*draft) bool) bool {
	for _, d := range tx.drafts {
		if d != nil && test(d) {
			return true
		}
	}
	return false
}
