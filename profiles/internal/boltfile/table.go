//go:build !js

package boltfile

import (
	"encoding/binary"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"

	"beaver-gang/profiles/internal/kv"
)

const (
	firstFill      = 0.9     // of a page: a table filled at one go, as by a restore, need not be half air
	mostLikelyKeys = 1 << 18 // decades of one child's play
)

// transaction is a kv.Tx.
type transaction struct {
	tx   *bolt.Tx
	file *File
}

// table is a bucket that notices harm: each value ends in a checksum of its key
// and itself, and the bucket's sequence is the number of its keys.
type table struct{ bucket *bolt.Bucket }

func (t transaction) Table(name string) (kv.Table, error) {
	bucket := t.tx.Bucket([]byte(name))
	if bucket == nil {
		return nil, kv.Damaged("it has no table " + name)
	}
	// bbolt trusts its pages: one wrong number can send it round in circles, or
	// through all the memory there is. So they are followed before their first use.
	if _, done := t.file.checked.Load(name); !done && bucket.Root() != 0 {
		s := newPageCheck(t.file.raw, header{pages: uint64(t.tx.Size() / pageSize)})
		if err := s.tree(uint64(bucket.Root()), nil, nil); err != nil {
			return nil, err
		}
		t.file.checked.Store(name, true)
	}
	if bucket.Sequence() == 0 {
		bucket.FillPercent = firstFill
	}
	return table{bucket}, nil
}

func (t transaction) Make(name string) error {
	_, err := t.tx.CreateBucketIfNotExists([]byte(name))
	return err
}

func (t transaction) Drop(name string) error {
	if t.tx.Bucket([]byte(name)) == nil {
		return nil
	}
	if _, err := t.Table(name); err != nil {
		return err
	}
	return t.tx.DeleteBucket([]byte(name))
}

// Len is the number of keys, as a hint: a damaged count is kept within reason until Each finds it out.
func (t table) Len() int { return int(min(t.bucket.Sequence(), mostLikelyKeys)) }

func (t table) Get(key []byte) ([]byte, error) {
	sealed := t.bucket.Get(key)
	if sealed == nil {
		return nil, nil
	}
	return unseal(key, sealed)
}

func (t table) Put(key, value []byte) error {
	if t.bucket.Get(key) == nil {
		if _, err := t.bucket.NextSequence(); err != nil {
			return err
		}
	}
	sealed := append(make([]byte, 0, len(value)+crc32.Size), value...)
	return t.bucket.Put(key, binary.BigEndian.AppendUint32(sealed, checksum(key, value)))
}

func (t table) Delete(key []byte) error {
	if t.bucket.Get(key) == nil {
		return nil
	}
	if err := t.bucket.SetSequence(t.bucket.Sequence() - 1); err != nil {
		return err
	}
	return t.bucket.Delete(key)
}

func (t table) Each(visit func(key, value []byte) error) error {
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
		return kv.Damaged("a table has lost entries")
	}
	return err
}

func (t table) EachLoosely(visit func(key, value []byte) error) error {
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
		return nil, kv.Damaged("a value fails its checksum")
	}
	return sealed[:end:end], nil
}
