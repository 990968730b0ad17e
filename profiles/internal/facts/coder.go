package facts

import (
	"encoding/binary"
	"fmt"
	"time"

	"beaver-gang/tutor"
)

// coder writes fields to bytes, or reads them back. Each fact's layout is thus
// written down once, and what is refused on reading is refused on writing too.
type coder struct {
	bytes   []byte
	read    int // how many of the bytes
	reading bool
	id      tutor.ID       // of the fact, which is stored apart from its bytes
	at      time.Time      // of the fact that was written
	unused  []int          // room for the addends of the next answers
	zone    *time.Location // of the last time read: the next is likely to share it
	offset  int
	err     error
}

// start turns to the next fact to read.
func (c *coder) start(fact *Fact) { c.bytes, c.read, c.id = fact.Bytes, int(fact.stampAt), fact.ID }

func (c *coder) refuse(field string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s is missing or out of range", field)
	}
}

func number[T ~int | ~int64 | ~uint8](c *coder, field string, value *T, least, most int64) {
	n := int64(*value)
	if c.reading {
		var size int
		if n, size = binary.Varint(c.bytes[c.read:]); size <= 0 {
			c.refuse(field)
			return
		}
		c.read += size
	} else {
		c.bytes = binary.AppendVarint(c.bytes, n)
	}
	if n < least || n > most {
		c.refuse(field)
		return
	}
	*value = T(n)
}

func name[T ~string](c *coder, field string, value *T) {
	length := len(*value)
	number(c, field, &length, 1, longestName)
	switch {
	case !c.reading:
		c.bytes = append(c.bytes, *value...)
	case len(c.bytes)-c.read < length:
		c.refuse(field)
	default:
		*value = T(c.bytes[c.read : c.read+length])
		c.read += length
	}
}

// more reports whether a field that was added to a layout is there: in the bytes, or else in the fact.
func (c *coder) more(inFact bool) bool {
	if c.reading {
		return c.read < len(c.bytes)
	}
	return inFact
}

func (c *coder) flag(field string, value *bool) {
	n := 0
	if *value {
		n = 1
	}
	number(c, field, &n, 0, 1)
	*value = n == 1
}

func (c *coder) raw(field string, value []byte) {
	switch {
	case !c.reading:
		c.bytes = append(c.bytes, value...)
	case len(c.bytes)-c.read < len(value):
		c.refuse(field)
	default:
		c.read += copy(value, c.bytes[c.read:])
	}
}

// duration keeps a length of time within reason. One measured across a change
// of the clock can be anything, and that is no cause to lose the fact.
func (c *coder) duration(field string, value *time.Duration) {
	const longest = 30 * 24 * time.Hour
	*value = min(max(*value, 0), longest)
	number(c, field, value, 0, int64(longest))
}

func (c *coder) time(seconds, nanoseconds *int64) {
	const year1, year10000 = -62135596800, 253402300800
	number(c, "the time", seconds, year1, year10000-1)
	number(c, "the time", nanoseconds, 0, int64(time.Second)-1)
}

func (c *coder) stamp(s *tutor.Stamp) {
	const day = 24 * 60 * 60
	seconds, nanoseconds := s.At.Unix(), int64(s.At.Nanosecond())
	_, offset := s.At.Zone()
	c.time(&seconds, &nanoseconds)
	number(c, "the time zone", &offset, -day, day)
	c.raw("the sitting", s.Sitting[:])
	if c.reading {
		s.ID = c.id
		if c.zone == nil || c.offset != offset {
			c.zone, c.offset = time.FixedZone("", offset), offset
		}
		s.At = time.Unix(seconds, nanoseconds).In(c.zone)
	} else {
		c.id, c.at = s.ID, s.At
	}
	if s.ID == (tutor.ID{}) {
		c.refuse("the ID")
	}
}

const addendsAtOnce = 512 // a page of memory

// addends returns room for an answer's addends, out of one allocation for many.
func (c *coder) addends(count int) []int {
	if len(c.unused) < count {
		c.unused = make([]int, addendsAtOnce)
	}
	room := c.unused[:count:count]
	c.unused = c.unused[count:]
	return room
}
