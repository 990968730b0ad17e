package profiles

import (
	"errors"
	"slices"
)

// Sharing is how a device shares its children. The zero value shares nothing.
// The store keeps track of what each place lacks; carrying it there is the caller's job.
type Sharing struct {
	Class   string   `json:"class,omitzero"`    // tells one shared class from another, whatever its places
	Classes []string `json:"classes,omitempty"` // whose children are shared; none means all
	Places  []string `json:"places,omitempty"`
	Note    []byte   `json:"note,omitempty"` // the caller's own
}

// share is a record's standing in a shared class. Only parcels carry it: backups and restores leave it out.
type share struct {
	// Life is 0 for a child who is not shared, and 1 more after each erasing. All from an earlier life is dropped.
	Life int `json:"life"`
	// Bin is true while a deleted child can be brought back.
	Bin edited[bool] `json:"bin,omitzero"`
}

// Sharing returns how the device shares.
func (s *Store) Sharing() (Sharing, error) { return view(s, tables.sharing) }

func (t tables) sharing() (Sharing, error) { return get(t.device, sharingKey, Sharing{}) }

// SetSharing starts, changes or stops sharing. On leaving a class, children in the bin are archived.
func (s *Store) SetSharing(next Sharing) error {
	return s.arrange(func(t tables) error {
		last, err := t.sharing()
		if err != nil {
			return err
		}
		if last.Class != next.Class {
			err = errors.Join(t.forgetUndo(), t.leaveClass(), t.putSharing(last, Sharing{}))
		}
		if last.Class != "" && next.Class == "" { // the key and any password must leave the disk too
			err = errors.Join(err, t.clearUpAfterDeleting())
		}
		return errors.Join(err, t.putSharing(last, next))
	})
}

func (t tables) putSharing(last, next Sharing) (err error) {
	for _, place := range last.Places {
		if !slices.Contains(next.Places, place) {
			err = errors.Join(err, t.Drop(placeTable(place)))
		}
	}
	for _, place := range next.Places {
		err = errors.Join(err, t.Make(placeTable(place)))
	}
	if next.Class == "" {
		return errors.Join(err, t.device.Delete([]byte(sharingKey)))
	}
	return errors.Join(err, put(t.device, sharingKey, next))
}

// leaveClass sees that no mark of one shared class can erase a child in another.
func (t tables) leaveClass() error {
	records, err := t.records()
	for _, r := range records {
		if r.Share.Life > 0 {
			err = errors.Join(err, t.putRecords(r.unshared()))
		}
	}
	return errors.Join(err, t.device.Delete([]byte(setupKey)))
}

// unshared is a record as it is outside its shared class, where a deletion only archives.
func (r *record) unshared() *record {
	alone := *r
	if bin := r.Share.Bin; bin.Value {
		alone.Archived.merge(bin)
		alone.Deleted = lastOf(r.Deleted, bin.moment)
	}
	alone.Share = share{}
	return &alone
}

// covers reports whether a child leaves the device. One who has stays shared when moved to another class.
func (s Sharing) covers(p person) bool {
	return s.Class != "" && (len(s.Classes) == 0 ||
		slices.ContainsFunc(p, func(r *record) bool { return r.Share.Life > 0 }) ||
		slices.ContainsFunc(s.Classes, func(class string) bool { return fold(tidy(class)) == fold(p[0].Class.Value) }))
}
