package profiles

import (
	"cmp"
	"fmt"
	"slices"
)

// Binned is a child who was deleted in a shared class, and can still be brought back.
type Binned struct {
	Child Child
	Mark  string // the same on every device, and new for each deletion
}

// Bin lists the deleted children of a shared class, by name.
func (s *Store) Bin() ([]Binned, error) {
	return view(s, func(t tables) (bin []Binned, err error) {
		records, err := t.records()
		for id, p := range people(records) {
			if p[0].ID == id && p.bin().Value {
				bin = append(bin, Binned{p.child(), p.mark()})
			}
		}
		slices.SortFunc(bin, func(a, b Binned) int {
			return cmp.Or(cmp.Compare(a.Child.Name, b.Child.Name), cmp.Compare(a.Mark, b.Mark))
		})
		return bin, err
	})
}

// IsShared reports whether deleting a child would only put them in the bin.
func (s *Store) IsShared(id ChildID) (bool, error) {
	return view(s, func(t tables) (bool, error) {
		p, err := t.person(id)
		if err != nil {
			return false, err
		}
		sharing, err := t.sharing()
		return sharing.covers(p), err
	})
}

// BringBack takes a child out of the bin.
func (s *Store) BringBack(id ChildID) error {
	return s.edit(func(t tables, now editTime) error {
		p, err := t.person(id)
		if err != nil || !p.bin().Value {
			return err
		}
		return t.setBin(p, false, now)
	})
}

// Erase erases a child in the bin, here and on each device that a parcel tells of it.
// One who was brought back meanwhile is ErrNoChild.
func (s *Store) Erase(id ChildID) error {
	return s.arrange(func(t tables) error {
		p, err := t.parting(id)
		if err != nil {
			return err
		}
		bin := p.bin()
		if !bin.Value {
			return fmt.Errorf("%w in the bin", ErrNoChild)
		}
		for _, r := range p {
			// The mark bears the deletion's time, so a second device that erases too says nothing new.
			mark := &record{ID: r.ID, Copy: r.Copy, Archived: bin, Deleted: bin.moment, Share: share{Life: r.Share.Life + 1}}
			if err := t.putRecords(mark); err != nil {
				return err
			}
		}
		return t.clearUpAfterDeleting()
	})
}

// Lives counts the lives of each child who was ever erased in the shared class. A Part of an earlier life must go.
func (s *Store) Lives() (map[ChildID]int, error) {
	return view(s, func(t tables) (map[ChildID]int, error) {
		records, err := t.records()
		lives := map[ChildID]int{}
		for _, r := range records {
			if r.Share.Life > 1 {
				lives[r.ID] = r.Share.Life
			}
		}
		return lives, err
	})
}

// bin is the last choice to delete the child or to bring them back.
func (p person) bin() (last edited[bool]) {
	for _, r := range p {
		last.merge(r.Share.Bin)
	}
	return last
}

func (p person) mark() string {
	bin := p.bin()
	return fmt.Sprintf("%s-%d-%d", p[0].ID, bin.Round, bin.At)
}

func (t tables) setBin(p person, binned bool, now editTime) error {
	bin := edited[bool]{binned, now.after(append(p.archivings(), p.bin().moment)...)}
	for _, r := range p {
		r.Share = share{max(r.Share.Life, 1), bin}
	}
	return t.putRecords(p...)
}
