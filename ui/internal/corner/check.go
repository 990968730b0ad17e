package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// checkPage starts the check for some children or calls it off, and shows who has done it.
type checkPage struct {
	selection
	taken map[profiles.ChildID][]tutor.CheckEnd
	pages pager
}

func (sel selection) openCheck() {
	sel.records.loadClass(sel.children, tutor.Week, func(class report.Class) {
		page := &checkPage{selection: sel, taken: map[profiles.ChildID][]tutor.CheckEnd{}}
		for i := range class.Children {
			page.taken[class.Children[i].ID] = class.Children[i].Progress.Checks
		}
		sel.nav.visit(page.draw)
	})
}

func (p *checkPage) due(child profiles.Child) bool {
	return tutor.History{Checks: p.taken[child.ID]}.CheckIsDue(child.Guidance)
}

func (p *checkPage) start() {
	request := tutor.NewID()
	p.edit(func(child *profiles.Child) { child.Guidance.Check = request }, p.changed)
}

func (p *checkPage) callOff() {
	p.edit(func(child *profiles.Child) {
		if p.due(*child) {
			child.Guidance.Check = tutor.ID{}
		}
	}, p.changed)
}

func (p *checkPage) draw(s *scene.Scene) {
	children := p.current()
	report.Sort(children, s.Words)
	var asked, waiting int
	for _, child := range children {
		if child.Guidance.Check != (tutor.ID{}) {
			asked++
		}
		if p.due(child) {
			waiting++
		}
	}
	top, buttons := banner{icon: art.TickGreen, title: "checks.title"}, []action{}
	if waiting > 0 {
		top.subtitle = s.Say("checks.done", locales.Number("done", asked-waiting), locales.Number("of", asked))
		buttons = append(buttons, action{"call-off", "checks.cancel", plain, p.callOff})
	}
	if slices.ContainsFunc(children, func(child profiles.Child) bool { return child.Guidance.Check == tutor.ID{} }) || waiting == 0 {
		buttons = append(buttons, action{"start", "checks.start", primary, p.start})
	}
	head, r := p.nav.frame(s, top).CutTop(wideOrTall[float32](s, 104, 3*buttonHeight+gap), gap)
	about, line := halves(s, head, 0.5)
	s.Prose(s.Say("checks.about", locales.Number("most", tutor.CheckLength))+" "+s.Say("checks.alike"), about, scene.Style{Size: 22, Align: scene.Left})
	actions(s, line.Sized(line.W, buttonHeight), buttons...)
	p.pages.fill(s, r, list{len(children), wideOrTall(s, 4, 2), 58, 6}, func(i int, r scene.Rect) {
		room, status := card(s, r).Pad(-14, -10), p.status(s, children[i])
		if p.due(children[i]) {
			s.Outline(r, radius, 4, scene.Sun)
		}
		drawChild(s, room, children[i], status)
		s.Describe(r, s.Pair(childLabel(s, children[i]), status))
	})
}

// status is that a child has the check still to do, or else how their last one went.
func (p *checkPage) status(s *scene.Scene, child profiles.Child) string {
	taken := p.taken[child.ID]
	switch {
	case p.due(child):
		return s.Say("checks.waiting")
	case len(taken) == 0:
		return s.Say("checks.never")
	}
	last := taken[len(taken)-1]
	return titled(s, s.Words.ShortDate(last.At), report.OutOf(s.Words, tutor.Tally{Right: last.Score, Of: tutor.CheckLength}))
}
