//go:build !js

package boltfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"beaver-gang/profiles/internal/kv"
)

// filled returns the content of a file with a table two levels deep, and where that table's top page starts.
func filled(t *testing.T) (content []byte, top int) {
	path := filepath.Join(t.TempDir(), "file")
	f, err := Create(path)
	if err != nil {
		t.Fatal(err)
	}
	err = f.Update(func(tx kv.Tx) error {
		made := tx.Make("t")
		table, err := tx.Table("t")
		for n := range uint32(500) {
			err = errors.Join(err, table.Put(binary.BigEndian.AppendUint32(nil, n), []byte("value")))
		}
		return errors.Join(made, err)
	})
	err = errors.Join(err, f.View(func(tx kv.Tx) error {
		top = int(tx.(transaction).tx.Bucket([]byte("t")).Root()) * pageSize
		return nil
	}), f.Close())
	content, unread := os.ReadFile(path)
	if err != nil || unread != nil {
		t.Fatal(err, unread)
	}
	return content, top
}

func TestPageThatWouldRunAwayWithBboltIsDamage(t *testing.T) {
	for name, c := range map[string]struct {
		harm func(page []byte)
		want error
	}{
		"unharmed":             {func([]byte) {}, nil},
		"its own child":        {func(page []byte) { copy(page[pageHead+8:], page[:8]) }, kv.ErrDamaged},
		"a billion pages long": {func(page []byte) { native.PutUint32(page[12:], 1<<30) }, kv.ErrDamaged},
		"a key far outside":    {func(page []byte) { native.PutUint32(page[pageHead:], 1<<30) }, kv.ErrDamaged},
		"a child fewer":        {func(page []byte) { native.PutUint16(page[10:], native.Uint16(page[10:])-1) }, kv.ErrDamaged},
	} {
		content, top := filled(t)
		c.harm(content[top:])
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		f, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		err = f.Update(func(tx kv.Tx) error {
			table, err := tx.Table("t")
			if err != nil {
				return err
			}
			return errors.Join(table.Put([]byte{0}, nil), kv.Check(table))
		})
		if err = errors.Join(err, f.Close()); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// A false alarm would cost answers, so the page check must accept every shape that bbolt gives a file.
func TestSoundFileIsNeverCalledDamaged(t *testing.T) {
	f, err := Create(filepath.Join(t.TempDir(), "file"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	f.db.NoSync = true
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		name := strconv.Itoa(random.IntN(3))
		err := f.Update(func(tx kv.Tx) error {
			if random.IntN(40) == 0 {
				return tx.Drop(name)
			}
			made := tx.Make(name)
			table, err := tx.Table(name)
			first, deleting := random.IntN(600), random.IntN(2) == 0
			for n := range random.IntN(400) {
				key := fmt.Appendf(nil, "%0200d", (first+n)%600)
				if deleting {
					err = errors.Join(err, table.Delete(key))
				} else {
					err = errors.Join(err, table.Put(key, make([]byte, random.IntN(1<<random.IntN(14)))))
				}
			}
			return errors.Join(made, err, kv.Check(table))
		})
		if err = errors.Join(err, f.Check(func(kv.Tx) error { return nil })); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
}
