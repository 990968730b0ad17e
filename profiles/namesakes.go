package profiles

import (
	"slices"
	"strconv"
)

// Namesake is a row of a class list that may mean a child who is here, or another of that name.
type Namesake struct {
	Entry int // in the list
	Child Child
}

// Verdicts say of a Namesake's Entry whether it is a new child. Where they are silent, the list itself decides.
type Verdicts map[int]bool

// recognition is whom the rows of a class list mean.
type recognition struct {
	rows   []listed
	people map[ChildID]person
	byID   map[ChildID]*record
	found  []ChildID // for each row; empty for a stranger, and for a row that repeats another
	isNew  []bool
	unsure []Namesake
}

func recognise(stored []*record, rows []listed, verdicts Verdicts) recognition {
	r := recognition{rows: rows, people: people(stored), byID: make(map[ChildID]*record, len(stored))}
	for _, record := range stored {
		r.byID[record.ID] = record
	}
	r.found, r.isNew = match(stored, rows)
	intake := r.newIntakes()
	r.doubtStrangers(shown(stored))
	for i, row := range rows {
		if p := r.people[r.found[i]]; p != nil && !row.surelyIs(p.child()) {
			r.unsure = append(r.unsure, Namesake{i, p.child()})
			r.isNew[i] = intake[fold(row.Class)]
		}
	}
	slices.SortFunc(r.unsure, func(a, b Namesake) int { return a.Entry - b.Entry })
	for _, n := range r.unsure {
		if isNew, said := verdicts[n.Entry]; said {
			r.isNew[n.Entry] = isNew
		}
	}
	return r
}

// surelyIs is false for a child who once had the row's name and class, and has since moved or left.
func (row listed) surelyIs(child Child) bool {
	for _, e := range []Entry{row.Entry, row.formerly} {
		if isRealID(e.SchoolID) && fold(e.SchoolID) == fold(child.SchoolID) || fold(e.Class) == fold(child.Class) && !child.Archived {
			return true
		}
	}
	return false
}

// newIntakes finds the classes in which the list has more strangers than children who are in them now.
// Such is next year's class of that name. Last year's list, read again, has no strangers but the deleted.
func (r *recognition) newIntakes() map[string]bool {
	lead := map[string]int{}
	for i, row := range r.rows {
		switch p, first := r.people[r.found[i]], r.byID[row.childID(0)]; {
		case p != nil && row.surelyIs(p.child()):
			lead[fold(row.Class)]--
		case r.isNew[i] && (first == nil || first.Present && !first.Share.Bin.Value):
			lead[fold(row.Class)]++
		}
	}
	intakes := map[string]bool{}
	for class, strangers := range lead {
		intakes[class] = strangers > 0
	}
	return intakes
}

// doubtStrangers asks about new rows that are likely doubles of children whom no row has found.
func (r *recognition) doubtStrangers(children []Child) {
	taken := map[ChildID]bool{}
	var strangers []Child
	rowOf := map[ChildID]int{}
	for i, row := range r.rows {
		if p := r.people[r.found[i]]; p != nil {
			taken[p[0].ID] = true
		} else if r.isNew[i] {
			id := ChildID("row " + strconv.Itoa(i))
			strangers, rowOf[id] = append(strangers, Child{ID: id, Name: row.Name, Class: row.Class, SchoolID: row.SchoolID}), i
		}
	}
	children = slices.DeleteFunc(children, func(c Child) bool { return taken[c.ID] })
	for _, d := range Likely(FindDoubles(children, strangers)) {
		if _, isRow := rowOf[d.Keep.ID]; isRow {
			d.Keep, d.Other = d.Other, d.Keep
		}
		i := rowOf[d.Other.ID]
		r.unsure = append(r.unsure, Namesake{i, d.Keep})
		// The first release found no class in this list, so a grown-up named one.
		if row := r.rows[i]; row.formerly.Class == "" && row.Class != "" {
			r.isNew[i] = false
		}
	}
}
