package idb

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// recordSize is where a record is cut, so that none holds up the page for long.
const recordSize = 256 << 10

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// appendEntry adds a key and its value to a record. A nil value deletes the key.
func appendEntry(record []byte, key string, value []byte) []byte {
	record = append(binary.AppendUvarint(record, uint64(len(key))), key...)
	if value == nil {
		return append(record, 0)
	}
	return append(binary.AppendUvarint(record, uint64(len(value))+1), value...)
}

// eachEntry visits a record's entries, and reports whether they were well formed.
func eachEntry(entries []byte, visit func(key string, value []byte)) bool {
	for len(entries) > 0 {
		key, value, rest, ok := cutEntry(entries)
		if !ok {
			return false
		}
		visit(string(key), value)
		entries = rest
	}
	return true
}

// cutEntry splits the first entry off a record.
func cutEntry(record []byte) (key, value, rest []byte, ok bool) {
	length, n := binary.Uvarint(record)
	if n <= 0 || length > uint64(len(record)-n) {
		return nil, nil, nil, false
	}
	key, rest = record[n:][:length], record[n:][length:]
	length, n = binary.Uvarint(rest)
	switch {
	case n <= 0 || length > uint64(len(rest)-n)+1:
		return nil, nil, nil, false
	case length == 0:
		return key, nil, rest[n:], true
	}
	return key, rest[n:][: length-1 : length-1], rest[n:][length-1:], true
}

// checksum covers a record's place too, so one that has strayed is noticed.
func checksum(table string, number int, entries []byte) []byte {
	place := binary.BigEndian.AppendUint32([]byte(table), uint32(number))
	return binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.Checksum(place, castagnoli), castagnoli, entries))
}

func seal(table string, number int, entries []byte) []byte {
	return append(entries, checksum(table, number, entries)...)
}

func unseal(table string, number int, record []byte) (entries []byte, ok bool) {
	end := len(record) - crc32.Size
	if end < 0 || !bytes.Equal(record[end:], checksum(table, number, record[:end])) {
		return nil, false
	}
	return record[:end], true
}
