package idb

import (
	"fmt"
	"slices"
	"strings"

	"beaver-gang/profiles/internal/kv"
)

// draft is a kv.Table: a stored table under one transaction's changes.
type draft struct {
	tx      *transaction
	stored  *table
	changes map[string][]byte // nil for a deleted key
	gained  int               // keys, net
	anew    bool              // its records are to be replaced
	idle    bool              // see packIdle
}

func (d *draft) Len() int { return len(d.stored.entries) + d.gained }

func (d *draft) value(key string) []byte {
	d.tx.pace.step()
	if value, changed := d.changes[key]; changed {
		return value
	}
	return d.stored.entries[key]
}

func (d *draft) Get(key []byte) ([]byte, error) { return d.value(string(key)), nil }

func (d *draft) Put(key, value []byte) error {
	if len(key) == 0 || len(key) > kv.LongestKey {
		return fmt.Errorf("a key of %d bytes cannot be stored", len(key))
	}
	return d.change(string(key), append([]byte{}, value...))
}

func (d *draft) Delete(key []byte) error { return d.change(string(key), nil) }

func (d *draft) change(key string, value []byte) error {
	if !d.tx.writable {
		return errReadOnly
	}
	d.set(key, value)
	return nil
}

func (d *draft) set(key string, value []byte) {
	if d.changes == nil {
		d.changes = map[string][]byte{}
	}
	if d.value(key) != nil {
		d.gained--
	}
	if value != nil {
		d.gained++
	}
	if value == nil && d.stored.entries[key] == nil {
		delete(d.changes, key) // a key that was never stored must leave no trace
	} else {
		d.changes[key] = value
	}
}

// keys returns the keys that have a value, in no order.
func (d *draft) keys() []string {
	keys := make([]string, 0, d.Len())
	for key := range d.stored.entries {
		if _, changed := d.changes[key]; !changed {
			keys = append(keys, key)
		}
		d.tx.pace.step()
	}
	for key, value := range d.changes {
		if value != nil {
			keys = append(keys, key)
		}
		d.tx.pace.step()
	}
	return keys
}

func (d *draft) Each(visit func(key, value []byte) error) error {
	keys := d.keys()
	slices.SortFunc(keys, func(a, b string) int {
		d.tx.pace.step()
		return strings.Compare(a, b)
	})
	for _, key := range keys {
		if err := visit([]byte(key), d.value(key)); err != nil {
			return err
		}
	}
	return nil
}

// EachLoosely is Each: a damaged table is mended before anything reads it.
func (d *draft) EachLoosely(visit func(key, value []byte) error) error { return d.Each(visit) }

func (d *draft) changed() bool { return d.anew || len(d.changes) > 0 }

// compacts reports whether the table's next commit should rewrite it.
func (d *draft) compacts() bool { return d.changed() && d.stored.needsCompacting() }

// write returns the changes as records to add, or the whole table as records to replace the stored ones.
func (d *draft) write(name string, whole bool) write {
	w := write{table: name}
	var entries []byte
	endRecord := func() {
		w.records = append(w.records, seal(name, w.first+len(w.records), entries))
		entries = nil
	}
	add := func(key string) {
		if entries = appendEntry(entries, key, d.value(key)); len(entries) >= recordSize {
			endRecord()
		}
	}
	if whole {
		for _, key := range d.keys() {
			add(key)
		}
	} else {
		w.first = d.stored.records
		for key := range d.changes {
			add(key)
		}
	}
	if entries != nil {
		endRecord()
	}
	return w
}

// settle brings the stored table up to date with a write that is complete.
// It returns nil if that is better read afresh: a loaded value keeps its whole record in memory.
func (d *draft) settle(w write) *table {
	if w.first == 0 && d.stored.records > 0 {
		return nil
	}
	for key, value := range d.changes {
		d.stored.set(key, value)
		d.tx.pace.step()
	}
	d.stored.records, d.stored.damaged = w.first+len(w.records), false
	return d.stored
}
