package idb

import (
	"errors"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// errNothingToMend keeps a failure that mending cannot cure from leaving a notice.
var errNothingToMend = errors.New("no table is damaged or missing")

// mending runs do, and once more if it met damage that is now mended.
func (d *Database) mending(do func() error) error {
	err := do()
	if d.mendAfter(err) {
		return do()
	}
	return err
}

// mendAfter does what it can about a failure, and reports whether to try again.
// After clearing it does not: the caller must learn that what it knew is gone.
func (d *Database) mendAfter(failure error) (again bool) {
	switch {
	case errors.Is(failure, kv.ErrCleared):
		_ = d.beginAgain() // if it fails, the next call finds the database cleared too
	case errors.Is(failure, kv.ErrDamaged):
		err := d.update(d.salvage)
		return err == nil || errors.Is(err, errNothingToMend) // another call may have been first
	}
	return false
}

// beginAgain fills a database that was cleared, unless another call or tab has done so.
// It writes back nothing from the cache: whoever cleared the data meant it to go.
func (d *Database) beginAgain() error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if d.closed {
		return nil
	}
	d.cache.empty()
	tx := d.begin(true)
	tx.load = func(string, *pacer) (*table, error) { return nil, nil }
	if err := d.content.Mend(tx, time.Time{}); err != nil {
		return err
	}
	return d.commit("", tx)
}

// salvage keeps every record that can be read. A browser has no snapshot to go back to.
func (d *Database) salvage(tx *transaction) error {
	names, made, err := d.storage.inventory()
	if err != nil {
		return err
	}
	tx.salvages = true
	for _, name := range names {
		if _, err := tx.find(name); err != nil {
			return err
		}
	}
	if err := d.content.Mend(tx, made); err != nil {
		return err
	}
	if !tx.has(func(d *draft) bool { return d.anew }) {
		return errNothingToMend
	}
	return nil
}
