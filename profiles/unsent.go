package profiles

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"slices"

	"beaver-gang/profiles/internal/kv"
	"beaver-gang/tutor"
)

// A place's table has a debt for each shared record, and the caller's note under noteKey.
const noteKey = "note"

func placeTable(place string) string { return "place/" + place }

// place returns the table of a place that the device shares through.
func (t tables) place(name string) (kv.Table, error) {
	sharing, err := t.sharing()
	if err != nil {
		return nil, err
	}
	if !slices.Contains(sharing.Places, name) {
		return nil, invalid(errors.New("the device does not share through that place"))
	}
	return t.Table(placeTable(name))
}

// debt is what a place lacks of one record.
type debt struct {
	profile fingerprint // of the profile that the place has
	facts   []tutor.ID
}

type fingerprint [16]byte

func fingerprintOf(text []byte) fingerprint {
	sum := sha256.Sum256(text)
	return fingerprint(sum[:])
}

// debtOf starts a debt at all of a record's facts.
func (t tables) debtOf(place kv.Table, r *record) (d debt, err error) {
	value, err := place.Get([]byte(r.ID))
	switch {
	case err != nil:
		return d, err
	case len(value)%len(tutor.ID{}) != 0:
		return d, kv.Damaged("a list of unsent facts is cut")
	case value != nil:
		d.profile = fingerprint(value)
		for id := range slices.Chunk(value[len(d.profile):], len(tutor.ID{})) {
			d.facts = append(d.facts, tutor.ID(id))
		}
		return d, nil
	case !r.Present:
		return d, nil
	}
	table, err := t.Table(factsTable(r.ID))
	if err != nil {
		return d, err
	}
	err = table.Each(func(id, _ []byte) error {
		d.facts = append(d.facts, tutor.ID(id))
		return nil
	})
	return d, err
}

func (d *debt) put(place kv.Table, id ChildID) error {
	return place.Put([]byte(id), appendIDs(bytes.Clone(d.profile[:]), d.facts))
}

func appendIDs(to []byte, ids []tutor.ID) []byte {
	for _, id := range ids {
		to = append(to, id[:]...)
	}
	return to
}

// settle strikes out the facts that the place has.
func (d *debt) settle(there arrival) {
	has := make(map[tutor.ID]bool, len(there.facts))
	for _, fact := range there.facts {
		has[fact.ID] = true
	}
	d.facts = slices.DeleteFunc(d.facts, func(id tutor.ID) bool { return has[id] })
}

