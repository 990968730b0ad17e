//go:build !linux

package boltfile

import bolt "go.etcd.io/bbolt"

func release(*bolt.Tx) {}
