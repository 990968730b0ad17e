//go:build !js

package boltfile

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"io"
	"os"

	"beaver-gang/profiles/internal/kv"
)

const pageSize = 4096 // fixed, so that a file can move between devices

var native = binary.NativeEndian

// header is one of the two meta pages with which a bbolt file starts.
type header struct {
	root, freeList, pages, commit uint64
	alone                         bool // the other one is not sound
}

// header returns the newer sound header, having checked that the file is still there and long enough.
func (f *File) header() (header, error) {
	var newest header
	sound := 0
	for page := range int64(2) {
		var bytes [64]byte
		if _, err := f.raw.ReadAt(bytes[:], page*pageSize+pageHead); err != nil {
			return header{}, unreadable(err)
		}
		if head, ok := parseHeader(bytes); ok {
			sound++
			if head.commit >= newest.commit {
				newest = head
			}
		}
	}
	newest.alone = sound == 1
	if newest.pages == 0 {
		return header{}, kv.Damaged("it does not start as a database does")
	}
	info, err := os.Stat(f.raw.Name())
	switch {
	case errors.Is(err, os.ErrNotExist), err == nil && !os.SameFile(info, f.identity):
		return header{}, kv.Damaged("it was removed while in use")
	case err != nil:
		return header{}, err
	case uint64(info.Size())/pageSize < newest.pages:
		return header{}, unreadable(io.EOF)
	}
	return newest, nil
}

// settledHeader is header for when no commit is under way, so that both must be
// sound. bbolt would make do with the older, and lose a commit without a word.
func (f *File) settledHeader() (header, error) {
	head, err := f.header()
	if err == nil && head.alone {
		return header{}, kv.Damaged("one of its two headers was overwritten")
	}
	return head, err
}

func parseHeader(b [64]byte) (header, bool) {
	const magic, version = 0xED0CDAED, 2
	sum := fnv.New64a()
	_, _ = sum.Write(b[:56]) // never fails
	ok := native.Uint32(b[0:]) == magic && native.Uint32(b[4:]) == version &&
		native.Uint32(b[8:]) == pageSize && native.Uint64(b[56:]) == sum.Sum64()
	return header{
		root:     native.Uint64(b[16:]),
		freeList: native.Uint64(b[32:]),
		pages:    native.Uint64(b[40:]),
		commit:   native.Uint64(b[48:]),
	}, ok
}

func unreadable(err error) error {
	if errors.Is(err, io.EOF) {
		return kv.Damaged("it is cut short")
	}
	return kv.Damaged(err.Error())
}