// owe adds new facts to a record's debt at each place, in the transaction that stores them.
func (t tables) owe(id ChildID, fresh []tutor.ID) error {
	sharing, err := t.sharing()
	if err != nil || len(fresh) == 0 {
		return err
	}
	for _, name := range sharing.Places {
		place, err := t.Table(placeTable(name))
		if err != nil {
			return err
		}
		value, err := place.Get([]byte(id))
		if value != nil { // a debt that starts later starts with them
			err = place.Put([]byte(id), appendIDs(bytes.Clone(value), fresh))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Note returns what was last stored with Settle for a place, or nil.
func (s *Store) Note(place string) ([]byte, error) {
	return view(s, func(t tables) ([]byte, error) {
		table, err := t.place(place)
		if err != nil {
			return nil, err
		}
		note, err := table.Get([]byte(noteKey))
		return bytes.Clone(note), err
	})
}

// Resend forgets what a place has: all is unsent again, until it is received from there.
func (s *Store) Resend(place string, note []byte) error {
	return s.update(func(t tables) error {
		if _, err := t.place(place); err != nil {
			return err
		}
		if err := errors.Join(t.Drop(placeTable(place)), t.Make(placeTable(place))); err != nil {
			return err
		}
		table, err := t.place(place)
		if err != nil {
			return err
		}
		return table.Put([]byte(noteKey), note)
	})
}

// Unsent returns parcels that a place lacks, with about room bytes of facts at most.
// They stay unsent until Settle. Children who are new to the place come first, without their facts.
func (s *Store) Unsent(place string, room int) ([]Parcel, error) {
	if err := s.admit(); err != nil {
		return nil, err
	}
	return view(s, func(t tables) ([]Parcel, error) {
		table, err1 := t.place(place)
		records, err2 := t.records()
		if err := errors.Join(err1, err2); err != nil {
			return nil, err
		}
		shared := sharedPeople(records)
		newcomers := slices.DeleteFunc(slices.Clone(shared), func(p person) bool {
			value, _ := table.Get([]byte(p[0].ID)) // packing meets any error too
			return value != nil
		})
		packer := packer{t, table, room, len(newcomers) == 0}
		if len(newcomers) > 0 {
			return packer.packAll(newcomers)
		}
		return packer.packAll(shared)
	})
}

// admit marks the children of the chosen classes as shared. It writes only if there are new ones.
func (s *Store) admit() error {
	if waiting, err := view(s, tables.toAdmit); err != nil || len(waiting) == 0 {
		return err
	}
	return s.arrange(func(t tables) error {
		waiting, err := t.toAdmit()
		for _, r := range waiting {
			r.Share.Life = 1
		}
		return errors.Join(err, t.putRecords(waiting...))
	})
}

func (t tables) toAdmit() (waiting []*record, err error) {
	sharing, err1 := t.sharing()
	records, err2 := t.records()
	everyone := people(records)
	for _, r := range records {
		if r.Present && r.Share.Life == 0 && sharing.covers(everyone[r.ID]) {
			waiting = append(waiting, r)
		}
	}
	return waiting, errors.Join(err1, err2)
}

// sharedPeople returns each shared child once, and the mark of each erased one.
func sharedPeople(records []*record) (shared []person) {
	everyone := people(records)
	for _, r := range records {
		p := everyone[r.ID]
		if !r.Present {
			p = person{r}
		}
		if p[0] == r && !slices.ContainsFunc(p, func(r *record) bool { return r.Share.Life == 0 }) {
			shared = append(shared, p)
		}
	}
	return shared
}

// packer fills parcels until its room is used up.
type packer struct {
	tables
	place     kv.Table
	room      int
	withFacts bool
}

func (k *packer) packAll(shared []person) (parcels []Parcel, err error) {
	for _, p := range shared {
		if k.room <= 0 {
			break
		}
		var parcel Parcel
		lacking := false
		for _, r := range p {
			part, owed, err := k.pack(r)
			if err != nil {
				return nil, err
			}
			parcel, lacking = append(parcel, part), lacking || owed
		}
		if lacking {
			parcels = append(parcels, parcel)
			for _, part := range parcel {
				k.room -= len(part.Profile)
			}
		}
	}
	return parcels, nil
}

func (k *packer) pack(r *record) (part Part, owed bool, err error) {
	part = Part{Child: r.ID, Life: r.Share.Life}
	if part.Profile, err = r.encode(); err != nil || !k.withFacts {
		return part, true, err
	}
	d, err := k.debtOf(k.place, r)
	if owed = d.profile != fingerprintOf(part.Profile); err != nil || !r.Present || len(d.facts) == 0 {
		return part, owed, err
	}
	if !owed && len(r.Groups)+len(r.Assignments) > 0 { // or a lesson's traffic would grow with each assignment
		brief := *r
		brief.planning, part.Brief = planning{}, true
		if part.Profile, err = brief.encode(); err != nil {
			return part, false, err
		}
	}
	table, err := k.Table(factsTable(r.ID))
	for i := 0; err == nil && i < len(d.facts) && k.room > 0; i++ {
		var fact []byte
		if fact, err = table.Get(d.facts[i][:]); fact != nil { // else it was erased since
			part.Facts = appendBlock(append(part.Facts, d.facts[i][:]...), fact)
			k.room -= len(d.facts[i]) + len(fact)
		}
	}
	return part, owed || len(part.Facts) > 0, err
}
