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
	child  profiles.Child
	wanted profiles.Face // the child has it in any class where it is free
	added  int

	letters  scene.Letters
	spelling bool // the letters stand in place of the faces
}

func (c *Corner) addChild() {
	var class string
	if listed := c.roster.members(c.home.group); classmates(listed) {
		class = listed[0].Class
	}
	c.openForm(profiles.Child{Class: class, Face: c.roster.wearers(class, "").FreeFrom(0)})
}

func (c *Corner) openForm(child profiles.Child) {
	c.visit((&form{Corner: c, child: child, wanted: child.Face}).draw)
}

func (f *form) draw(s *scene.Scene) {
	top := banner{icon: face(f.child), title: "child.details"}
	buttons := []action{{"save", "child.save", primary, func() { f.save(f.close) }}}
	if f.child.ID == "" {
		top.title = "child.add"
		buttons = append(buttons, action{"save-and-add", "child.save-and-add", plain, func() { f.save(f.next) }})
	}
	if f.added > 0 {
		top.subtitle = counted(s, "child.added", f.added)
	}
	r := f.frame(s, top)
	name, r := r.CutTop(80, gap)
	swap, name := name.CutRight(130, gap)
	s.Field("name", name, &f.child.Name, profiles.MaxName, s.Say("child.name-hint"))
	line, r := r.CutTop(held[float32](s, touch, 2*touch+gap), gap)
	class, line := halves(s, line, held[float32](s, 0.40, 0.45))
	picker(s, "class", class, className(s, f.child.Class), func() { f.chooseClass(f.child.Class, f.setClass) })
	actions(s, line, buttons...)
	if f.child.Name != "" {
		s.Shortcut(scene.KeyEnter) // so that a list of names can be typed straight through
	}
	if f.spelling {
		pill(s, "faces", swap, "", plain, scene.AsButton(s.Say("label.faces")), func() { f.spelling = false })
		s.Picture(face(f.child), swap.Inset(8))
		f.letters.Draw(s, r, &f.child.Name, profiles.MaxName)
		return
	}
	pill(s, "letters", swap, s.ABC(), plain, scene.AsButton(s.Say("label.letters")), func() { f.spelling = true })
	f.drawFaces(s, card(s, r))
}

func (f *form) setClass(class string) {
	f.child.Class, f.child.Face = class, f.roster.wearers(class, f.child.ID).FreeFrom(f.wanted)
}

// drawFaces fades the faces that a classmate has.
func (f *form) drawFaces(s *scene.Scene, r scene.Rect) {
	wearers := f.roster.wearers(f.child.Class, f.child.ID)
	for i, cell := range r.Grid(held(s, 9, 6), held(s, 4, 6), 4) {
		if profiles.Face(i) == f.child.Face {
			s.Disc(cell.Inset(-3), scene.Sun)
		}
		s.Faded(art.Face(i), cell.Inset(6), 0.7*float32(min(wearers[i], 1)))
		animal := scene.AsChoice(s.Animal(i), profiles.Face(i) == f.child.Face)
		s.OnTap(scene.Nth("face", i), cell, animal, func() { f.child.Face, f.wanted = profiles.Face(i), profiles.Face(i) })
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

// close points out a face that a child lost by changing class.
func (f *form) close() {
	if f.back(); f.child.ID != "" && f.child.Face != f.wanted {
		f.showNewFaces([]profiles.Child{f.child})
	}
}

func (f *form) next() {
	f.added, f.child.Name = f.added+1, ""
	f.setClass(f.child.Class)
}

// chooseClass offers a new class, none, and those that exist.
func (c *Corner) chooseClass(current string, set func(class string)) {
	c.choose("corner.class", func(s *scene.Scene) []option {
		options := []option{{id: "new-class", icon: art.Plus, text: s.Say("child.new-class"), pick: func() { c.nameClass(set) }}}
		classes := c.roster.classes(s.Words)
		if len(classes) == 0 || classes[0] != "" {
			classes = append([]string{""}, classes...)
		}
		for i, class := range classes {
			options = append(options, option{
				id: scene.Nth("option", i), text: className(s, class), typed: true,
				chosen: class == current, pick: func() { set(class) },
			})
		}
		return options
	})
}

func (c *Corner) nameClass(set func(class string)) {
	var (
		name string
		pad  scene.Letters
	)
	c.visit(func(s *scene.Scene) {
		field, r := c.frame(s, banner{icon: art.Friends, title: "child.new-class"}).CutTop(80, gap)
		s.Field("name", field, &name, profiles.MaxName, s.Say("child.class-hint"))
		line, r := r.CutTop(touch, gap)
		pad.Draw(s, r, &name, profiles.MaxName)
		actions(s, line, action{"save", "child.save", primary, func() {
			c.back()
			set(strings.Join(strings.Fields(name), " "))
		}})
		s.Shortcut(scene.KeyEnter)
	})
}
