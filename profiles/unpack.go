package profiles

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strings"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// arrival is one child's part of a backup, checked.
type arrival struct {
	record *record
	facts  []byte // as listFacts wrote them
}

// unpack reads and checks a whole backup.
func unpack(r io.Reader) ([]arrival, error) {
	if file, ok := r.(fs.File); ok { // one that knows its size need not be read to the limit
		if info, err := file.Stat(); err == nil && info.Size() > largestBackup {
			return nil, ErrBackupTooLarge
		}
	}
	source := &cappedReader{r: r, left: largestBackup}
	arrivals, err := readBackup(bufio.NewReader(source))
	switch {
	case source.err != nil:
		return nil, source.err
	case err == nil, errors.Is(err, ErrNotBackup), errors.Is(err, ErrNewer), errors.Is(err, ErrBackupTooLarge):
		return arrivals, err
	}
	return nil, fmt.Errorf("%w (%w)", ErrBackupDamaged, err)
}

// cappedReader remembers why it stopped, so that a failing disk is not taken for a bad backup.
type cappedReader struct {
	r    io.Reader
	left int
	err  error
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	if c.left -= n; c.left < 0 {
		n, err = 0, ErrBackupTooLarge
	}
	if err != nil && !errors.Is(err, io.EOF) {
		c.err = err
	}
	return n, err
}

func readBackup(r *bufio.Reader) ([]arrival, error) {
	var head [len(backupMagic) + 2]byte
	n, err := io.ReadFull(r, head[:])
	switch {
	case n == 0 || !strings.HasPrefix(backupMagic, string(head[:min(n, len(backupMagic))])):
		return nil, ErrNotBackup
	case err != nil:
		return nil, err
	}
	switch version := binary.BigEndian.Uint16(head[len(backupMagic):]); {
	case version > backupVersion:
		return nil, fmt.Errorf("this backup cannot be read: %w", ErrNewer)
	case version == 0:
		return nil, errors.New("it has no version")
	}
	unzipper, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	return readArrivals(&blocks{bufio.NewReader(unzipper), largestBackup})
}

func readArrivals(b *blocks) ([]arrival, error) {
	var arrivals []arrival
	for last := ChildID(""); ; {
		if _, err := b.r.Peek(1); errors.Is(err, io.EOF) { // gzip has now tested its checksum
			return arrivals, checkJoins(arrivals)
		} else if err != nil {
			return nil, err
		}
		if len(arrivals) == mostRecords {
			return nil, ErrBackupTooLarge
		}
		a, err := readArrival(b)
		if err != nil {
			return nil, err
		}
		if a.record.ID <= last {
			return nil, errors.New("the children are out of order")
		}
		arrivals, last = append(arrivals, a), a.record.ID
	}
}

func readArrival(b *blocks) (arrival, error) {
	profile, err := b.next(largestRecord)
	if err != nil {
		return arrival{}, err
	}
	a := arrival{record: &record{}}
	if err := cmp.Or(json.Unmarshal(profile, a.record), a.record.check()); err != nil {
		return arrival{}, err
	}
	if a.facts, err = b.next(largestHistory); err != nil {
		return arrival{}, err
	}
	if !a.record.Present && len(a.facts) > 0 {
		return arrival{}, errors.New("a deleted child has facts")
	}
	all, err := parseFacts(a.facts)
	if err == nil {
		_, err = facts.Decode(all)
	}
	return a, err
}

// blocks reads what appendBlock wrote, up to a total.
type blocks struct {
	r    *bufio.Reader
	left uint64
}

func (b *blocks) next(largest uint64) ([]byte, error) {
	size, err := binary.ReadUvarint(b.r)
	if err != nil {
		return nil, err
	}
	if size > min(largest, b.left) {
		return nil, ErrBackupTooLarge
	}
	b.left -= size
	block, err := io.ReadAll(io.LimitReader(b.r, int64(size))) // a false size must not reserve memory
	if err == nil && uint64(len(block)) < size {
		err = io.ErrUnexpectedEOF
	}
	return block, err
}

func parseFacts(list []byte) ([]facts.Fact, error) {
	const idSize = len(tutor.ID{})
	var all []facts.Fact
	for last := []byte(nil); len(list) > 0; {
		id, rest := list[:min(idSize, len(list))], list[min(idSize, len(list)):]
		size, n := binary.Uvarint(rest)
		if n <= 0 || size > uint64(len(rest)-n) || bytes.Compare(id, last) <= 0 {
			return nil, errors.New("a fact is cut short or out of order")
		}
		fact, err := facts.Parse(id, rest[n:][:size])
		if err != nil {
			return nil, err
		}
		all, list, last = append(all, fact), rest[n:][size:], id
	}
	return all, nil
}

var hexID = regexp.MustCompile(`^[0-9a-f]{32}$`)

func (r *record) check() error {
	moments := r.moments()
	switch {
	case !hexID.MatchString(string(r.ID)):
		return errors.New("a child's ID is malformed")
	case slices.Min(moments) < 0 || slices.Max(moments) > math.MaxInt64/2:
		return errors.New("the time of an edit is out of range")
	case !r.Present && (r.child() != Child{ID: r.ID, Archived: true} || len(r.Joined) > 0):
		return errors.New("a deleted child has a profile")
	}
	return r.child().check()
}

// checkJoins sees that each join is written on both sides, as Join does.
func checkJoins(arrivals []arrival) error {
	joins := map[[2]ChildID]bool{}
	for _, a := range arrivals {
		for _, other := range a.record.Joined {
			joins[[2]ChildID{a.record.ID, other}] = true
		}
	}
	for join := range joins {
		if !joins[[2]ChildID{join[1], join[0]}] {
			return errors.New("a child is joined to one who is not there")
		}
	}
	return nil
}
