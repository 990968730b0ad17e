// Package memory is the plainest back end: it keeps its tables for as long as the program runs.
package memory

import (
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"beaver-gang/profiles/internal/kv"
)

var errReadOnly = errors.New("a view cannot write")

type entries map[string][]byte

// Database is a kv.Database. The zero value is an empty one.
type Database struct {
	lock   sync.RWMutex
	tables map[string]entries
	closed bool
}

// View implements kv.Database.
func (d *Database) View(read func(kv.Tx) error) error {
	d.lock.RLock()
	defer d.lock.RUnlock()
	if d.closed {
		return os.ErrClosed
	}
	return read(&transaction{tables: d.tables})
}

// Update implements kv.Database.
func (d *Database) Update(write func(kv.Tx) error) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.closed {
		return os.ErrClosed
	}
	tx := &transaction{tables: map[string]entries{}, copied: map[string]bool{}}
	maps.Copy(tx.tables, d.tables)
	if err := write(tx); err != nil {
		return err
	}
	d.tables = tx.tables
	return nil
}

// Batch implements kv.Database, as one Update.
func (d *Database) Batch(steps func(kv.Updater) error) error {
	return d.Update(func(tx kv.Tx) error {
		return steps(func(write func(kv.Tx) error) error { return write(tx) })
	})
}

// Erase implements kv.Database. What is deleted leaves no trace to begin with.
func (d *Database) Erase(time.Time) error { return d.View(func(kv.Tx) error { return nil }) }

// Close implements kv.Database.
func (d *Database) Close() error {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.tables, d.closed = nil, true
	return nil
}

// transaction copies a table before it first writes to it, so failing leaves nothing to undo.
type transaction struct {
	tables map[string]entries
	copied map[string]bool // nil in a view
}

func (tx *transaction) Table(name string) (kv.Table, error) {
	if tx.tables[name] == nil {
		return nil, kv.Damaged("it has no table " + name)
	}
	return table{tx, name}, nil
}

func (tx *transaction) Make(name string) error {
	if tx.copied == nil {
		return errReadOnly
	}
	if tx.tables[name] == nil {
		tx.tables[name], tx.copied[name] = entries{}, true
	}
	return nil
}

func (tx *transaction) Drop(name string) error {
	if tx.copied == nil {
		return errReadOnly
	}
	delete(tx.tables, name)
	return nil
}

type table struct {
	tx   *transaction
	name string
}

func (t table) entries() entries { return t.tx.tables[t.name] }

func (t table) change(do func(entries)) error {
	if t.tx.copied == nil {
		return errReadOnly
	}
	if !t.tx.copied[t.name] {
		t.tx.tables[t.name], t.tx.copied[t.name] = maps.Clone(t.entries()), true
	}
	do(t.entries())
	return nil
}

func (t table) Len() int { return len(t.entries()) }

func (t table) Get(key []byte) ([]byte, error) { return t.entries()[string(key)], nil }

func (t table) Put(key, value []byte) error {
	return t.change(func(e entries) { e[string(key)] = append([]byte{}, value...) })
}

func (t table) Delete(key []byte) error {
	return t.change(func(e entries) { delete(e, string(key)) })
}

func (t table) Each(visit func(key, value []byte) error) error {
	all := t.entries()
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if err := visit([]byte(key), all[key]); err != nil {
			return err
		}
	}
	return nil
}

func (t table) EachLoosely(visit func(key, value []byte) error) error { return t.Each(visit) }
