package boltfile

import (
	"encoding/binary"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// Tx is a transaction.
type Tx struct {
	tx   *bolt.Tx
	file *File
}

// Table is a bucket that notices harm: each value ends in a checksum of its key
// and itself, and the bucket's sequence is the number of its keys.
type Table struct{ bucket *bolt.Bucket }

// Commit is a number that changes whenever the file does.
func (t Tx) Commit() int { return t.tx.ID() }

// Table returns a table that must be there.
func (t Tx) Table(name string) (Table, error) {
	bucket := t.tx.Bucket([]byte(name))
	if bucket == nil {
		return Table{}, Damaged("it has no table " + name)
	}
	// bbolt trusts its pages: one wrong number can send it round in circles, or
	// through all the memory there is. So they are followed before their first use.
	if _, done := t.file.surveyed.Load(name); !done && bucket.Root() != 0 {
		s := newSurvey(t.file.raw, header{pages: uint64(t.tx.Size() / pageSize)})
		if err := s.tree(uint64(bucket.Root()), nil, nil); err != nil {
			return Table{}, err
		}
		t.file.surveyed.Store(name, true)
	}
	if bucket.Sequence() == 0 {
		bucket.FillPercent = 0.9 // a table filled at one go, as by a restore, need not be half air
	}
	return Table{bucket}, nil
}

// Make adds an empty table, unless it is there.
func (t Tx) Make(name string) error {
	_, err := t.tx.CreateBucketIfNotExists([]byte(name))
	return err
}

// Drop removes a table, if it is there.
func (t Tx) Drop(name string) error {
	if t.tx.Bucket([]byte(name)) == nil {
		return nil
	}
	if _, err := t.Table(name); err != nil {
		return err
	}
	return t.tx.DeleteBucket([]byte(name))
}

// Len is the number of keys, as a hint: a damaged count is kept within reason until Each finds it out.
func (t Table) Len() int { return int(min(t.bucket.Sequence(), 1<<18)) }

// Get returns the value of key, or nil.
func (t Table) Get(key []byte) ([]byte, error) {
	sealed := t.bucket.Get(key)
	if sealed == nil {
		return nil, nil
	}
	return unseal(key, sealed)
}

// Put stores a copy of value.
func (t Table) Put(key, value []byte) error {
	if t.bucket.Get(key) == nil {
		if _, err := t.bucket.NextSequence(); err != nil {
			return err
		}
	}
	sealed := append(make([]byte, 0, len(value)+crc32.Size), value...)
	return t.bucket.Put(key, binary.BigEndian.AppendUint32(sealed, checksum(key, value)))
}

// Delete removes key, if it is there.
func (t Table) Delete(key []byte) error {
	if t.bucket.Get(key) == nil {
		return nil
	}
	if err := t.bucket.SetSequence(t.bucket.Sequence() - 1); err != nil {
		return err
	}
	return t.bucket.Delete(key)
}

// Each visits the entries in the order of their keys, and fails if one is altered or gone.
func (t Table) Each(visit func(key, value []byte) error) error {
	var count uint64
	err := t.bucket.ForEach(func(key, sealed []byte) error {
		count++
		value, err := unseal(key, sealed)
		if err != nil {
			return err
		}
		return visit(key, value)
	})
	if err == nil && count != t.bucket.Sequence() {
		return Damaged("a table has lost entries")
	}
	return err
}

// Check fails if an entry is altered or gone.
func (t Table) Check() error { return t.Each(func(_, _ []byte) error { return nil }) }

// EachLoosely is Each for entries that can be spared: an altered one comes with a nil value.
func (t Table) EachLoosely(visit func(key, value []byte) error) error {
	return t.bucket.ForEach(func(key, sealed []byte) error {
		value, _ := unseal(key, sealed)
		return visit(key, value)
	})
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.Checksum(key, castagnoli), castagnoli, value)
}

func unseal(key, sealed []byte) ([]byte, error) {
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != checksum(key, sealed[:end]) {
		return nil, Damaged("a value fails its checksum")
	}
	return sealed[:end:end], nil
}
