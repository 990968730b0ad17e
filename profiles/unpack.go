package profiles

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// arrival is one child's part of a backup, checked.
type arrival struct {
	record *record
	facts  []facts.Fact
}

// backupReader reads and checks a backup of any version, a few children at a time.
type backupReader struct {
	source *cappedReader
	blocks blocks
	count  int
	last   ChildID
	joins  map[[2]ChildID]bool
}

// openBackup reads no more than it takes to tell a backup.
func openBackup(r io.Reader) (*backupReader, error) {
	if file, ok := r.(fs.File); ok { // one that knows its size need not be read to the limit
		if info, err := file.Stat(); err == nil && info.Size() > largestBackup {
			return nil, ErrBackupTooLarge
		}
	}
	b := &backupReader{source: &cappedReader{r: r, left: largestBackup}, joins: map[[2]ChildID]bool{}}
	content, err := readHead(bufio.NewReader(b.source))
	if err != nil {
		return nil, b.blame(err)
	}
	b.blocks = blocks{bufio.NewReader(content), largestBackup}
	return b, nil
}

// blame names the cause of a failure to read.
func (b *backupReader) blame(err error) error {
	switch {
	case b.source.err != nil:
		return b.source.err
	case err == nil, errors.Is(err, ErrNotBackup), errors.Is(err, ErrNewer), errors.Is(err, ErrBackupTooLarge):
		return err
	}
	return fmt.Errorf("%w (%w)", ErrBackupDamaged, err)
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

func readHead(r *bufio.Reader) (content io.Reader, err error) {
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
	return gzip.NewReader(r)
}

// next returns children until they fill size bytes. It returns none only once the whole backup has proved sound.
func (b *backupReader) next(size uint64) ([]arrival, error) {
	var arrivals []arrival
	for start := b.blocks.left; start-b.blocks.left < size; {
		if _, err := b.blocks.r.Peek(1); errors.Is(err, io.EOF) { // gzip has now tested its checksum
			return arrivals, b.blame(b.checkJoins())
		} else if err != nil {
			return nil, b.blame(err)
		}
		a, err := b.readArrival()
		if err != nil {
			return nil, b.blame(err)
		}
		arrivals = append(arrivals, a)
	}
	return arrivals, nil
}

func (b *backupReader) readArrival() (arrival, error) {
	if b.count++; b.count > mostRecords {
		return arrival{}, ErrBackupTooLarge
	}
	profile, err := b.blocks.next(largestRecord)
	if err != nil {
		return arrival{}, err
	}
	r, err := parseRecord(profile)
	if err != nil {
		return arrival{}, err
	}
	if err := r.check(); err != nil {
		return arrival{}, err
	}
	if r.ID <= b.last {
		return arrival{}, errors.New("the children are out of order")
	}
	b.last = r.ID
	for _, other := range r.Joined {
		b.joins[[2]ChildID{r.ID, other}] = true
	}
	list, err := b.blocks.next(largestHistory)
	if err != nil {
		return arrival{}, err
	}
	if !r.Present && len(list) > 0 {
		return arrival{}, errors.New("a deleted child has facts")
	}
	all, err := splitFacts(list)
	for i := 1; i < len(all); i++ {
		if facts.CompareIDs(all[i-1], all[i]) >= 0 {
			return arrival{}, errors.New("a fact is out of order")
		}
	}
	return arrival{r, all}, cmp.Or(err, facts.Check(all))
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

// splitFacts reads IDs, each with its block.
func splitFacts(list []byte) (all []facts.Fact, err error) {
	for len(list) > 0 {
		id := list[:min(len(tutor.ID{}), len(list))]
		size, n := binary.Uvarint(list[len(id):])
		if n <= 0 || size > uint64(len(list)-len(id)-n) {
			return nil, errors.New("a fact is cut short")
		}
		list, all = list[len(id)+n:], append(all, facts.Fact{})
		if err := all[len(all)-1].Parse(id, list[:size]); err != nil {
			return nil, err
		}
		list = list[size:]
	}
	return all, nil
}

// checkJoins sees that each join is written on both sides, as Join does.
func (b *backupReader) checkJoins() error {
	for join := range b.joins {
		if !b.joins[[2]ChildID{join[1], join[0]}] {
			return errors.New("a child is joined to one who is not there")
		}
	}
	return nil
}
