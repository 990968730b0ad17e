package profiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"beaver-gang/profiles/internal/kv"
)

// person is all the records of one child: one, unless a grown-up joined some.
// The first is the one that is shown. Facts stay with the record that they were
// stored under, which is why joins made on different tablets never conflict.
type person []*record

func factsTable(id ChildID) string { return "facts/" + string(id) }

// record returns what is stored under id: an empty record if nothing is.
func (t tables) record(id ChildID) (*record, error) {
	return get(t.children, string(id), &record{ID: id})
}

// records returns every record, those of deleted children too, in the order of their IDs.
func (t tables) records() ([]*record, error) {
	var all []*record
	err := t.children.Each(func(_, value []byte) error {
		var r record
		if err := json.Unmarshal(value, &r); err != nil {
			return kv.Damaged(err.Error())
		}
		all = append(all, &r)
		return nil
	})
	return all, err
}

// putRecords stores records, and sees that exactly the present ones have a table of facts.
func (t tables) putRecords(records ...*record) error {
	for _, r := range records {
		err := put(t.children, string(r.ID), r)
		if r.Present {
			err = errors.Join(err, t.Make(factsTable(r.ID)))
		} else {
			err = errors.Join(err, t.Drop(factsTable(r.ID)), t.latest.Delete([]byte(r.ID)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t tables) person(id ChildID) (person, error) { return gather(id, t.record) }

func gather(id ChildID, find func(ChildID) (*record, error)) (person, error) {
	var p person
	seen := map[ChildID]bool{}
	for queue := []ChildID{id}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		r, err := find(queue[0])
		if err != nil {
			return nil, err
		}
		if r != nil && r.Present {
			p = append(p, r)
			queue = append(queue, r.Joined...)
		}
	}
	if len(p) == 0 {
		return nil, fmt.Errorf("%w: %q", ErrNoChild, id)
	}
	slices.SortFunc(p, func(a, b *record) int {
		return cmp.Or(cmp.Compare(b.Kept, a.Kept), cmp.Compare(a.ID, b.ID))
	})
	return p, nil
}

// people maps the ID of each present record to the child whom it belongs to.
func people(records []*record) map[ChildID]person {
	byID := make(map[ChildID]*record, len(records))
	for _, r := range records {
		byID[r.ID] = r
	}
	all := make(map[ChildID]person, len(records))
	for _, r := range records {
		if all[r.ID] != nil {
			continue
		}
		p, _ := gather(r.ID, func(id ChildID) (*record, error) { return byID[id], nil }) // none if deleted
		for _, member := range p {
			all[member.ID] = p
		}
	}
	return all
}

// shown returns each child once, by class and name.
func shown(records []*record) []Child {
	var children []Child
	for id, p := range people(records) {
		if p[0].ID == id {
			children = append(children, p[0].child())
		}
	}
	slices.SortFunc(children, func(a, b Child) int {
		return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return children
}

func (p person) has(id ChildID) bool {
	return slices.ContainsFunc(p, func(r *record) bool { return r.ID == id })
}
