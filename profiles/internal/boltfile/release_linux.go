package boltfile

import (
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// release takes the mapped pages out of the process's memory. They stay in the system's
// cache, and come back when they are next read. The transaction keeps the map in place.
func release(tx *bolt.Tx) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), syscall.MADV_DONTNEED)
}
