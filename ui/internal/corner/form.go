package corner

import (
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// form edits a child's name, class and face. A child without an ID is a new one.
type form struct {
	*Corner
	child      profiles.Child
	facePicked bool
	added      int
}

func (c *Corner) addChild() {
	class := c.home.group.class
	if all := c.roster.members(group{}); !c.home.group.oneClass && len(all) > 0 && len(all) == len(c.roster.members(inClass(all[0].Class))) {
		class = all[0].Class
	}
	c.visit((&form{Corner: c, child: profiles.Child{Class: class, Face: c.roster.freeFace(class, 0)}}).draw)
}

func (f *form) draw(s *scene.Scene) {
	top := banner{icon: face(f.child), title: "child.details"}
	buttons := []action{{"save", "child.save", primary, func() { f.save(f.back) }}}
	if f.child.ID == "" {
		top.title = "child.add"
		buttons = append(buttons, action{"save-and-add", "child.save-and-add", plain, func() { f.save(f.next) }})
	}
	if f.added > 0 {
		top.subtitle = counted(s, "child.added", f.added)
	}
	r := f.frame(s, top)
	name, r := r.CutTop(80, gap)
	s.Field("name", name, &f.child.Name, profiles.MaxName, s.Say("child.name-hint"))
	line, r := r.CutTop(held[float32](s, touch, 2*touch+gap), gap)
	class, line := halves(s, line, held[float32](s, 0.40, 0.45))
	picker(s, "class", class, className(s, f.child.Class), func() { f.chooseClass(&f.child.Class, f.setClass) })
	actions(s, line, buttons...)
	if f.child.Name != "" {
		s.Shortcut(scene.KeyEnter) // so that a list of names can be typed straight through
	}
	f.drawFaces(s, card(s, r))
}

func (f *form) setClass(class string) {
	f.child.Class = class
	if f.child.ID == "" && !f.facePicked {
		f.child.Face = f.roster.freeFace(class, f.child.Face)
	}
}

// drawFaces fades the faces that a classmate has.
func (f *form) drawFaces(s *scene.Scene, r scene.Rect) {
	wearers := f.roster.wearers(f.child.Class, f.child.ID)
	for i, cell := range r.Grid(held(s, 9, 6), held(s, 4, 6), 4) {
		if profiles.Face(i) == f.child.Face {
			s.Disc(cell.Inset(-3), scene.Sun)
		}
		s.Faded(art.Face(i), cell.Inset(6), 0.7*float32(min(wearers[i], 1)))
		s.OnTap(scene.Nth("face", i), cell, func() { f.child.Face, f.facePicked = profiles.Face(i), true })
	}
}

func (f *form) save(then func()) {
	child := f.child
	f.change(func() (err error) {
		if child.ID != "" {
			return f.host.Store.UpdateChildren(child)
		}
		_, err = f.host.Store.AddChild(child)
		return err
	}, then)
}

func (f *form) next() {
	f.added, f.facePicked, f.child.Name = f.added+1, false, ""
	f.child.Face = f.roster.freeFace(f.child.Class, f.child.Face)
}

// chooseClass offers a new class, none, and those that exist.
func (c *Corner) chooseClass(current *string, set func(class string)) {
	c.choose("corner.class", func(s *scene.Scene) []option {
		options := []option{{id: "new-class", icon: art.Plus, text: s.Say("child.new-class"), pick: func() { c.nameClass(set) }}}
		classes := c.roster.classes(s.Words)
		if len(classes) == 0 || classes[0] != "" {
			classes = append([]string{""}, classes...)
		}
		for i, class := range classes {
			options = append(options, option{
				id: scene.Nth("option", i), text: className(s, class), typed: true,
				chosen: current != nil && class == *current, pick: func() { set(class) },
			})
		}
		return options
	})
}

func (c *Corner) nameClass(set func(class string)) {
	var name string
	c.visit(func(s *scene.Scene) {
		field, r := c.frame(s, banner{icon: art.Friends, title: "child.new-class"}).CutTop(80, gap)
		s.Field("name", field, &name, profiles.MaxName, s.Say("child.class-hint"))
		r.H = touch
		actions(s, r, action{"save", "child.save", primary, func() {
			c.back()
			set(strings.Join(strings.Fields(name), " "))
		}})
		s.Shortcut(scene.KeyEnter)
	})
}
