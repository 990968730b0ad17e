package profiles

import (
	"cmp"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
)

// Entry is a child as a class list gives them.
type Entry struct{ Name, Class, SchoolID string }

// Imported is what became, or would become, of a class list.
type Imported struct {
	Added  int
	New    []bool     // for each entry, whether it adds a child
	Unsure []Namesake // the entries of which New is a guess, unless a verdict was given

	SameFace int // the added children who get a classmate's face while some faces are left out
}

// Import adds the children of a class list who are not here yet, and changes no other.
// A list gives the same IDs on every tablet, and the same faces where the same are left out. Text past MaxName letters is cut.
func (s *Store) Import(entries []Entry) (Imported, error) {
	return s.ImportList(ClassList{Entries: entries}, nil)
}

// PreviewImport tells what Import would do, and changes nothing.
func (s *Store) PreviewImport(entries []Entry) (Imported, error) {
	return s.PreviewList(ClassList{Entries: entries}, nil)
}

// ImportList is Import with a grown-up's verdicts on namesakes. It also finds
// the children whom the first release stored from its own reading of the file.
func (s *Store) ImportList(list ClassList, verdicts Verdicts) (Imported, error) {
	var outcome Imported
	err := s.edit(func(t tables, now editTime) error {
		stored, err1 := t.records()
		settings, err2 := t.settings()
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
		var added []*record
		outcome, added = planImport(stored, list, verdicts, settings, now)
		return t.putRecords(added...)
	})
	if err != nil {
		return Imported{}, err
	}
	return outcome, nil
}

// PreviewList tells what ImportList would do, and changes nothing.
func (s *Store) PreviewList(list ClassList, verdicts Verdicts) (Imported, error) {
	return view(s, func(t tables) (Imported, error) {
		stored, err1 := t.records()
		settings, err2 := t.settings()
		outcome, _ := planImport(stored, list, verdicts, settings, 0) // nothing is kept that has a time
		return outcome, cmp.Or(err1, err2)
	})
}

// listed is a row of a class list, as it is read now and as the first release read it.
type listed struct {
	Entry
	formerly Entry
}

func (l ClassList) rows() []listed {
	rows := make([]listed, len(l.Entries))
	for i, e := range l.Entries {
		rows[i] = listed{e.shortened(), e.shortened()}
		if len(l.formerly) == len(rows) {
			rows[i].formerly = l.formerly[i].shortened()
		}
	}
	return rows
}

func (e Entry) shortened() Entry {
	return Entry{shorten(e.Name), shorten(e.Class), shorten(e.SchoolID)}
}

func planImport(stored []*record, list ClassList, verdicts Verdicts, settings Settings, now editTime) (Imported, []*record) {
	known := recognise(stored, list.rows(), verdicts)
	outcome := Imported{New: known.isNew, Unsure: known.unsure}
	var added []*record
	namesakes, earlier, limits := map[alias]int{}, shown(stored), map[string]int{}
	for i, e := range known.rows {
		if !outcome.New[i] {
			continue
		}
		var r *record
		for key := e.exactly(); r == nil || r.Present; namesakes[key]++ {
			id := e.childID(namesakes[key])
			r = cmp.Or(known.byID[id], &record{ID: id})
		}
		person{r}.setArchived(false, now) // if deleted once, coming back is the later decision
		if _, known := limits[e.Class]; !known {
			limits[e.Class] = LimitForNew(earlier, e.Class, settings)
		}
		r.edit(Child{Name: e.Name, Class: e.Class, SchoolID: e.SchoolID, Limit: limits[e.Class]}, func(...moment) moment { return imported })
		added = append(added, r)
	}
	outcome.Added = len(added)
	if shared := dealFaces(stored, added, settings.FacesLeftOut); settings.FacesLeftOut != 0 {
		outcome.SameFace = shared
	}
	return outcome, added
}

func shorten(text string) string {
	letters := []rune(tidy(text))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}

// childID is the ID of the nth child whom a list gives in just this way.
// The name is part of it because lists often number their rows from 1.
func (e Entry) childID(nth int) ChildID {
	sum := digest("child", e.Name, e.Class, e.SchoolID, strconv.Itoa(nth))
	return ChildID(hex.EncodeToString(sum[:16]))
}

// dealFaces gives each added child the least used face of their class, looking
// from a place that their ID picks. The order of the list plays no part. It counts those whose face is taken.
func dealFaces(stored, added []*record, leftOut FaceSet) (shared int) {
	isAdded := make(map[ChildID]bool, len(added))
	for _, r := range added {
		isAdded[r.ID] = true
	}
	earlier := slices.DeleteFunc(shown(stored), func(child Child) bool { return isAdded[child.ID] })
	classes := map[string]*FaceCounts{}
	slices.SortFunc(added, func(a, b *record) int { return cmp.Compare(a.ID, b.ID) })
	for _, r := range added {
		class := fold(r.Class.Value)
		if classes[class] == nil {
			classes[class] = new(CountFaces(earlier, class).Without(leftOut))
		}
		face := classes[class].FreeFrom(Face(digest("face", string(r.ID))[0]) % Faces)
		r.Face = edited[Face]{face, imported}
		shared += min(classes[class][face], 1)
		classes[class][face]++
	}
	return shared
}
