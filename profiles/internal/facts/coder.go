package facts

import (
	"encoding/binary"
	"fmt"
	"math"
	"time"

	"beaver-gang/tutor"
)

// coder writes fields to bytes, or reads them back. Each fact's layout is thus
// written down once, and what is refused on reading is refused on writing too.
type coder struct {
	bytes   []byte // written so far, or still to read
	reading bool
	zone    *time.Location // of the last time read: the next is likely to share it
	offset  int
	err     error
}

func (c *coder) refuse(field string) {
	if c.err == nil {
		c.err = fmt.Errorf("%s is missing or out of range", field)
	}
}

func number[T ~int | ~int64 | ~uint8](c *coder, field string, value *T, least, most int64) {
	n := int64(*value)
	if c.reading {
		var size int
		if n, size = binary.Varint(c.bytes); size <= 0 {
			c.refuse(field)
			return
		}
		c.bytes = c.bytes[size:]
	} else {
		c.bytes = binary.AppendVarint(c.bytes, n)
	}
	if n < least || n > most {
		c.refuse(field)
		return
	}
	*value = T(n)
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
	case len(c.bytes) < len(value):
		c.refuse(field)
	default:
		c.bytes = c.bytes[copy(value, c.bytes):]
	}
}

// duration keeps a length of time within reason. One measured across a change
// of the clock can be anything, and that is no cause to lose the fact.
func (c *coder) duration(field string, value *time.Duration) {
	const longest = 30 * 24 * time.Hour
	*value = min(max(*value, 0), longest)
	number(c, field, value, 0, int64(longest))
}

func (c *coder) stamp(s *tutor.Stamp) {
	const year1, year10000, day = -62135596800, 253402300800, 24 * 60 * 60
	seconds, nanoseconds := s.At.Unix(), s.At.Nanosecond()
	_, offset := s.At.Zone()
	number(c, "the time", &seconds, year1, year10000-1)
	number(c, "the time", &nanoseconds, 0, int64(time.Second)-1)
	number(c, "the time zone", &offset, -day, day)
	c.raw("the sitting", s.Sitting[:])
	if s.ID == (tutor.ID{}) {
		c.refuse("the ID")
	}
	if c.reading {
		if c.zone == nil || c.offset != offset {
			c.zone, c.offset = time.FixedZone("", offset), offset
		}
		s.At = time.Unix(seconds, int64(nanoseconds)).In(c.zone)
	}
}

func (c *coder) head(kind *Kind, order *int64) {
	number(c, "the kind of fact", kind, 0, int64(Kinds)-1)
	number(c, "the order", order, 1, math.MaxInt64/2)
}
