package idb

import (
	"crypto/rand"
	"errors"
	"math"
	"syscall/js"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// The keys of the meta store.
const (
	tokenKey = "token"
	madeKey  = "made"
)

// errStored ends the second try at a commit whose first went through after all.
var errStored = errors.New("the commit is stored already")

// storage reads and writes records. Every commit leaves a new token, and every
// transaction begins by checking it, so a tab never works on what another has changed.
type storage struct {
	connection
	token string // empty before the first commit
}

func objectStore(tx js.Value, name string) js.Value { return tx.Call("objectStore", name) }

func recordsOf(table string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{table, 0}, []any{table, math.Inf(1)})
}

func tokenOf(request js.Value) string {
	if token := request.Get("result"); token.Type() == js.TypeString {
		return token.String()
	}
	return ""
}

func checkToken(found, want string) error {
	switch found {
	case want:
		return nil
	case "":
		return kv.ErrCleared
	}
	return kv.ErrInUse
}

// fetch runs requests in one transaction, and returns the token that stood beside their results.
func (s *storage) fetch(ask func(tx js.Value)) (token string, err error) {
	var request js.Value
	err = s.transact("readonly", func(tx js.Value) (js.Value, error) {
		request = objectStore(tx, metaStore).Call("get", tokenKey)
		ask(tx)
		return request, nil
	})
	if err != nil {
		return "", err
	}
	return tokenOf(request), nil
}

// read is fetch, on the database as this tab left it.
func (s *storage) read(ask func(tx js.Value)) error {
	token, err := s.fetch(ask)
	if err != nil {
		return err
	}
	return checkToken(token, s.token)
}

// adopt takes the database as it is now, and reports whether it is new.
func (s *storage) adopt() (isNew bool, err error) {
	var tables js.Value
	if s.token, err = s.fetch(func(tx js.Value) { tables = objectStore(tx, tablesStore).Call("count") }); err != nil {
		return false, err
	}
	return s.token == "" && tables.Get("result").Int() == 0, nil
}

// inventory returns the names of the tables, and when the database was made.
func (s *storage) inventory() (names []string, made time.Time, err error) {
	var keys, millis js.Value
	err = s.read(func(tx js.Value) {
		keys = objectStore(tx, tablesStore).Call("getAllKeys")
		millis = objectStore(tx, metaStore).Call("get", madeKey)
	})
	if err != nil {
		return nil, made, err
	}
	for i := range keys.Get("result").Length() {
		names = append(names, keys.Get("result").Index(i).String())
	}
	return names, time.UnixMilli(int64(numberOf(millis.Get("result")))), nil
}

// load returns nil for a table that is not there.
func (s *storage) load(name string, pace *pacer) (*table, error) {
	var count, keys, records js.Value
	err := s.read(func(tx js.Value) {
		count = objectStore(tx, tablesStore).Call("get", name)
		keys = objectStore(tx, recordsStore).Call("getAllKeys", recordsOf(name))
		records = objectStore(tx, recordsStore).Call("getAll", recordsOf(name))
	})
	if err != nil {
		return nil, err
	}
	count, keys, records = count.Get("result"), keys.Get("result"), records.Get("result")
	if count.IsUndefined() && records.Length() == 0 {
		return nil, nil
	}
	t := newTable()
	t.records = records.Length()
	t.damaged = t.records != numberOf(count)
	for i := range t.records {
		entries, ok := unseal(name, numberOf(keys.Index(i).Index(1)), fromPage(records.Index(i)))
		if !ok || !t.replay(entries, pace) {
			t.damaged = true
		}
	}
	return t, nil
}

// write is what a commit does to one table.
type write struct {
	table   string
	dropped bool
	first   int // the number of the first record; from 0, they replace all that were there
	records [][]byte
}

// commit stores all of the writes or none, provided that the stored token is still the given one.
func (s *storage) commit(token string, writes []write) error {
	next := rand.Text()
	var stored js.Value
	steps := []step{
		func(tx js.Value) (js.Value, error) {
			stored = objectStore(tx, metaStore).Call("get", tokenKey)
			return stored, nil
		},
		func(tx js.Value) (js.Value, error) {
			if tokenOf(stored) == next {
				return js.Value{}, errStored
			}
			if err := checkToken(tokenOf(stored), token); err != nil {
				return js.Value{}, err
			}
			if token == "" {
				objectStore(tx, metaStore).Call("put", time.Now().UnixMilli(), madeKey)
			}
			return objectStore(tx, metaStore).Call("put", next, tokenKey), nil
		},
	}
	for _, w := range writes {
		steps = append(steps, w.steps()...)
	}
	if err := s.transact("readwrite", steps...); err != nil && !errors.Is(err, errStored) {
		return err
	}
	s.token = next
	return nil
}

// steps hands the browser one record at a time, so the page lives through a large commit.
func (w write) steps() []step {
	steps := []step{func(tx js.Value) (js.Value, error) {
		if w.first == 0 {
			objectStore(tx, recordsStore).Call("delete", recordsOf(w.table))
		}
		if w.dropped {
			return objectStore(tx, tablesStore).Call("delete", w.table), nil
		}
		return objectStore(tx, tablesStore).Call("put", w.first+len(w.records), w.table), nil
	}}
	for i, record := range w.records {
		steps = append(steps, func(tx js.Value) (js.Value, error) {
			return objectStore(tx, recordsStore).Call("put", toPage(record), []any{w.table, w.first + i}), nil
		})
	}
	return steps
}
