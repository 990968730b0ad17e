package idb

import (
	"errors"
	"fmt"
	"sync"
	"syscall/js"
)

// formatVersion is IndexedDB's own version number, so the browser itself refuses a newer database.
const formatVersion = 1

// The object stores.
const (
	metaStore    = "meta"
	tablesStore  = "tables"
	recordsStore = "records"
)

// connection opens an IndexedDB database whenever it is needed and not open.
type connection struct {
	name   string
	onLost func() // must not wait

	opening sync.Mutex
	db      js.Value // undefined while closed
	events  listeners
}

func (c *connection) open() (js.Value, error) {
	c.opening.Lock()
	defer c.opening.Unlock()
	if c.db.Truthy() {
		return c.db, nil
	}
	// Reflect throws where Get would crash: a browser may forbid even looking.
	var factory, request js.Value
	if err := try(func() { factory = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB") }); err != nil || !factory.Truthy() {
		return js.Value{}, fmt.Errorf("this browser offers no IndexedDB: %w", errors.ErrUnsupported)
	}
	if err := try(func() { request = factory.Call("open", c.name, formatVersion) }); err != nil {
		return js.Value{}, err
	}
	var events listeners
	defer events.remove()
	done := make(chan error, 1)
	events.on(request, "upgradeneeded", func() {
		_ = try(func() { // it throws only once the upgrade is aborted, and an error event follows
			for _, store := range []string{metaStore, tablesStore, recordsStore} {
				request.Get("result").Call("createObjectStore", store)
			}
		})
	})
	events.on(request, "success", func() { done <- nil })
	events.on(request, "error", func() { done <- errorOf(request.Get("error")) })
	if err := <-done; err != nil {
		return js.Value{}, err
	}
	c.db = request.Get("result")
	c.events.on(c.db, "close", c.close)         // the site's data was cleared
	c.events.on(c.db, "versionchange", c.close) // another tab waits to delete or upgrade it
	return c.db, nil
}

func (c *connection) close() {
	if c.db.Truthy() {
		c.db.Call("close")
		c.db = js.Undefined()
		c.events.remove()
		c.onLost()
	}
}

// step makes requests in a transaction, and must not wait. It returns the request
// that has to succeed before the next step runs. An error aborts the transaction.
type step func(tx js.Value) (js.Value, error)

// transact returns when a transaction is complete. It runs once more on a
// new connection if that may help: browsers drop theirs, as when a tablet sleeps.
func (c *connection) transact(mode string, steps ...step) error {
	err := c.transactOnce(mode, steps)
	if errors.Is(err, errInterrupted) {
		c.close()
		err = c.transactOnce(mode, steps)
	}
	return err
}

func (c *connection) transactOnce(mode string, steps []step) error {
	db, err := c.open()
	if err != nil {
		return err
	}
	var tx js.Value
	if err := try(func() {
		tx = db.Call("transaction", []any{metaStore, tablesStore, recordsStore}, mode, map[string]any{"durability": "strict"})
	}); err != nil {
		return err
	}
	var events listeners
	defer events.remove()
	var refusal error
	done := make(chan error, 1)
	events.on(tx, "complete", func() { done <- nil })
	events.on(tx, "abort", func() { done <- errorOf(tx.Get("error")) })

	// A transaction commits as soon as it is idle, so each step runs inside the event that ends the one before.
	var next func()
	next = func() {
		var request js.Value
		if thrown := try(func() { request, refusal = steps[0](tx) }); thrown != nil {
			refusal = thrown
		}
		if steps = steps[1:]; refusal != nil {
			_ = try(func() { tx.Call("abort") }) // it throws if the browser was first
		} else if len(steps) > 0 {
			events.on(request, "success", next)
		}
	}
	next()
	if err := <-done; refusal == nil {
		return err
	}
	return refusal
}
