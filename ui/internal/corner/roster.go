package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// roster is every stored child.
type roster struct {
	children     []profiles.Child
	facesLeftOut profiles.FaceSet
	sortedFor    *locales.Words
}

// group is some of the children. The zero group is all who are not archived.
type group struct {
	oneClass bool
	class    string
	archived bool
}

func inClass(class string) group { return group{oneClass: true, class: class} }

func (g group) has(child profiles.Child) bool {
	return child.Archived == g.archived && (!g.oneClass || child.Class == g.class)
}

func (g group) name(s *scene.Scene) string {
	switch {
	case g.archived:
		return s.Say("corner.archived")
	case g.oneClass:
		return className(s, g.class)
	}
	return s.Say("corner.everyone")
}

func (r *roster) members(g group) []profiles.Child {
	return slices.DeleteFunc(slices.Clone(r.children), func(child profiles.Child) bool { return !g.has(child) })
}

// sorted is members by class and name, in the order of a language.
func (r *roster) sorted(g group, words *locales.Words) []profiles.Child {
	if r.sortedFor != words {
		r.sortedFor = words
		report.Sort(r.children, words)
	}
	return r.members(g)
}

func (r *roster) classes(words *locales.Words) (classes []string) {
	for _, child := range r.sorted(group{}, words) {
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
