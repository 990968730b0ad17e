package profiles

import (
	"cmp"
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
	text, err := t.children.Get([]byte(id))
	if text == nil {
		return &record{ID: id}, err
	}
	return parseStored(text)
}

func parseStored(text []byte) (*record, error) {
	r, err := parseRecord(text)
	if err != nil {
		return nil, kv.Damaged(err.Error())
	}
	return r, nil
}

// records returns every record, those of deleted children too, in the order of their IDs.
func (t tables) records() ([]*record, error) { return t.recordsBy(parseStored) }

func (t tables) recordsBy(parse func(text []byte) (*record, error)) ([]*record, error) {
	var all []*record
	err := t.children.Each(func(_, value []byte) error {
		r, err := parse(value)
		all = append(all, r)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// putRecords stores records, and sees that exactly the present ones have a table of facts.
func (t tables) putRecords(records ...*record) error {
	for _, r := range records {
		if err := t.forgetUndo(); err != nil {
			return err
		}
		text, err := r.encode()
		if err != nil {
			return invalid(err)
		}
		if len(text) > largestRecord { // no backup could hold it
			return invalid(ErrBackupTooLarge)
		}
		err = t.children.Put([]byte(r.ID), text)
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
		return cmp.Or(b.kept().compare(a.kept()), cmp.Compare(a.ID, b.ID))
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
		if r.Present && len(r.Joined) == 0 { // as nearly all are
			all[r.ID] = person{r}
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
		if p[0].ID == id && !p.bin().Value {
			children = append(children, p.child())
		}
	}
	spellClassesAlike(children)
	slices.SortFunc(children, func(a, b Child) int {
		return cmp.Or(cmp.Compare(a.Class, b.Class), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return children
}

// spellClassesAlike makes one class of "1b" and "1B", spelt as most of its children have it.
func spellClassesAlike(children []Child) {
	counts := map[string]int{}
	for _, child := range children {
		counts[child.Class]++
	}
	usual := map[string]string{}
	for class, count := range counts {
		rival, met := usual[fold(class)]
		if !met || count > counts[rival] || count == counts[rival] && class < rival {
			usual[fold(class)] = class
		}
	}
	for i := range children {
		children[i].Class = usual[fold(children[i].Class)]
	}
}

func (p person) has(id ChildID) bool {
	return slices.ContainsFunc(p, func(r *record) bool { return r.ID == id })
}

func (p person) child() Child {
	child := p[0].child()
	child.Archived = p.archived()
	return child
}

// archived is also true if any record was deleted on another tablet since the shown one was last brought back.
func (p person) archived() bool {
	return p[0].Archived.Value || slices.ContainsFunc(p, func(r *record) bool {
		return r.deletionStands() && r.Deleted.compare(p[0].Archived.moment) > 0
	})
}

// setArchived changes only the shown record.
func (p person) setArchived(archived bool, now editTime) {
	if archived != p.archived() {
		p[0].Archived = edited[bool]{archived, now.after(p.archivings()...)}
	}
}

// archivings are the moments that archiving, bringing back or deleting must win over.
func (p person) archivings() (moments []moment) {
	for _, r := range p {
		moments = append(moments, r.Archived.moment, r.Deleted)
	}
	return moments
}

// leftOut is what grown-ups chose about the child's sittings.
func (p person) leftOut() map[sittingKey]edited[bool] {
	var together record
	for _, r := range p {
		together.mergeLeftOut(r.LeftOut)
	}
	return together.LeftOut
}
