package idb

import (
	"errors"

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
	pace     pacer
}

func (tx *transaction) find(name string) (*draft, error) {
	if found, known := tx.drafts[name]; known {
		return found, nil
	}
	stored, err := tx.load(name, &tx.pace)
	switch {
	case err != nil:
		return nil, err
	case stored == nil:
		tx.drafts[name] = nil
	case stored.damaged && !tx.salvages:
		return nil, kv.Damaged("a record of the table " + name + " is altered or gone")
	default:
		tx.drafts[name] = &draft{tx: tx, stored: stored, anew: stored.damaged}
	}
	return tx.drafts[name], nil
}

func (tx *transaction) Table(name string) (kv.Table, error) {
	found, err := tx.find(name)
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, kv.Damaged("it has no table " + name)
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
	return nil
}

// writes returns the records to store. If it may compact, it rewrites the tables that need it.
func (tx *transaction) writes(mayCompact bool) (writes []write) {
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

func (tx *transaction) changesAnything() bool { return len(tx.dropped) > 0 || tx.has((*draft).changed) }

// has reports whether any of the tables in use passes a test.
func (tx *transaction) has(test func(*draft) bool) bool {
	for _, d := range tx.drafts {
		if d != nil && test(d) {
			return true
		}
	}
	return false
}
