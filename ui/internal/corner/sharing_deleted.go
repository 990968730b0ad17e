package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

func (m *sharingMenu) readDeleted() {
	fetch(m.records.worker, m.Sharer.Deleted, func(deleted []sharing.Deleted) { m.deleted = deleted })
}

func (m *sharingMenu) showDeleted() {
	var pages pager
	m.nav.visit(func(s *scene.Scene) {
		r := m.nav.frame(s, banner{icon: art.Trash, title: "bin.title"})
		if len(m.deleted) == 0 {
			drawEmpty(s, r, "bin.empty")
			return
		}
		pages.fill(s, r, list{len(m.deleted), 1, wideOrTall[float32](s, 92, 176), 10}, func(i int, r scene.Rect) { m.drawDeleted(s, r, i) })
	})
}

func (m *sharingMenu) drawDeleted(s *scene.Scene, r scene.Rect, i int) {
	child := m.deleted[i].Child
	who, buttons := halves(s, card(s, r), 0.48)
	about := joined(aboutChild(s, child), counted(s, "bin.days-left", m.deleted[i].DaysLeft))
	drawChild(s, who, child, about)
	s.Describe(who, joined(child.Name, about))
	cells := buttons.Sized(buttons.W, buttonHeight).Grid(2, 1, gap)
	back, erase := s.Say("child.bring-back"), s.Say("bin.erase")
	pill(s, scene.Nth("bring-back", i), cells[0], back, primary, scene.AsButton(s.Pair(back, child.Name)), func() { m.settle(m.Sharer.BringBack, child) })
	pill(s, scene.Nth("erase", i), cells[1], erase, plain, scene.AsButton(s.Pair(erase, child.Name)), func() {
		m.nav.confirm("bin.erase", []profiles.Child{child}, func(s *scene.Scene) string { return s.Say("bin.erase-sure") }, func() {
			m.nav.dismiss()
			m.records.begin("child.deleting")
			m.settle(m.Sharer.EraseNow, child)
		})
	})
}

func (m *sharingMenu) settle(fate func(profiles.ChildID) error, child profiles.Child) {
	m.records.change(func() error { return fate(child.ID) }, m.readDeleted)
}
