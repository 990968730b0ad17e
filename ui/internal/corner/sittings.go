package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// showSittings lists each time that the child played, with a switch for whether it counts and a way to move it.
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
			pages.fill(s, r, list{len(sittings), 1, 76, 8}, func(i int, r scene.Rect) {
				p.drawSitting(s, r, i, &sittings[i])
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

func (p *childPage) drawSitting(s *scene.Scene, r scene.Rect, nth int, sitting *profiles.Sitting) {
	card(s, r)
	note, move := counted(s, "child.answers", sitting.Answers), action{scene.Nth("move", nth), "child.not-theirs", plain, func() { p.chooseOwner(*sitting) }}
	if sitting.Away {
		note, move.text, move.tap = joined(note, s.Say("child.moved")), "child.bring-back", func() { p.moveSitting(*sitting, p.id) }
	} else if sitting.LeftOut {
		note = joined(note, s.Say("child.left-out"))
	}
	if len(p.records.roster.children) > 1 || sitting.Away {
		var button scene.Rect
		button, r = r.CutRight(230, 0)
		move.draw(s, button.Sized(button.W-12, buttonHeight))
	}
	words, label := r.Pad(20, 6), joined(moment(s, sitting.Start), note)
	if sitting.Away {
		s.Describe(r, label)
	} else {
		var end scene.Rect
		end, words = words.CutRight(76, gap)
		toggle(s, end, !sitting.LeftOut)
		s.OnTap(scene.Nth("sitting", nth), r, scene.AsSwitch(label, !sitting.LeftOut), func() { p.flipSitting(sitting) })
	}
	when, under := words.CutTop(words.H*0.55, 0)
	s.Text(moment(s, sitting.Start)+" – "+sitting.End.Format("15:04"), when, narrowLabel)
	s.Text(note, under, detail)
}

// chooseOwner asks who really played, with the child's classmates first.
func (p *childPage) chooseOwner(sitting profiles.Sitting) {
	p.nav.choose("child.whose-sitting", func(s *scene.Scene) (options []option) {
		others, class := those(p.records.roster.sorted(filter{}, s.Words), func(child profiles.Child) bool { return child.ID != p.id }), inClass(p.child().Class)
		for i, other := range append(those(others, class.has), slices.DeleteFunc(others, class.has)...) {
			options = append(options, childOption(s, i, other, func() { p.moveSitting(sitting, other.ID) }))
		}
		return options
	})
}

func (p *childPage) moveSitting(sitting profiles.Sitting, to profiles.ChildID) {
	p.records.change(func() error { return p.records.store.MoveSitting(p.id, sitting.ID, to) }, func() {
		p.nav.back()
		p.load(p.showSittings)
	})
}
