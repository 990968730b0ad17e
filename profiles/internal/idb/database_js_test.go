package idb_test

import (
	"bytes"
	"errors"
	"fmt"
	"syscall/js"
	"testing"
	"time"

	"beaver-gang/profiles/internal/idb"
	"beaver-gang/profiles/internal/kv"
	"beaver-gang/profiles/internal/kv/kvtest"
)

func TestIndexedDBKeepsTheContract(t *testing.T) {
	kvtest.Run(t, func(t *testing.T) kvtest.Medium {
		return kvtest.Medium{
			Open:  func() (kv.Database, error) { return idb.Open(t.Name(), anything{}) },
			Bytes: func() ([]byte, error) { return dumpOf(t).bytes(), nil },
		}
	})
}

func put(name, key string, value []byte) func(kv.Tx) error {
	return func(tx kv.Tx) error {
		return errors.Join(tx.Make(name), must(tx.Table(name)).Put([]byte(key), value))
	}
}

func get(db kv.Database, name, key string) (value []byte) {
	must(0, db.View(func(tx kv.Tx) (err error) {
		value, err = must(tx.Table(name)).Get([]byte(key))
		return err
	}))
	return value
}

func TestManyCommitsAreCompactedAndLoseNothing(t *testing.T) {
	const commits = 300
	db := openBare(t)
	for n := range commits {
		succeed(t, db.Update(put("grows", fmt.Sprint(n), []byte{byte(n)})))
	}
	if records := len(dumpOf(t).Stores["records"]); records > commits/2 {
		t.Errorf("%d commits left %d records", commits, records)
	}
	succeed(t, db.Close())
	db = openBare(t)
	for n := range commits {
		same(t, fmt.Sprint("value ", n), get(db, "grows", fmt.Sprint(n)), []byte{byte(n)})
	}
}

func TestOverwritingDoesNotPileUp(t *testing.T) {
	const size = 20 << 10
	db := openBare(t)
	for n := range 40 {
		succeed(t, db.Update(put("games", "game", bytes.Repeat([]byte{byte(n)}, size))))
	}
	if stored := len(dumpOf(t).bytes()); stored > 6*size {
		t.Errorf("a value of %d bytes takes %d", size, stored)
	}
	same(t, "the value", get(db, "games", "game"), bytes.Repeat([]byte{39}, size))
}

func TestCacheKeepsTheLatestTablesAndLetsOldOnesGo(t *testing.T) {
	db, megabyte := openBare(t), make([]byte, 1<<20)
	for n := range 20 {
		succeed(t, db.Update(put(fmt.Sprint(n), "key", megabyte)))
	}
	same(t, "reading the latest", transactionsOf(func() { get(db, "19", "key") }), nil)
	same(t, "reading the first", transactionsOf(func() { same(t, "its value", get(db, "0", "key"), megabyte) }), []string{"read"})
}

func TestLongWorkLetsThePageRun(t *testing.T) {
	db := openBare(t)
	succeed(t, db.Update(put("a", "key", nil)))
	succeed(t, db.View(func(tx kv.Tx) error {
		table := must(tx.Table("a"))
		js.Global().Call("eval", "window.ran = false; setTimeout(() => ran = true)")
		for began := time.Now(); !js.Global().Get("ran").Bool(); must(table.Get([]byte("key"))) {
			if time.Since(began) > 20*time.Second {
				return errors.New("the page's timer never ran")
			}
		}
		return nil
	}))
}

func TestViewGoesOnDuringABatchAndSeesNoneOfIt(t *testing.T) {
	db := openBare(t)
	succeed(t, db.Update(put("a", "key", []byte("old"))))
	succeed(t, db.Batch(func(update kv.Updater) error {
		err := update(put("a", "key", []byte("new")))
		same(t, "meanwhile", string(get(db, "a", "key")), "old")
		return err
	}))
	same(t, "afterwards", string(get(db, "a", "key")), "new")
}

func TestBatchMayComeBackToTablesThatItLeft(t *testing.T) {
	db := openBare(t)
	for _, name := range []string{"revisited", "left", "dropped", "remade"} {
		succeed(t, db.Update(put(name, "old", []byte(name))))
	}
	drop := func(name string) func(kv.Tx) error { return func(tx kv.Tx) error { return tx.Drop(name) } }
	succeed(t, db.Batch(func(update kv.Updater) error {
		succeed(t, update(drop("remade")))
		for _, name := range []string{"revisited", "left", "dropped", "remade", "new", "filler", "last"} {
			succeed(t, update(put(name, "first", []byte("1"))))
		}
		for _, name := range []string{"revisited", "remade", "new"} {
			succeed(t, update(put(name, "second", []byte("2"))))
		}
		return update(drop("dropped"))
	}))
	for range 2 {
		for name, want := range map[string]string{"revisited": "revisited12", "left": "left1", "remade": "12", "new": "12"} {
			same(t, name, fmt.Sprintf("%s%s%s", get(db, name, "old"), get(db, name, "first"), get(db, name, "second")), want)
		}
		succeed(t, db.Close())
		db = openBare(t)
	}
	same(t, "the dropped table is stored", bytes.Contains(dumpOf(t).bytes(), []byte("dropped")), false)
}
