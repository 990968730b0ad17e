package corner

import (
	"cmp"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// form edits a child's name, class and face. A child without an ID is a new one.
type form struct {
	nav     *navigator
	records *records
	child   profiles.Child
	before  profiles.Child // as the form was opened
	wanted  profiles.Face  // the child has it in any class where it is free
	added   int
	picked  bool // a face was tapped since the last child was added

	letters  scene.Letters
	spelling bool // the letters stand in place of the faces
}

func openForm(nav *navigator, records *records, child profiles.Child) {
	nav.visit((&form{nav: nav, records: records, child: child, before: child, wanted: child.Face}).draw)
}

func (f *form) draw(s *scene.Scene) {
	top := banner{icon: face(f.child), title: "child.details"}
	buttons := []action{{"save", "child.save", primary, func() { f.save(f.close) }}}
	if f.child.ID == "" {
		top.title = "child.add"
		buttons = append(buttons, action{"save-and-add", "child.save-and-add", plain, func() { f.save(f.next) }})
	}
	if f.added > 0 && f.child.Name == "" && !f.picked {
		buttons[0] = action{"ok", "corner.ok", primary, f.close} // after the last name, Save would add a nameless child
	}
	if f.added > 0 {
		top.subtitle = counted(s, "child.added", f.added)
	}
	r := f.nav.frame(s, top)
	name, r := r.CutTop(80, gap)
	swap, name := name.CutRight(130, gap)
	s.Field("name", name, &f.child.Name, profiles.MaxName, s.Say("child.name-hint"))
	line, r := r.CutTop(wideOrTall[float32](s, buttonHeight, 2*buttonHeight+gap), gap)
	class, line := halves(s, line, wideOrTall[float32](s, 0.40, 0.45))
	classButton(s, "class", class, className(s, f.child.Class), func() { f.nav.chooseClass(&f.records.roster, f.child.Class, f.setClass) })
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
	f.child.Class, f.child.Face = class, f.records.roster.faceCounts(class, f.child.ID).FreeFrom(f.wanted)
}

// drawFaces fades the faces that a classmate has.
func (f *form) drawFaces(s *scene.Scene, r scene.Rect) {
	counts := f.records.roster.faceCounts(f.child.Class, f.child.ID)
	for i, cell := range r.Grid(wideOrTall(s, 9, 6), wideOrTall(s, 4, 6), 4) {
		if profiles.Face(i) == f.child.Face {
			s.Disc(cell.Inset(-3), scene.Sun)
		}
		s.Faded(art.Face(i), cell.Inset(6), 0.7*float32(min(counts[i], 1)))
		animal := scene.AsChoice(s.Animal(i), profiles.Face(i) == f.child.Face)
		s.OnTap(scene.Nth("face", i), cell, animal, func() { f.child.Face, f.wanted, f.picked = profiles.Face(i), profiles.Face(i), true })
	}
}

func (f *form) save(then func()) {
	child, before := f.child, f.before
	f.records.change(func() error {
		if child.ID == "" {
			return f.add(child)
		}
		return f.update(before, child)
	}, then)
}

func (f *form) add(child profiles.Child) error {
	children, err1 := f.records.store.Children()
	settings, err2 := f.records.store.Settings()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	child.Limit = profiles.LimitForNew(children, child.Class, settings)
	_, err := f.records.store.AddChild(child)
	return err
}

// update stores only what was changed on the form.
func (f *form) update(before, after profiles.Child) error {
	children, _, err := f.records.latest(after.ID)
	if err != nil {
		return err
	}
	child := children[0]
	if after.Name != before.Name {
		child.Name = after.Name
	}
	if after.Class != before.Class {
		child.Class = after.Class
	}
	if after.Face != before.Face {
		child.Face = after.Face
	}
	return f.records.store.UpdateChildren(child)
}

// close points out a face that a child lost by changing class.
func (f *form) close() {
	if f.nav.back(); f.child.ID != "" && f.child.Face != f.wanted {
		f.nav.showNewFaces([]profiles.Child{f.child})
	}
}

func (f *form) next() {
	f.added, f.child.Name, f.picked = f.added+1, "", false
	f.setClass(f.child.Class)
}
