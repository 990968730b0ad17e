//go:build !js

package boltfile

import (
	"bytes"
	"io"

	"beaver-gang/profiles/internal/kv"
)

// The layout of bbolt's pages.
const (
	pageHead    = 16 // ID, kind, count of elements, count of further pages
	elementSize = 16
	bucketHead  = 16 // root page, sequence

	branchPage   = 0x01
	leafPage     = 0x02
	freeListPage = 0x10
	isBucket     = 0x01
	longFreeList = 0xFFFF // the true count comes first in the list
)

// pageCheck follows a file's pages with plain reads. It stands in for bbolt's own
// check, which reads mapped memory on a goroutine where a fault ends the program.
// It runs under guard, so an offset that points outside its page is damage too.
type pageCheck struct {
	file    io.ReaderAt
	head    header
	seen    []bool
	shallow bool // stop at the list of tables
}

func newPageCheck(file io.ReaderAt, head header) *pageCheck {
	return &pageCheck{file: file, head: head, seen: make([]bool, head.pages)}
}

func (s *pageCheck) all() error {
	if err := s.freePages(); err != nil {
		return err
	}
	return s.tree(s.head.root, nil, nil)
}

func (s *pageCheck) claim(id uint64) error {
	if id < 2 || id >= s.head.pages || s.seen[id] {
		return kv.Damaged("a page is out of place or used twice")
	}
	s.seen[id] = true
	return nil
}

// page reads a page together with those that it runs over into.
func (s *pageCheck) page(id uint64) ([]byte, error) {
	var page []byte
	for next, last := id, id; next <= last; next++ {
		if err := s.claim(next); err != nil {
			return nil, err
		}
		page = append(page, make([]byte, pageSize)...)
		if _, err := s.file.ReadAt(page[len(page)-pageSize:], int64(next)*pageSize); err != nil {
			return nil, unreadable(err)
		}
		if native.Uint64(page) != id {
			return nil, kv.Damaged("a page was overwritten")
		}
		last = id + uint64(native.Uint32(page[12:]))
	}
	return page[:len(page):len(page)], nil
}

func (s *pageCheck) freePages() error {
	page, err := s.page(s.head.freeList)
	if err != nil {
		return err
	}
	count, ids := uint64(native.Uint16(page[10:])), page[pageHead:]
	if count == longFreeList {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if native.Uint16(page[8:]) != freeListPage || count > uint64(len(ids)/8) {
		return kv.Damaged("the list of free pages was overwritten")
	}
	for i := range count {
		if err := s.claim(native.Uint64(ids[8*i:])); err != nil {
			return err
		}
	}
	return nil
}

// tree checks the pages under id, whose keys must be at least from and, unless it is nil, below to.
func (s *pageCheck) tree(id uint64, from, to []byte) error {
	page, err := s.page(id)
	if err != nil {
		return err
	}
	return s.node(page, from, to)
}

func (s *pageCheck) node(page, from, to []byte) error {
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if kind != leafPage && (kind != branchPage || count == 0) {
		return kv.Damaged("a page is of the wrong kind")
	}
	for i := range count {
		element := page[pageHead+i*elementSize:]
		key, next := keyOf(element, kind), to
		if i+1 < count {
			next = keyOf(element[elementSize:], kind)
		}
		if len(key) == 0 || bytes.Compare(key, from) < 0 || next != nil && bytes.Compare(key, next) >= 0 {
			return kv.Damaged("keys are out of order")
		}
		var err error
		if kind == branchPage {
			err = s.tree(native.Uint64(element[8:]), key, next)
		} else {
			err = s.value(element)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func keyOf(element []byte, kind uint16) []byte {
	place := element
	if kind == leafPage {
		place = element[4:] // past its flags
	}
	return element[native.Uint32(place):][:native.Uint32(place[4:])]
}

func (s *pageCheck) value(element []byte) error {
	size := native.Uint32(element[12:])
	value := element[native.Uint32(element[4:]):][native.Uint32(element[8:]):][:size:size]
	if native.Uint32(element)&isBucket == 0 {
		return nil
	}
	switch root := native.Uint64(value); {
	case root == 0: // a small bucket lies inside its parent
		return s.node(value[bucketHead:], nil, nil)
	case s.shallow:
		return nil
	default:
		return s.tree(root, nil, nil)
	}
}
