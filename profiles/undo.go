package profiles

import (
	"bytes"
	"encoding/binary"
	"errors"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/profiles/internal/kv"
	"beaver-gang/tutor"
)

// The journal of the last restore is a table that holds each earlier record under its ID, and
// under the name of a table of facts what the restore put there. The key says that it is whole.
const (
	undoTable = "undo"
	undoKey   = "undo"
)

// ErrCannotUndo means that something has changed since the last restore, or that there was none.
var ErrCannotUndo = errors.New("there is no restore that can still be undone")

// CanUndoRestore reports whether the last change to children or their play was a restore.
func (s *Store) CanUndoRestore() bool {
	can, err := view(s, tables.canUndo)
	return can && err == nil
}

func (t tables) canUndo() (bool, error) {
	journalled, err1 := get(t.device, undoKey, false)
	sharing, err2 := t.sharing()
	return journalled && sharing.Class == "", errors.Join(err1, err2)
}

// UndoRestore takes back the last restore and its joins. The next Maintain erases what it had brought.
func (s *Store) UndoRestore() error {
	err := s.db.Batch(func(update kv.Updater) error {
		var records []*record
		if err := update(writing(func(t tables) (err error) {
			records, err = t.beginUndo()
			return err
		})); err != nil {
			return err
		}
		for _, r := range records {
			if err := update(writing(func(t tables) error { return t.takeBack(r.ID) })); err != nil {
				return err
			}
		}
		return update(writing(func(t tables) error {
			return errors.Join(t.Drop(undoTable), t.forgetLatest(), t.clearUpAfterDeleting())
		}))
	})
	if err == nil {
		s.copyArrangements()
	}
	return err
}

func (t tables) beginUndo() ([]*record, error) {
	if can, err := t.canUndo(); err != nil {
		return nil, err
	} else if !can {
		return nil, ErrCannotUndo
	}
	if err := t.device.Delete([]byte(undoKey)); err != nil {
		return nil, err
	}
	return t.records()
}

// takeBack returns a record and its facts to what the journal says.
func (t tables) takeBack(id ChildID) error {
	journal, err := t.Table(undoTable)
	if err != nil {
		return err
	}
	text, err := journal.Get([]byte(id))
	if err != nil {
		return err
	}
	if text == nil {
		return errors.Join(t.children.Delete([]byte(id)), t.Drop(factsTable(id)))
	}
	earlier, err := parseStored(text)
	if err != nil {
		return err
	}
	brought, err := journal.Get([]byte(factsTable(id)))
	if err == nil && brought != nil {
		err = t.takeBackFacts(id, bytes.Clone(brought))
	}
	return errors.Join(err, t.putRecords(earlier))
}

// takeBackFacts reads IDs, each with a block: the copy that was replaced, or nothing.
func (t tables) takeBackFacts(id ChildID, list []byte) error {
	const idSize = len(tutor.ID{})
	table, err := t.Table(factsTable(id))
	for err == nil && len(list) > 0 {
		key, rest := list[:min(idSize, len(list))], list[min(idSize, len(list)):]
		size, n := binary.Uvarint(rest)
		if n <= 0 || size > uint64(len(rest)-n) {
			return kv.Damaged("the journal of a restore is cut short")
		}
		if list = rest[n:][size:]; size == 0 {
			err = table.Delete(key)
		} else {
			err = table.Put(key, rest[n:][:size])
		}
	}
	return err
}

// forgetUndo is for every change to children or their play, which an undo would destroy.
func (t tables) forgetUndo() error {
	if journalled, err := get(t.device, undoKey, false); err != nil || !journalled {
		return err
	}
	return errors.Join(t.device.Delete([]byte(undoKey)), t.Drop(undoTable))
}

// startJournal notes the records as they are before a restore.
func (t tables) startJournal(records []*record) error {
	if err := t.Make(undoTable); err != nil {
		return err
	}
	journal, err := t.Table(undoTable)
	if err != nil {
		return err
	}
	for _, r := range records {
		text, err := r.encode()
		if err != nil {
			return err
		}
		if err := journal.Put([]byte(r.ID), text); err != nil {
			return err
		}
	}
	return nil
}

// journalFacts notes what storing these facts will change.
func (t tables) journalFacts(id ChildID, all []facts.Fact) error {
	var list []byte
	err := t.eachDifferingFact(id, all, func(fact *facts.Fact, stored []byte) {
		list = appendBlock(append(list, fact.ID[:]...), stored)
	})
	if err != nil || list == nil {
		return err
	}
	journal, err := t.Table(undoTable)
	if err != nil {
		return err
	}
	return journal.Put([]byte(factsTable(id)), list)
}

// eachDifferingFact visits the facts that a record lacks, or holds another copy of.
func (t tables) eachDifferingFact(id ChildID, all []facts.Fact, visit func(fact *facts.Fact, stored []byte)) error {
	table, err := t.Table(factsTable(id))
	if err != nil {
		return err
	}
	for i := range all {
		stored, err := table.Get(all[i].ID[:])
		if err != nil {
			return err
		}
		if !bytes.Equal(stored, all[i].Bytes) {
			visit(&all[i], stored)
		}
	}
	return nil
}
