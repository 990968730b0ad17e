package kvtest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"time"

	"beaver-gang/profiles/internal/kv"
)

var errRefused = errors.New("refused by the test")

func refuse(kv.Tx) error { return errRefused }

var rules = []struct {
	name string
	test func(*trial)
}{
	{"AnyBytesComeBackInTheOrderOfTheirKeys", func(c *trial) {
		entries := content{"\x00": "", "\xff\xfe": "\x00\xff", "a": strings.Repeat("long", 50_000), "a\x00": "ė", strings.Repeat("k", kv.LongestKey): "v"}
		c.must(c.db.Update(all(put("a", entries), put("a/b", content{}))))
		c.holds("a", entries)
		c.holds("a/b", content{})
		c.holds("missing", nil)
	}},
	{"PutKeepsACopyAndGetOfNothingIsNil", func(c *trial) {
		c.must(c.db.Update(with("a", func(table kv.Table) error {
			key, value := []byte("key"), []byte("value")
			err := table.Put(key, value)
			key[0], value[0] = 'X', 'X'
			if got, err := table.Get(key); got != nil || err != nil {
				c.Errorf("a missing key gave %q, %v", got, err)
			}
			return err
		})))
		c.holds("a", content{"key": "value"})
	}},
	{"EachStopsAtAnError", func(c *trial) {
		c.must(c.db.Update(put("a", content{"1": "", "2": ""})))
		c.fails(c.db.Update(with("a", func(table kv.Table) error {
			return table.Each(func(key, _ []byte) error {
				if string(key) != "1" {
					c.Errorf("went on to %q", key)
				}
				return errRefused
			})
		})), errRefused)
	}},
	{"ViewCannotWrite", func(c *trial) {
		c.must(c.db.Update(put("a", content{"1": "one"})))
		c.must(c.db.View(func(tx kv.Tx) error {
			table, err := tx.Table("a")
			if err == nil && (table.Put([]byte("2"), nil) == nil || table.Delete([]byte("1")) == nil || tx.Make("b") == nil || tx.Drop("a") == nil) {
				c.Error("a view wrote without an error")
			}
			return err
		}))
		c.holds("a", content{"1": "one"})
	}},
	{"BatchIsStoredWholeOrNotAtAll", func(c *trial) {
		c.must(c.db.Update(put("a", content{"1": "one"})))
		batch := func(last func(kv.Tx) error, outcome error) error {
			return c.db.Batch(func(update kv.Updater) error {
				c.must(update(all(remove("a", "1"), put("b", content{"2": "two"}))))
				if err := update(last); err != nil {
					return err
				}
				return outcome
			})
		}
		copyOver := func(tx kv.Tx) error {
			found, err := read(tx, "b")
			return errors.Join(err, put("a", found)(tx))
		}
		c.fails(batch(refuse, nil), errRefused)
		c.fails(batch(copyOver, errRefused), errRefused)
		c.holds("a", content{"1": "one"})
		c.holds("b", nil)
		c.must(batch(copyOver, nil))
		c.holds("a", content{"2": "two"})
	}},
	{"UpdatesAtOnceLoseNothing", func(c *trial) {
		const writers = 12
		grow := with("a", func(table kv.Table) error {
			value, err := table.Get([]byte("tally"))
			return errors.Join(err, table.Put([]byte("tally"), append(bytes.Clone(value), '|')))
		})
		var group sync.WaitGroup
		failures := make([]error, writers)
		for i := range writers {
			group.Go(func() {
				if i%4 == 0 {
					failures[i] = errors.Join(c.db.Batch(func(update kv.Updater) error { return update(grow) }), c.db.Erase(time.Now()))
				} else {
					failures[i] = c.db.Update(grow)
				}
			})
		}
		group.Wait()
		c.must(errors.Join(failures...))
		c.holds("a", content{"tally": strings.Repeat("|", writers)})
	}},
	{"RandomUpdatesMatchAMapAndFailedOnesLeaveNothing", randomUpdates},
	{"EraseLeavesNoTrace", erasing},
	{"ClosedDatabaseSaysSo", func(c *trial) {
		c.must(c.db.Close())
		c.fails(c.db.View(refuse), os.ErrClosed)
		c.fails(c.db.Update(refuse), os.ErrClosed)
		c.fails(c.db.Batch(func(kv.Updater) error { return nil }), os.ErrClosed)
		c.fails(c.db.Erase(time.Now()), os.ErrClosed)
	}},
}

func randomUpdates(c *trial) {
	random := rand.New(rand.NewPCG(1, 2))
	names := []string{"a", "b"}
	stored := map[string]content{}
	for round := range 40 {
		next := map[string]content{}
		for name, entries := range stored {
			next[name] = maps.Clone(entries)
		}
		var writes []func(kv.Tx) error
		for range random.IntN(12) {
			name, key := names[random.IntN(len(names))], fmt.Sprint(random.IntN(8))
			if next[name] == nil {
				next[name] = content{}
			}
			switch deed := random.IntN(12); {
			case deed == 0:
				delete(next, name)
				writes = append(writes, drop(name))
			case deed < 4:
				delete(next[name], key)
				writes = append(writes, remove(name, key))
			default:
				next[name][key] = fmt.Sprint(round, "/", deed)
				writes = append(writes, put(name, content{key: next[name][key]}))
			}
		}
		writes = append(writes, func(tx kv.Tx) error {
			got, err := read(tx, "a")
			if !maps.Equal(got, next["a"]) {
				c.Errorf("round %d: the update sees %q, having written %q", round, got, next["a"])
			}
			return err
		})
		if round%3 == 2 {
			c.fails(c.db.Update(all(append(writes, refuse)...)), errRefused)
		} else {
			c.must(c.db.Update(all(writes...)))
			stored = next
		}
		for _, name := range names {
			c.holds(name, stored[name])
		}
	}
}

func erasing(c *trial) {
	c.must(c.db.Update(all(
		put("a", content{"stays": "still needed", "secret key": "secret deleted", "changes": "secret overwritten"}),
		put("b", content{"1": "secret dropped"}),
	)))
	if mender, ok := c.db.(kv.Mender); ok {
		c.must(mender.Snapshot(time.Now()))
	}
	c.must(c.db.Update(all(remove("a", "secret key"), put("a", content{"changes": "new"}), drop("b"))))
	c.restart()
	c.must(c.db.Erase(time.Now()))
	c.holds("a", content{"stays": "still needed", "changes": "new"})
	if c.medium.Bytes == nil {
		return
	}
	raw, err := c.medium.Bytes()
	c.must(err)
	if !bytes.Contains(raw, []byte("still needed")) {
		c.Error("the medium does not show what is stored, so it could hide a trace too")
	}
	if bytes.Contains(raw, []byte("secret")) {
		c.Error("a trace is left")
	}
}
