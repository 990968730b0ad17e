//go:build !js

package boltfile

import (
	"errors"

	bolt "go.etcd.io/bbolt"

	"beaver-gang/profiles/internal/kv"
)

// CopyTo writes what is stored to a new file, which holds no trace of anything deleted.
//
// bolt.Compact is not safe here: it makes its last commit after it has stopped
// reading, from bytes that a writer may by then have moved or replaced.
func (f *File) CopyTo(path string) error {
	duplicate, err := Create(path)
	if err != nil {
		return err
	}
	duplicate.db.NoSync, duplicate.db.NoGrowSync = true, true // once, below, is enough
	err = f.transact(false, func(from *bolt.Tx) error {
		return from.ForEach(func(name []byte, table *bolt.Bucket) error {
			// A transaction for each table bounds the memory.
			return duplicate.db.Update(func(to *bolt.Tx) error { return copyTable(to, name, table) })
		})
	})
	if err == nil {
		err = duplicate.db.Sync()
	}
	return errors.Join(err, duplicate.Close())
}

// Fill runs many updates on a file that nobody else uses yet, and syncs it once, at the end.
func Fill(path string, steps func(kv.Updater) error) error {
	f, err := Open(path)
	if err != nil {
		return err
	}
	f.db.NoSync, f.db.NoGrowSync = true, true
	if err = steps(f.Update); err == nil {
		err = f.db.Sync()
	}
	return errors.Join(err, f.Close())
}

func copyTable(to *bolt.Tx, name []byte, table *bolt.Bucket) error {
	copied, err := to.CreateBucket(name)
	if err != nil {
		return err
	}
	copied.FillPercent = 1 // the keys come in order
	return errors.Join(copied.SetSequence(table.Sequence()), table.ForEach(copied.Put))
}
