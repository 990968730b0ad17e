package kv

import "errors"

// Why a back end that is whole may still refuse.
var (
	ErrInUse   = errors.New("another copy of Beaver Gang is using this data; close it first")
	ErrNewer   = errors.New("it was written by a newer Beaver Gang; update this one")
	ErrFull    = errors.New("the browser has no room left for this site; free some space on the device")
	ErrCleared = errors.New("the browser's data for this site was cleared; restore a backup")
)
