package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (m *settingsMenu) libertiesRow(s *scene.Scene) row {
	return row{id: "liberties", icon: art.Paw, title: "settings.liberties", note: s.Say("settings.liberties-note"), tap: func() { m.nav.visit(m.drawLiberties) }}
}

// drawLiberties shows what holds now, whether a grown-up chose it or it follows from having a class.
func (m *settingsMenu) drawLiberties(s *scene.Scene) {
	now := m.records.liberties
	add := row{id: "may-add", icon: art.Plus, title: "settings.may-add", note: s.Say("settings.may-add-note")}
	if now.Add && !now.MayAdd() {
		add.icon, add.note = art.Warning, s.Say("settings.may-add-paused")
	}
	pick := row{id: "may-pick", icon: art.Globe, title: "settings.may-pick", note: s.Say("settings.may-pick-note")}
	faces := &facesPage{settings: m, changed: func() {}, sameFace: func() int { return 0 }}

	r := m.nav.frame(s, banner{icon: art.Paw, title: "settings.liberties"})
	for _, entry := range []row{
		m.switchRow(add, now.Add, (*profiles.Settings).LetChildrenAdd),
		m.switchRow(pick, now.Language, (*profiles.Settings).LetChildrenPickLanguage),
		{id: "faces", icon: art.Friends, title: "label.faces", note: facesInUse(s, m.stored.FacesLeftOut), tap: func() { m.nav.visit(faces.draw) }},
	} {
		var place scene.Rect
		place, r = r.CutTop(120, gap)
		entry.draw(s, place.Sized(min(place.W, widestSheet), place.H))
	}
}
