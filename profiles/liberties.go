package profiles

import (
	"cmp"
	"slices"
)

const (
	// LargestFamily is the most children whom a device is taken to have at home.
	LargestFamily = 8
	// mostBlank is how many profiles with no name and no play children can make. Three taps make one.
	mostBlank = 4
)

// Liberties are what children may change without a grown-up.
type Liberties struct {
	InClass  bool // the device is taken to be a school's
	Add      bool // they are allowed to add profiles
	Language bool // they are allowed to change the language of a profile

	blank int       // profiles with no name, in which nobody has played
	fixed []ChildID // whose language a grown-up has set
	full  []string  // the classes that have a child for every face, folded
}

// MayAdd reports whether a child may add a profile now.
func (l Liberties) MayAdd() bool { return l.Add && l.blank < mostBlank }

// MayAddTo is MayAdd for one class, which children can fill only until there is a child for every face.
func (l Liberties) MayAddTo(class string) bool {
	return l.MayAdd() && !slices.Contains(l.full, fold(class))
}

// MayPickLanguage reports whether whoever taps a face may change its language. A guest's is never stored.
func (l Liberties) MayPickLanguage(id ChildID) bool {
	return id == Guest || l.Language && !slices.Contains(l.fixed, id)
}

// LetChildrenAdd records a grown-up's choice, which holds in a class and in a family.
func (s *Settings) LetChildrenAdd(yes bool) { s.NewChildrenInClass, s.NoNewChildren = yes, !yes }

// LetChildrenPickLanguage records a grown-up's choice, which holds in a class and in a family.
func (s *Settings) LetChildrenPickLanguage(yes bool) {
	s.OwnLanguageInClass, s.NoOwnLanguage = yes, !yes
}

// Liberties returns what children may change. Until a grown-up chooses, a family's may and a class's may not.
func (s *Store) Liberties() (Liberties, error) { return view(s, tables.liberties) }

func (t tables) liberties() (Liberties, error) {
	settings, err1 := t.settings()
	sharing, err2 := t.sharing()
	records, err3 := t.recordsWithoutWork()
	if err := cmp.Or(err1, err2, err3); err != nil {
		return Liberties{}, err
	}
	var l Liberties
	var here []person
	sizes := map[string]int{}
	for id, p := range people(records) {
		if p[0].ID != id || p.bin().Value || p.archived() {
			continue
		}
		here = append(here, p)
		class := fold(p[0].Class.Value)
		if sizes[class]++; sizes[class] == Faces {
			l.full = append(l.full, class)
		}
		if p[0].SetLanguage.Value != "" {
			l.fixed = append(l.fixed, id)
		}
		if blank, err := t.isBlank(p); err != nil {
			return Liberties{}, err
		} else if blank {
			l.blank++
		}
	}
	class := sharing.Class != "" || isClass(here)
	l.InClass = class || len(here) > LargestFamily
	l.Add = !settings.NoNewChildren && (settings.NewChildrenInClass || !class)
	// Numbers alone do not stop the adding, or a class that enrols itself would be cut off at its ninth child.
	l.Language = !settings.NoOwnLanguage && (settings.OwnLanguageInClass || !l.InClass)
	return l, nil
}

// isClass reports whether a child came from a class list, two were put in one class, or a grown-up
// entered more than a family has. The copy that a child takes home from school does not count.
func isClass(children []person) bool {
	classes, entered := map[string]bool{}, 0
	for _, p := range children {
		if slices.ContainsFunc(p, func(r *record) bool { return r.Copy }) {
			continue
		}
		class := fold(p[0].Class.Value)
		if classes[class] || slices.ContainsFunc(p, (*record).wasImported) {
			return true
		}
		classes[class] = class != ""
		if !p[0].addedThemselves() {
			entered++
		}
	}
	return entered > LargestFamily
}

// addedThemselves goes by the language: a profile that a child makes starts with one of its own, and a grown-up's with none.
func (r *record) addedThemselves() bool { return r.Language.Value != "" && r.SetLanguage.Value == "" }

func (r *record) wasImported() bool {
	return slices.Contains([]moment{r.Name.moment, r.Class.moment, r.SchoolID.moment, r.Face.moment}, imported)
}

func (t tables) isBlank(p person) (bool, error) {
	if p[0].Name.Value != "" || p[0].SchoolID.Value != "" {
		return false, nil
	}
	latest, err := t.latestOf(p)
	return err == nil && !latest.HasPlayed(), err
}

// PickLanguage stores a child's own choice, and nothing else of their profile. A language that a grown-up has set stays.
func (s *Store) PickLanguage(id ChildID, language Language) error {
	return s.editLanguage(language, []ChildID{id}, func(r *record, now editTime) { r.Language.set(language, now.after) })
}

// SetLanguage stores a grown-up's choice, which no child can change on any device. The empty one lifts that.
func (s *Store) SetLanguage(language Language, children ...ChildID) error {
	return s.editLanguage(language, children, func(r *record, now editTime) { r.setLanguage(language, now.after) })
}

func (s *Store) editLanguage(language Language, children []ChildID, change func(*record, editTime)) error {
	if err := language.check(); err != nil {
		return invalid(err)
	}
	return s.edit(func(t tables, now editTime) error {
		for _, id := range children {
			p, err := t.person(id)
			if err != nil {
				return err
			}
			change(p[0], now)
			if err := t.putRecords(p[0]); err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *record) language() Language { return cmp.Or(r.SetLanguage.Value, r.Language.Value) }

func (r *record) setLanguage(language Language, after func(...moment) moment) {
	r.SetLanguage = edited[Language]{language, after(r.Language.moment, r.SetLanguage.moment)}
	r.Language = r.SetLanguage
}
