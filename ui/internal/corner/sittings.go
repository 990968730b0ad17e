package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// showSittings lists each time that the child played, with a switch for whether it counts.
func (p *childPage) showSittings() {
	fetch(p.records.worker, func() ([]profiles.Sitting, error) { return p.records.store.Sittings(p.id) }, func(sittings []profiles.Sitting) {
		var pages pager
		p.nav.visit(func(s *scene.Scene) {
			r := p.nav.frame(s, banner{icon: art.Replay, title: "child.sittings", subtitle: childName(s, p.child())})
			if len(sittings) == 0 {
				drawEmpty(s, r, "corner.no-answers")
				return
			}
			hint, r := r.CutTop(wideOrTall[float32](s, 44, 80), gap)
			s.Prose(s.Say("child.sittings-hint"), hint.Pad(8, 0), body)
			pages.fill(s, r, list{len(sittings), wideOrTall(s, 2, 1), 76, 10}, func(i int, r scene.Rect) {
				drawSitting(s, r, sittings[i])
				label := joined(moment(s, sittings[i].Start), counted(s, "child.answers", sittings[i].Answers))
				s.OnTap(scene.Nth("sitting", i), r, scene.AsSwitch(label, !sittings[i].LeftOut), func() { p.flipSitting(&sittings[i]) })
			})
		})
	})
}

func (p *childPage) flipSitting(sitting *profiles.Sitting) {
	id, out := sitting.ID, !sitting.LeftOut
	p.records.change(func() error { return p.records.store.LeaveOut(p.id, id, out) }, func() {
		sitting.LeftOut = out
		p.reload()
	})
}

func drawSitting(s *scene.Scene, r scene.Rect, sitting profiles.Sitting) {
	end, words := card(s, r).Pad(0, -6).CutRight(76, gap)
	toggle(s, end, !sitting.LeftOut)
	when, under := words.CutTop(words.H*0.55, 0)
	s.Text(moment(s, sitting.Start)+" – "+sitting.End.Format("15:04"), when, label)
	note := counted(s, "child.answers", sitting.Answers)
	if sitting.LeftOut {
		note = joined(note, s.Say("child.left-out"))
	}
	s.Text(note, under, detail)
}
