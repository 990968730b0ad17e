// Package kvtest is the contract that every back end must keep, as a test.
package kvtest

import (
	"errors"
	"maps"
	"testing"

	"beaver-gang/profiles/internal/kv"
)

// Medium is an empty place for one database.
type Medium struct {
	// Open opens the database, and makes it the first time.
	Open func() (kv.Database, error)
	// Bytes returns all that lies on the medium, needed or not. It is nil for a medium that forgets on Close.
	Bytes func() ([]byte, error)
}

// Run holds a back end to the contract, on a new medium for each rule.
func Run(t *testing.T, newMedium func(*testing.T) Medium) {
	for _, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			c := &trial{T: t, medium: newMedium(t)}
			c.open()
			t.Cleanup(func() { c.must(c.db.Close()) })
			rule.test(c)
		})
	}
}

// trial is one database under test.
type trial struct {
	*testing.T
	medium Medium
	db     kv.Database
}

// content is what a table holds. It is nil for a table that is not there.
type content map[string]string

func (c *trial) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *trial) fails(err, want error) {
	c.Helper()
	if !errors.Is(err, want) {
		c.Errorf("got %v, want %v", err, want)
	}
}

func (c *trial) open() {
	c.Helper()
	db, err := c.medium.Open()
	c.must(err)
	c.db = db
}

// restart closes and opens the database, if its medium lasts.
func (c *trial) restart() {
	c.Helper()
	if c.medium.Bytes != nil {
		c.must(c.db.Close())
		c.open()
	}
}

// holds checks a table, now and after a restart.
func (c *trial) holds(name string, want content) {
	c.Helper()
	for _, when := range []string{"at once", "after a restart"} {
		var got content
		c.must(c.db.View(func(tx kv.Tx) (err error) {
			got, err = read(tx, name)
			return err
		}))
		if !maps.Equal(got, want) || (got == nil) != (want == nil) {
			c.Fatalf("%s, table %s holds %.200q, want %.200q", when, name, got, want)
		}
		c.restart()
	}
}

// read returns a table's content, having checked that all the ways of reading it agree.
func read(tx kv.Tx, name string) (content, error) {
	table, err := tx.Table(name)
	if errors.Is(err, kv.ErrDamaged) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	strict, loose := content{}, content{}
	into := func(found content) func(key, value []byte) error {
		last := ""
		return func(key, value []byte) error {
			if string(key) <= last {
				return errors.New("the keys are out of order")
			}
			last, found[string(key)] = string(key), string(value)
			got, err := table.Get(key)
			if got == nil || string(got) != string(value) {
				return errors.Join(err, errors.New("a value differs between Get and Each"))
			}
			return nil
		}
	}
	err = errors.Join(table.Each(into(strict)), table.EachLoosely(into(loose)))
	if err == nil && (!maps.Equal(strict, loose) || table.Len() != len(strict)) {
		err = errors.New("the entries differ between Each, EachLoosely and Len")
	}
	return strict, err
}

// with runs do on a table, which it makes if need be.
func with(name string, do func(kv.Table) error) func(kv.Tx) error {
	return func(tx kv.Tx) error {
		if err := tx.Make(name); err != nil {
			return err
		}
		table, err := tx.Table(name)
		if err != nil {
			return err
		}
		return do(table)
	}
}

func put(name string, entries content) func(kv.Tx) error {
	return with(name, func(table kv.Table) (err error) {
		for key, value := range entries {
			err = errors.Join(err, table.Put([]byte(key), []byte(value)))
		}
		return err
	})
}

func remove(name, key string) func(kv.Tx) error {
	return with(name, func(table kv.Table) error { return table.Delete([]byte(key)) })
}

func drop(name string) func(kv.Tx) error { return func(tx kv.Tx) error { return tx.Drop(name) } }

func all(writes ...func(kv.Tx) error) func(kv.Tx) error {
	return func(tx kv.Tx) error {
		for _, write := range writes {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	}
}
