package corner

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// roster is every stored child.
type roster struct {
	children  []profiles.Child
	sortedFor *locales.Words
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

// change alters the store, and reads the children again before going on.
func (c *Corner) change(job func() error, then func()) {
	fetch(c, func() ([]profiles.Child, error) {
		if err := job(); err != nil {
			return nil, err
		}
		return c.host.Store.Children()
	}, func(children []profiles.Child) {
		c.roster, c.changes = roster{children: children}, c.changes+1
		then()
	})
}

// edit makes the same change to each of the children, and tells of any face that had to change with it.
func (c *Corner) edit(children []profiles.Child, alter func(*profiles.Child), then func()) {
	children = slices.Clone(children)
	for i := range children {
		alter(&children[i])
	}
	refaced := c.roster.keepFacesApart(children)
	c.change(func() error { return c.host.Store.UpdateChildren(children...) }, func() {
		if then(); len(refaced) > 0 {
			c.showNewFaces(refaced)
		}
	})
}

func childName(s *scene.Scene, child profiles.Child) string {
	return cmp.Or(child.Name, s.Say("corner.no-name"))
}

// childLabel tells nameless children apart by their animals.
func childLabel(s *scene.Scene, child profiles.Child) string {
	return s.Called(scene.Player{Name: child.Name, Face: face(child)})
}

// someNames lists the first few children, with each name on one line.
func someNames(s *scene.Scene, children []profiles.Child, most int) string {
	var names []string
	for _, child := range children[:min(len(children), most)] {
		names = append(names, unbroken(childName(s, child)))
	}
	if len(children) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func className(s *scene.Scene, class string) string { return cmp.Or(class, s.Say("corner.no-class")) }

// aboutChild is the line under a child's name. What must not be cut off comes first.
func aboutChild(s *scene.Scene, child profiles.Child) string {
	var parts []string
	if child.Sample {
		parts = append(parts, s.Say("corner.sample"))
	}
	if child.Archived {
		parts = append(parts, s.Say("corner.archived"))
	}
	return dotted(append(parts, child.Class)...)
}

// drawChild is a child's face, name and a line about them.
func drawChild(s *scene.Scene, r scene.Rect, child profiles.Child, about string) {
	picture, words := r.CutLeft(min(r.H, 72), 10)
	s.Picture(face(child), picture)
	style := label
	if words.W < 240 {
		style = narrowLabel
	}
	drawNamed(s, words, childName(s, child), style, about)
}

// drawNamed is something that a user typed, over a line about it if there is one.
func drawNamed(s *scene.Scene, r scene.Rect, name string, style scene.Style, about string) {
	if about != "" {
		var under scene.Rect
		under, r = r.Sized(r.W, 58).CutBottom(25, 0)
		s.Name(about, under, scene.Style{Size: 20, Align: scene.Left, Colour: scene.Muted})
	}
	s.Name(name, r, style)
}

func childOption(s *scene.Scene, nth int, child profiles.Child, pick func()) option {
	return option{id: scene.Nth("option", nth), icon: face(child), text: childName(s, child), note: aboutChild(s, child), typed: true, pick: pick}
}
