package idb

import "hash/crc32"

// packIdle turns the tables that were not asked for since it last ran into their records.
// A restore then takes little more memory than its backup, in few objects:
// the garbage collector holds up the page for as long as it takes to visit them.
func (tx *transaction) packIdle() {
	for name, d := range tx.drafts {
		switch {
		case d == nil:
		case !d.idle:
			d.idle = true
		case d.changed():
			tx.packed[name] = d.write(name, d.anew)
			fallthrough
		default:
			delete(tx.drafts, name)
		}
	}
}

// unpack undoes packIdle for one table.
func (tx *transaction) unpack(w write) (*draft, error) {
	d := &draft{tx: tx, stored: newTable(), anew: w.first == 0}
	if !d.anew {
		var err error
		if d, err = tx.read(w.table); err != nil {
			return nil, err
		} else if d == nil {
			return nil, missing(w.table)
		}
	}
	for _, record := range w.records {
		eachEntry(record[:len(record)-crc32.Size], d.set)
	}
	delete(tx.packed, w.table)
	return d, nil
}
