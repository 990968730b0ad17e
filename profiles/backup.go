package profiles

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const (
	backupMagic   = "beaver-gang backup\n"
	backupVersion = 1

	largestBackup  = 512 << 20 // bytes, packed or unpacked
	largestHistory = 32 << 20  // one child's: decades of play, and all that is read before it is checked
	largestRecord  = 1 << 20
	mostRecords    = 50_000
)

// Why a backup is refused. See also ErrNewer.
var (
	ErrNotBackup      = errors.New("this is not a Beaver Gang backup; choose a file that the app wrote as one")
	ErrBackupDamaged  = errors.New("the backup is cut short or damaged; copy it again, or make a new one")
	ErrBackupTooLarge = fmt.Errorf("too large for a backup, which holds at most %d MiB, %d MiB a child, and %d children; use a smaller one",
		largestBackup>>20, largestHistory>>20, mostRecords)
)

// Backup writes every child and all their facts: no PIN, settings or saved games.
// The same content always gives the same bytes.
func (s *Store) Backup(w io.Writer) error {
	// Packing first keeps a slow writer from holding the transaction open.
	packed, err := view(s, tables.pack)
	if err != nil {
		return err
	}
	_, err = w.Write(packed)
	return err
}

func (t tables) pack() ([]byte, error) {
	records, err := t.records()
	if err != nil {
		return nil, err
	}
	packed := bytes.NewBuffer(binary.BigEndian.AppendUint16([]byte(backupMagic), backupVersion))
	zipper, err := gzip.NewWriterLevel(packed, gzip.BestSpeed) // half of it is random IDs
	if err != nil {
		return nil, err
	}
	unpacked := 0
	for _, r := range records {
		profile, err1 := json.Marshal(r)
		list, err2 := t.listFacts(r)
		if err := errors.Join(err1, err2); err != nil {
			return nil, err
		}
		size, err := zipper.Write(appendBlock(appendBlock(nil, profile), list))
		if err != nil {
			return nil, err
		}
		// Better no backup than one that turns out not to restore.
		if unpacked += size; unpacked > largestBackup || len(records) > mostRecords || len(profile) > largestRecord || len(list) > largestHistory {
			return nil, ErrBackupTooLarge
		}
	}
	err = zipper.Close()
	return packed.Bytes(), err
}

func (t tables) listFacts(r *record) (list []byte, err error) {
	if !r.Present {
		return nil, nil
	}
	all, err := t.appendFacts(nil, r.ID)
	for _, fact := range all {
		list = appendBlock(append(list, fact.ID[:]...), fact.Bytes)
	}
	return list, err
}

func appendBlock(to, block []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(block))), block...)
}
