package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// roster is every stored child.
type roster struct {
	children     []profiles.Child
	facesLeftOut profiles.FaceSet
	sortedFor    *locales.Words
}

// filter is some of the children. The zero filter is all who are not archived.
type filter struct {
	oneClass bool
	class    string
	archived bool
}

func inClass(class string) filter { return filter{oneClass: true, class: class} }

func (f filter) has(child profiles.Child) bool {
	return child.Archived == f.archived && (!f.oneClass || child.Class == f.class)
}

func (f filter) name(s *scene.Scene) string {
	switch {
	case f.archived:
		return s.Say("corner.archived")
	case f.oneClass:
		return className(s, f.class)
	}
	return s.Say("corner.everyone")
}

func (r *roster) members(f filter) []profiles.Child { return those(r.children, f.has) }

// sorted is members by class and name, in the order of a language.
func (r *roster) sorted(f filter, words *locales.Words) []profiles.Child {
	if r.sortedFor != words {
		r.sortedFor = words
		report.Sort(r.children, words)
	}
	return r.members(f)
}

func (r *roster) classes(words *locales.Words) (classes []string) {
	for _, child := range r.sorted(filter{}, words) {
		if !slices.Contains(classes, child.Class) {
			classes = append(classes, child.Class)
		}
	}
	return classes
}

// classmates reports whether there are children, and all of one class.
func classmates(children []profiles.Child) bool {
	return len(children) > 0 && !slices.ContainsFunc(children, func(child profiles.Child) bool { return child.Class != children[0].Class })
}

// child is the zero Child for one who is no longer stored.
func (r *roster) child(id profiles.ChildID) profiles.Child {
	if i := slices.IndexFunc(r.children, func(child profiles.Child) bool { return child.ID == id }); i >= 0 {
		return r.children[i]
	}
	return profiles.Child{}
}

func those(children []profiles.Child, are func(profiles.Child) bool) []profiles.Child {
	return slices.DeleteFunc(slices.Clone(children), func(child profiles.Child) bool { return !are(child) })
}

func among(ids []profiles.ChildID) func(profiles.Child) bool {
	return func(child profiles.Child) bool { return slices.Contains(ids, child.ID) }
}

func idsOf(children []profiles.Child) (ids []profiles.ChildID) {
	for _, child := range children {
		ids = append(ids, child.ID)
	}
	return ids
}

func tally(children []profiles.Child, counts func(profiles.Child) bool) tutor.Tally {
	return tutor.Tally{Right: len(those(children, counts)), Of: len(children)}
}
