package profiles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/profiles/internal/kv"
)

// Parcel is news of one child for another device: a part for each of their records.
// Parcels give the same result in any order, and any number of times.
type Parcel []Part

// Part is a record's whole profile, and some of its facts. Two lists of facts, one after the other, are a list too.
type Part struct {
	Child   ChildID         `json:"child"`
	Life    int             `json:"life"`
	Profile json.RawMessage `json:"profile"`
	// Brief means that the profile leaves out groups and assignments, since the place has them. It replaces no earlier one.
	Brief bool   `json:"brief,omitzero"`
	Facts []byte `json:"-"`
}

// Settled is what parcels changed.
type Settled struct{ Children, Facts, Erased bool }

// Check says what is wrong with a parcel from elsewhere, if anything.
func (p Parcel) Check() error {
	_, err := p.open()
	return err
}

// ChildrenOf returns the children that parcels would give an empty store.
func ChildrenOf(parcels []Parcel) ([]Child, error) {
	byID := map[ChildID]*record{}
	for _, parcel := range parcels {
		arrivals, err := parcel.open()
		if err != nil {
			return nil, invalid(err)
		}
		for _, a := range arrivals {
			if r := byID[a.record.ID]; r == nil || r.Share.Life < a.record.Share.Life {
				byID[a.record.ID] = a.record
			} else if r.Share.Life == a.record.Share.Life {
				r.merge(a.record)
				r.Share.Bin.merge(a.record.Share.Bin)
			}
		}
	}
	return shown(slices.Collect(maps.Values(byID))), nil
}

func (p Parcel) open() (arrivals []arrival, err error) {
	for _, part := range p {
		r, err := parseRecord(part.Profile)
		switch {
		case err != nil:
			return nil, err
		case r.ID != part.Child || r.Share.Life != part.Life || part.Life < 1 || part.Life > math.MaxInt32/2:
			return nil, errors.New("a part is labelled wrongly")
		case r.Share.Bin.outOfRange() || len(part.Profile) > largestRecord/2:
			return nil, errors.New("a profile is out of range")
		case !r.Present && (len(part.Facts) > 0 || part.Life == 1):
			return nil, errors.New("a child is missing who was not erased")
		}
		all, err := splitFacts(part.Facts)
		if err := cmp.Or(r.check(), err, facts.Check(all)); err != nil {
			return nil, err
		}
		slices.SortFunc(all, facts.Compare) // out of order, bbolt would take quadratic time
		arrivals = append(arrivals, arrival{r, all})
	}
	return arrivals, nil
}

// Settle records that a place has some parcels, whether they were fetched from there or sent, and merges them in.
// It stores the caller's note in the same transaction.
func (s *Store) Settle(place string, parcels []Parcel, note []byte) (Settled, error) {
	opened := make([][]arrival, len(parcels))
	for i, parcel := range parcels {
		var err error
		if opened[i], err = parcel.open(); err != nil {
			return Settled{}, invalid(err)
		}
	}
	var st settler
	err := s.update(func(t tables) error {
		table, err := t.place(place)
		st = settler{tables: t, place: table}
		for i := 0; err == nil && i < len(opened); i++ {
			err = st.settle(opened[i])
		}
		if err != nil {
			return err
		}
		return table.Put([]byte(noteKey), note)
	})
	if err != nil {
		return Settled{}, err
	}
	if st.changed.Children {
		s.copyArrangements()
	}
	return st.changed, nil
}

type settler struct {
	tables
	place   kv.Table
	changed Settled
}

func (st *settler) settle(parcel []arrival) error {
	var living []arrival
	for _, a := range parcel {
		r, err := st.record(a.record.ID)
		if err == nil && r.Share.Life > 0 && r.Share.Life < a.record.Share.Life {
			err = st.endLife(r, a.record.Share.Life)
		}
		if err != nil {
			return err
		}
		if r.Share.Life <= a.record.Share.Life {
			living = append(living, a)
		}
	}
	var joined []ChildID
	for _, a := range living {
		// A join holds only if both of its sides arrive, so none reaches into another life.
		theirs := *a.record
		theirs.Joined = slices.DeleteFunc(slices.Clone(theirs.Joined), func(id ChildID) bool {
			return !slices.ContainsFunc(living, func(b arrival) bool {
				return b.record.ID == id && slices.Contains(b.record.Joined, a.record.ID)
			})
		})
		if err := st.merge(arrival{&theirs, a.facts}); err != nil {
			return err
		}
		joined = append(joined, theirs.ID)
	}
	return st.forgetLatestOf(joined)
}

// endLife erases a record that was erased elsewhere.
func (st *settler) endLife(r *record, next int) error {
	for _, id := range r.Joined {
		other, err := st.record(id)
		if err == nil && other.Present {
			other.Joined = slices.DeleteFunc(other.Joined, func(id ChildID) bool { return id == r.ID })
			err = st.putRecords(other)
		}
		if err != nil {
			return err
		}
	}
	st.changed = Settled{Children: true, Facts: true, Erased: true}
	// The games go while the mark is an ordinary one. It is then left blank, for the part that follows to fill.
	return errors.Join(
		st.putRecords(&record{ID: r.ID, Archived: edited[bool]{Value: true}}), st.clearUpAfterDeleting(),
		st.putRecords(&record{ID: r.ID, Share: share{Life: next}}), st.forgetLatest(),
	)
}

// merge merges one part. A record that was not shared yet keeps what it has, as in a restore.
func (st *settler) merge(a arrival) error {
	r, err := st.record(a.record.ID)
	if err != nil {
		return err
	}
	d, err1 := st.debtOf(st.place, r)
	before, err2 := r.encode()
	r.merge(a.record)
	r.Share.Life = a.record.Share.Life
	r.Share.Bin.merge(a.record.Share.Bin)
	after, err3 := r.encode()
	theirs, err4 := a.record.encode()
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	if d.profile == fingerprintOf(before) || bytes.Equal(after, theirs) { // nothing in it is this device's alone
		d.profile = fingerprintOf(after)
	}
	if !bytes.Equal(before, after) {
		st.changed.Children, err = true, st.putRecords(r)
	}
	if err == nil && len(a.facts) > 0 {
		err = st.putFacts(r.ID, a.facts, func(*facts.Fact) { st.changed.Facts = true })
	}
	if d.settle(a); !r.Present {
		d.facts = nil
	}
	return cmp.Or(err, d.put(st.place, r.ID))
}

// forgetLatestOf is forgetLatest for some records, and those that they are joined to.
func (st *settler) forgetLatestOf(ids []ChildID) (err error) {
	if !st.changed.Facts && !st.changed.Children {
		return nil
	}
	for _, id := range ids {
		p, _ := st.person(id) // none if erased
		for _, r := range p {
			err = errors.Join(err, st.latest.Delete([]byte(r.ID)))
		}
	}
	return err
}
