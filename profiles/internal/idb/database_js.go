package idb

import (
	"errors"
	"os"
	"sync"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// Content is what the tables mean, as far as the back end needs to know.
type Content interface {
	// Create fills a new database.
	Create(kv.Tx) error
	// Recognise refuses a database that is newer or damaged.
	Recognise(kv.Tx) error
	// Mend makes a usable database of what is left, and notes that anything
	// stored since the given time may be missing. The zero time means that all is.
	Mend(tx kv.Tx, since time.Time) error
}

// Database is a kv.Database.
type Database struct {
	content Content
	storage storage
	cache   cache
	pace    pacer
	unlock  func() // nil without a Web Lock

	writing sync.Mutex   // held for a whole update, during which views go on
	state   sync.RWMutex // held by views, and by an update while it commits
	closed  bool
}

// Open opens the named database, and makes it if it is missing. While another tab has it,
// Open fails with kv.ErrInUse. Without Web Locks it takes over, and that tab's calls fail instead.
func Open(name string, content Content) (*Database, error) {
	unlock, err := lock(name)
	if err != nil {
		return nil, err
	}
	d := &Database{content: content, unlock: unlock}
	d.storage.name, d.storage.onLost = name, d.cache.empty
	if err := d.start(); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *Database) start() error {
	isNew, err := d.storage.adopt()
	if err != nil {
		return err
	}
	if isNew {
		return d.Update(d.content.Create)
	}
	if err := d.View(d.content.Recognise); err != nil || d.unlock != nil {
		return err
	}
	// A new token turns away the older tab. With no room for it, the first to commit wins.
	if err := d.commit(d.storage.token, d.begin(true)); !errors.Is(err, kv.ErrFull) {
		return err
	}
	return nil
}

// View implements kv.Database.
func (d *Database) View(read func(kv.Tx) error) error {
	return d.mending(func() error {
		d.state.RLock()
		defer d.state.RUnlock()
		if d.closed {
			return os.ErrClosed
		}
		return read(d.begin(false))
	})
}

// Update implements kv.Database.
func (d *Database) Update(write func(kv.Tx) error) error {
	return d.mending(func() error { return d.update(func(tx *transaction) error { return write(tx) }) })
}

// Batch implements kv.Database, as one transaction in memory.
func (d *Database) Batch(steps func(kv.Updater) error) error {
	err := d.update(func(tx *transaction) error {
		return steps(func(write func(kv.Tx) error) error {
			tx.packIdle()
			return write(tx)
		})
	})
	d.mendAfter(err)
	return err
}

// Erase implements kv.Database. It takes a table at a time, so play goes on.
func (d *Database) Erase(time.Time) error {
	var names []string
	err := d.View(func(kv.Tx) (err error) {
		names, _, err = d.storage.inventory()
		return err
	})
	for _, name := range names {
		if err != nil {
			break
		}
		err = d.mending(func() error {
			return d.update(func(tx *transaction) error {
				found, err := tx.find(name)
				if found != nil {
					found.anew = found.stored.waste > 0
				}
				return err
			})
		})
	}
	return err
}

// Pause implements kv.Pacer.
func (d *Database) Pause() { d.pace.pause() }

// Close implements kv.Database.
func (d *Database) Close() error {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.state.Lock()
	defer d.state.Unlock()
	if !d.closed {
		d.closed = true
		d.storage.close()
		if d.unlock != nil {
			d.unlock()
		}
	}
	return nil
}

func (d *Database) begin(writable bool) *transaction {
	return &transaction{
		load: d.load, writable: writable,
		drafts: map[string]*draft{}, dropped: map[string]bool{}, packed: map[string]write{},
		pace: &d.pace,
	}
}

func (d *Database) load(name string, pace *pacer) (*table, error) {
	if found := d.cache.get(name); found != nil {
		return found, nil
	}
	found, err := d.storage.load(name, pace)
	d.cache.put(name, found)
	return found, err
}

func (d *Database) update(write func(*transaction) error) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if d.closed {
		return os.ErrClosed
	}
	tx := d.begin(true)
	if err := write(tx); err != nil || !tx.changesAnything() {
		return err
	}
	return d.commit(d.storage.token, tx)
}

// commit stores a transaction, and only then changes the cache.
func (d *Database) commit(token string, tx *transaction) error {
	writes := tx.writes(true)
	d.state.Lock()
	defer d.state.Unlock()
	err := d.storage.commit(token, writes)
	if errors.Is(err, kv.ErrFull) && tx.has((*draft).compacts) { // the changes alone may still fit
		writes = tx.writes(false)
		err = d.storage.commit(token, writes)
	}
	if errors.Is(err, kv.ErrInUse) {
		d.cache.empty() // it is out of date, so reading must fail too
	}
	if err != nil {
		return err
	}
	for _, w := range writes {
		if changed := tx.drafts[w.table]; changed == nil { // dropped or packed
			d.cache.put(w.table, nil)
		} else {
			d.cache.put(w.table, changed.settle(w))
		}
	}
	return nil
}
