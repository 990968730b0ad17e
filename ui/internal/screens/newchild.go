package screens

import (
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// newChild is where a child picks a face, and perhaps a name and a language.
type newChild struct {
	app       *App
	child     profiles.Child
	free      []profiles.Face // that no classmate has
	picked    bool
	languages bool // the list is open
	saving    bool
	letters   scene.Letters
	spelling  bool // the letters stand in place of the faces
}

func newNewChild(a *App, class string) *newChild {
	n := &newChild{app: a, child: profiles.Child{Class: class, Language: profiles.Language(a.Words().Tag())}}
	n.child.Limit = profiles.LimitForNew(a.children, class, a.settings)
	n.free = profiles.CountFaces(a.children, class).Without(a.settings.FacesLeftOut).Free()
	n.child.Face = n.free[0]
	return n
}

func (n *newChild) language() profiles.Language { return n.child.Language }

func (n *newChild) Draw(s *scene.Scene) {
	s.Pond(s.H - 110)
	s.WayBack(art.Back, "label.back", n.app.leave)
	s.Bubble(s.TopBubble(), s.Say("who.pick-face"))
	s.Button("language", s.FarCorner(), art.Globe, "settings.language", func() { n.languages = true })

	row, faces := scene.At(24, 120, s.W-48, s.H-136).CutTop(112, 22)
	face, row := row.Sized(min(row.W, 860), row.H).CutLeft(row.H, 20)
	done, name := row.CutRight(row.H, 28)
	s.Panel(face, scene.Round, scene.Paper)
	s.Picture(art.Face(int(n.child.Face)), face.Inset(5))
	if !n.app.host.Tablet { // which has a keyboard of its own
		var pencil scene.Rect
		pencil, name = name.CutRight(88, 12)
		s.Button("letters", pencil.Fit(1), art.Pencil, "label.letters", func() { n.spelling = !n.spelling })
	}
	s.Field("name", name.Pad(0, 12), &n.child.Name, profiles.MaxName, s.Say("who.name"))
	if n.spelling {
		s.OnTap("faces", face, scene.AsButton(s.Say("label.faces")), func() { n.spelling = false })
		n.letters.Draw(s, faces, &n.child.Name, profiles.MaxName)
	} else {
		n.drawFaces(s, faces)
	}
	s.Onward("done", done, art.TickGreen, "label.done", n.save)
	if n.picked {
		s.Paw("done")
	}
	if n.languages {
		drawLanguages(s, &n.languages, func(language profiles.Language) { n.child.Language = language })
	}
}

func (n *newChild) drawFaces(s *scene.Scene, area scene.Rect) {
	s.Panel(area, 36, scene.Paper)
	for i, cell := range area.Inset(18).Pack(len(n.free), 1, 150, 12) {
		if n.free[i] == n.child.Face {
			s.Disc(cell.Inset(-9), scene.Bark)
			s.Disc(cell.Inset(-6), scene.Sun)
		}
		s.Picture(art.Face(int(n.free[i])), cell)
		animal := scene.AsChoice(s.Animal(int(n.free[i])), n.free[i] == n.child.Face)
		s.OnTap(scene.Nth("face", int(n.free[i])), cell, animal, func() { n.child.Face, n.picked = n.free[i], true })
	}
}

// save adds the child. If the disk refuses, they play as a guest under the sign that says so.
// They also do if adding was forbidden while they chose.
func (n *newChild) save() {
	if n.saving {
		return
	}
	n.saving = true
	a, child := n.app, n.child
	child.Name = strings.TrimSpace(child.Name)
	var err error
	var liberties profiles.Liberties
	a.work(func() {
		if liberties, err = a.host.Store.Liberties(); err == nil && liberties.MayAddTo(child.Class) {
			child, err = a.host.Store.AddChild(child)
		}
	}, func() {
		if err != nil || !liberties.MayAddTo(n.child.Class) {
			a.keeper.stopped = a.keeper.stopped || err != nil
			child = profiles.Child{ID: profiles.Guest, Language: n.child.Language}
		} else {
			a.children = append(a.children, child)
		}
		a.sitDown(child)
	})
}
