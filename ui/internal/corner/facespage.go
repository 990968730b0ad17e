package corner

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const sameFaceHeight = 56

// facesPage leaves faces out of those that new children get. Each tap is stored.
type facesPage struct {
	settings *settingsMenu
	changed  func()
	sameFace func() int // how many children of an import would get a classmate's
}

func facesInUse(s *scene.Scene, leftOut profiles.FaceSet) string {
	return s.Say("faces.in-use", locales.Number("used", profiles.Faces-leftOut.Len()), locales.Number("all", profiles.Faces))
}

func (p *facesPage) draw(s *scene.Scene) {
	nav, leftOut := p.settings.nav, p.settings.stored.FacesLeftOut
	r := nav.frame(s, banner{icon: art.Friends, title: "label.faces", subtitle: facesInUse(s, leftOut)})
	atFewest := profiles.Faces-leftOut.Len() <= profiles.FewestFaces
	hint, r := r.CutTop(70, 0)
	if atFewest {
		s.Prose(s.Say("faces.fewest"), hint.Pad(8, 0), heading)
	} else {
		s.Prose(s.Say("faces.hint"), hint.Pad(8, 0), body)
	}
	foot, r := r.CutBottom(buttonHeight, gap)
	ok, warning := foot.CutRight(200, gap)
	action{"ok", "corner.ok", primary, nav.back}.draw(s, ok)
	if children := p.sameFace(); children > 0 {
		drawSameFace(s, warning, children)
	}
	for i, cell := range card(s, r).Grid(wideOrTall(s, 9, 6), wideOrTall(s, 4, 6), 4) {
		face, picture := profiles.Face(i), cell.Inset(6).Fit(1)
		if leftOut.Has(face) {
			s.Faded(art.Face(i), picture, 0.7)
			s.Picture(art.Cross, picture.Scale(0.55))
		} else {
			s.Picture(art.Face(i), picture)
		}
		s.OnTap(scene.Nth("face", i), cell, scene.AsSwitch(s.Animal(i), !leftOut.Has(face)), func() {
			if leftOut.Has(face) || !atFewest {
				p.settings.set(func(settings *profiles.Settings) { settings.FacesLeftOut = leftOut.Flip(face) }, p.changed)
			}
		})
	}
}

func drawSameFace(s *scene.Scene, r scene.Rect, children int) {
	icon, words := r.Pad(8, 0).CutLeft(44, gap)
	s.Picture(art.Warning, icon)
	s.Prose(s.Say("faces.same", locales.Number("children", children)), words, scene.Style{Size: 24, Bold: true, Colour: scene.Berry, Align: scene.Left})
}
