//go:build !linux && !js

package boltfile

import bolt "go.etcd.io/bbolt"

func release(*bolt.Tx) {}
