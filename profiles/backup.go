package profiles

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

const (
	backupMagic   = "beaver-gang backup\n"
	backupVersion = 2

	largestBackup  = 512 << 20 // bytes, packed or unpacked
	largestHistory = 32 << 20  // one child's: decades of play, and all that is read before it is checked
	largestRecord  = 1 << 20
	mostRecords    = 50_000

	writeBuffer = 64 << 10 // bytes: gzip writes a few hundred at a time
)

// Why a backup is refused. See also ErrNewer.
var (
	ErrNotBackup      = errors.New("this is not a Beaver Gang backup; choose a file that the app wrote as one")
	ErrBackupDamaged  = errors.New("the backup is cut short or damaged; copy it again, or make a new one")
	ErrBackupTooLarge = fmt.Errorf("too large for a backup, which holds at most %d MiB, %d MiB a child, and %d children; use a smaller one",
		largestBackup>>20, largestHistory>>20, mostRecords)
)

// Backup writes every child and all their facts: no PIN, settings or saved games.
// The same content always gives the same bytes. It writes a child at a time, so
// after an error w holds a part, which Restore refuses.
func (s *Store) Backup(w io.Writer) error {
	records, err := view(s, tables.records)
	if err != nil {
		return err
	}
	// A transaction for each child keeps a slow writer from holding up play.
	return writeBackup(w, len(records), func(nth int, earlier backupPart) (backupPart, error) {
		return view(s, func(t tables) (backupPart, error) { return t.partOf(records[nth], earlier) })
	})
}

func writeBackup(w io.Writer, count int, next func(nth int, earlier backupPart) (backupPart, error)) error {
	if count > mostRecords {
		return ErrBackupTooLarge
	}
	out := bufio.NewWriterSize(w, writeBuffer)
	_, _ = out.Write(binary.BigEndian.AppendUint16([]byte(backupMagic), backupVersion)) // Flush repeats any error
	zipper, err := gzip.NewWriterLevel(out, gzip.BestSpeed)                             // half of it is random IDs
	if err != nil {
		return err
	}
	var part backupPart
	unpacked := 0
	for nth := range count {
		if part, err = next(nth, part); err != nil {
			return err
		}
		// Better no backup than one that turns out not to restore.
		if unpacked += len(part.head) + len(part.facts); unpacked > largestBackup || len(part.facts) > largestHistory {
			return ErrBackupTooLarge
		}
		_, err1 := zipper.Write(part.head)
		_, err2 := zipper.Write(part.facts)
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
	}
	return cmp.Or(zipper.Close(), out.Flush())
}

// backupPart is one child's two blocks. The head is the profile, and the length of the facts.
type backupPart struct{ head, facts []byte }

// partOf fills the room of an earlier part.
func (t tables) partOf(r *record, earlier backupPart) (backupPart, error) {
	profile, err1 := r.unshared().encode()
	list, err2 := t.listFacts(earlier.facts[:0], r)
	return partFrom(earlier.head[:0], profile, list), cmp.Or(err1, err2)
}

func partFrom(room, profile, list []byte) backupPart {
	return backupPart{binary.AppendUvarint(appendBlock(room, profile), uint64(len(list))), list}
}

// listFacts appends a record's facts as they are stored, whatever their kind.
func (t tables) listFacts(list []byte, r *record) ([]byte, error) {
	if current, err := t.record(r.ID); err != nil || !r.Present || !current.Present { // perhaps deleted meanwhile
		return list, err
	}
	table, err := t.Table(factsTable(r.ID))
	if err != nil {
		return list, err
	}
	err = table.Each(func(id, fact []byte) error {
		list = appendBlock(append(list, id...), fact)
		return nil
	})
	return list, err
}

func appendBlock(to, block []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(block))), block...)
}
