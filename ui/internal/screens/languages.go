package screens

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// drawLanguages lies over a screen, with each language in its own words.
func drawLanguages(s *scene.Scene, open *bool, pick func(profiles.Language)) {
	languagePicker{tags: locales.Tags(), name: locales.Tag.Name, open: open, pick: pick}.Draw(s)
}

// languagePicker has room for 40 on one page, so that a child who cannot read need not look further.
type languagePicker struct {
	tags []locales.Tag
	name func(locales.Tag) string
	open *bool
	pick func(profiles.Language)
}

func (p languagePicker) Draw(s *scene.Scene) {
	s.Veil(scene.Dusk)
	s.WayBack(art.Back, "label.back", func() { *p.open = false })
	_, area := s.Bounds().Pad(24, 16).CutTop(scene.Corner.Bottom(), 0)
	s.AsRead(area, func() {
		for i, cell := range area.Pack(len(p.tags), 3, 340, 14) {
			p.drawOne(s, cell, p.tags[i])
		}
	})
}

func (p languagePicker) drawOne(s *scene.Scene, cell scene.Rect, tag locales.Tag) {
	colour, current := scene.Paper, tag == s.Words.Tag()
	if current {
		colour = scene.Sun
	}
	s.Panel(cell, cell.H/4, colour)
	s.Text(p.name(tag), cell.Pad(10, 4), scene.Strong(min(40, cell.H*0.42), scene.Bark))
	s.OnTap("language/"+scene.TargetID(tag), cell, scene.AsChoice(p.name(tag), current), func() {
		*p.open = false
		p.pick(profiles.Language(tag))
	})
}
