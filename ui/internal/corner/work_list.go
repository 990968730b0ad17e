package corner

import (
	"cmp"
	"fmt"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// drawAssignments lists those that reach any of the children.
func (p *workPage) drawAssignments(s *scene.Scene, r scene.Rect, children []profiles.Child) {
	all := slices.DeleteFunc(slices.Clone(p.plans.Assignments), func(a profiles.Assignment) bool {
		return !slices.ContainsFunc(children, among(a.Children))
	})
	if len(all) == 0 {
		drawEmpty(s, r, "work.none")
		return
	}
	p.pager.fill(s, r, list{len(all), wideOrTall(s, 2, 1), 104, 10}, func(i int, r scene.Rect) {
		a, icon, style := all[i], art.Book, scene.Style{Size: 24, Bold: true, Align: scene.Left, Colour: scene.DeepPond}
		if a.Until < p.today() {
			icon, style.Colour = art.Folder, scene.Muted
		}
		who := those(children, among(a.Children))
		title, text := needCard(s, r, icon)
		first, second := text.CutTop(text.H/2, 0)
		state := joined(p.dates(s, a), p.finishers(s, a, who))
		s.Name(skillNames(s, a.Skills), title, style)
		s.Name(p.audience(s, a, who), first, scene.Style{Size: 20, Align: scene.Left})
		s.Name(state, second, scene.Style{Size: 19, Align: scene.Left, Colour: scene.Muted})
		s.OnTap(scene.Nth("assignment", i), r, scene.AsButton(joined(skillNames(s, a.Skills), p.audience(s, a, who), state)), func() {
			p.nav.visit((&assignmentPage{workPage: p, id: a.ID}).draw)
		})
	})
}

func (p *workPage) audience(s *scene.Scene, a profiles.Assignment, who []profiles.Child) string {
	const mostNamed = 6
	if i := slices.IndexFunc(p.plans.Groups, func(g profiles.Group) bool { return g.ID == a.Group }); i >= 0 {
		return p.plans.Groups[i].Name
	}
	if a.For == tutor.ForClass {
		return joined(s.Say("corner.everyone"), a.Class)
	}
	return someNames(s, who, mostNamed)
}

func (p *workPage) dates(s *scene.Scene, a profiles.Assignment) string {
	short := func(d tutor.Date) string { return s.Words.ShortDate(d.Noon(p.records.now().Location())) }
	return short(a.From) + " – " + short(a.Until)
}

func (p *workPage) headway(a profiles.Assignment, child profiles.Child) tutor.Headway {
	work := p.review.progress(child).Work
	if i := slices.IndexFunc(work, func(w tutor.Headway) bool { return w.ID == a.ID }); i >= 0 {
		return work[i]
	}
	return tutor.Headway{}
}

func (p *workPage) finishers(s *scene.Scene, a profiles.Assignment, who []profiles.Child) string {
	finished := tally(who, func(child profiles.Child) bool { return p.headway(a, child).Finished() })
	return titled(s, s.Say("work.finished"), report.OutOf(s.Words, finished))
}

// assignmentPage is how each child is getting on with one assignment.
type assignmentPage struct {
	*workPage
	id   tutor.ID
	rows pager
}

func (p *assignmentPage) draw(s *scene.Scene) {
	var a profiles.Assignment
	if i := slices.IndexFunc(p.plans.Assignments, func(a profiles.Assignment) bool { return a.ID == p.id }); i >= 0 {
		a = p.plans.Assignments[i]
	}
	who := those(p.listed(s), among(a.Children))
	r := p.nav.frame(s, banner{icon: art.Book, name: skillNames(s, a.Skills), subtitle: joined(p.dates(s, a), p.audience(s, a, who))})
	line, r := r.CutTop(buttonHeight, 10)
	buttons := []action{{"change", "work.change", plain, func() { p.change(a, who) }}}
	if a.Until >= p.today() {
		buttons = append(buttons, action{"end", "work.end", plain, func() { p.askToEnd(a, who) }})
	}
	counts, line := line.CutLeft(line.W*0.42, gap)
	first, second := counts.Pad(8, 0).CutTop(counts.H/2, 0)
	s.Prose(p.finishers(s, a, who), first, narrowLabel)
	s.Prose(p.turns(s, who), second, narrowLabel)
	actions(s, line, buttons...)
	key, r := r.CutBottom(wideOrTall[float32](s, 72, 124), 6)
	compared := s.Say("work.compared", locales.Number("fewest", tutor.FewestCompared))
	if slices.ContainsFunc(who, func(child profiles.Child) bool { return p.headway(a, child).WithHelp }) {
		compared += " " + s.Say("work.bulb")
	}
	s.Prose(finishingRule(s)+" "+compared, key.Pad(8, 0), scene.Style{Size: 19, Align: scene.Left, Colour: scene.Muted})
	p.drawTables(s, r, a, who)
}

// drawTables fits a class of 30 on one page, in two tables if the screen is wide.
func (p *assignmentPage) drawTables(s *scene.Scene, r scene.Rect, a profiles.Assignment, who []profiles.Child) {
	const headHeight, leastRow, mostRow, padding = 30, 26, 56, 12
	tables, arrows := 1, scene.Rect{}
	fit := func() int { return int((r.H - padding - headHeight) / leastRow) }
	if !s.Tall() && len(who) > fit() {
		tables = 2
	}
	if len(who) > fit()*tables {
		arrows, r = r.CutBottom(buttonHeight, 8)
	}
	rows := max(1, min(fit(), (len(who)+tables-1)/tables))
	who = who[p.rows.turn(s, arrows, len(who), rows*tables):]
	for t, table := range card(s, r).Pad(-12, -6).Grid(tables, 1, 12) {
		head, rest := table.CutTop(headHeight, 0)
		cells, height := headwayCells(head), min(mostRow, rest.H/float32(rows))
		for i, title := range []locales.ID{"column.name", "work.finished", "work.before", "work.after"} {
			s.Box(cells[i].Pad(1, 0), 8, mist)
			s.Text(s.Say(title), cells[i], scene.Style{Size: 18})
		}
		for i, child := range who[min(t*rows, len(who)):min((t+1)*rows, len(who))] {
			line := scene.At(rest.X, rest.Y+height*float32(i), rest.W, height)
			if i%2 == 1 {
				s.Box(line, 8, scene.Paper)
			}
			p.drawRow(s, line, scene.Nth("child", t*rows+i), child, p.headway(a, child))
		}
	}
}

func headwayCells(r scene.Rect) (cells [4]scene.Rect) {
	width := r.W
	for i, share := range [...]float32{0.39, 0.21, 0.2, 0.2} {
		cells[i], r = r.CutLeft(width*share, 0)
	}
	return cells
}

func (p *assignmentPage) drawRow(s *scene.Scene, r scene.Rect, id scene.TargetID, child profiles.Child, w tutor.Headway) {
	const roomy = 40 // a row this high has room for larger text
	cells, style := headwayCells(r), scene.Style{Size: 18}
	if r.H >= roomy {
		style.Size = 22
	}
	turn, name := cells[0].CutLeft(22, 2)
	picture, name := name.CutLeft(min(r.H, 44), 2)
	s.Picture(face(child), picture.Inset(1))
	var help string
	if w.WithHelp {
		var bulb scene.Rect
		bulb, name = name.CutRight(24, 2)
		s.Picture(art.Bulb, bulb.Sized(24, 24))
		help = s.Say("work.with-help")
	}
	s.Name(childName(s, child), name, scene.Style{Size: style.Size, Align: scene.Left})
	told := []string{s.Pair(s.Say("work.finished"), report.OutOf(s.Words, tutor.Tally{Right: w.Right, Of: w.Needed}))}
	if p.hadTurn(child) {
		drawTurnMark(s, turn)
		told = append(told, s.Say("work.turn"))
	}
	sign, track := cells[1].Pad(4, 0).CutRight(24, 4)
	bar(s, track.Sized(track.W, 12), w.Right, w.Needed, scene.Leaf)
	reason := p.holdUp(s, child, w)
	if w.Finished() {
		s.Picture(art.TickGreen, sign.Sized(24, 24))
	} else if reason != "" {
		s.Picture(art.Warning, sign.Sized(24, 24))
	}
	for i, t := range []tutor.Tally{w.Before, w.After} {
		share, look := report.Percent(s.Words, t), style
		if t.Of < tutor.FewestCompared {
			share, look.Colour = "–", scene.Muted
		}
		figure := fmt.Sprintf("%s (%d)", share, t.Of)
		s.Text(figure, cells[2+i], look)
		told = append(told, s.Pair(s.Say([]locales.ID{"work.before", "work.after"}[i]), figure))
	}
	s.Add(scene.Target{ID: id, Rect: r, Meaning: scene.AsButton(joined(childLabel(s, child), joined(told...), help, reason)), Small: true, Tap: func() {
		p.nav.inform(face(child), "work.title", func(s *scene.Scene) []string { return p.inWords(s, child, w) })
	}})
}

// holdUp says why practice does not ask a child's unfinished work just now, if it does not.
func (p *assignmentPage) holdUp(s *scene.Scene, child profiles.Child, w tutor.Headway) string {
	switch conflicts := w.Conflicts(child.Guidance); {
	case w.Finished() || !w.RunsOn(p.today()):
	case len(conflicts) > 0:
		return sentences(s, conflicts...)
	case w.TooHard:
		return s.Say("work.too-hard")
	case tutor.Leading(p.review.progress(child).Work, child.Guidance, p.today()).ID != w.ID:
		return s.Say("work.waiting")
	}
	return ""
}

func (p *assignmentPage) inWords(s *scene.Scene, child profiles.Child, w tutor.Headway) []string {
	figure := func(t tutor.Tally) string {
		if t.Of < tutor.FewestCompared {
			return joined(counted(s, "child.answers", t.Of), s.Say("work.too-few"))
		}
		return report.OutOf(s.Words, t) + " (" + report.Percent(s.Words, t) + ")"
	}
	lines := []string{
		titled(s, childName(s, child), s.Say("work.so-far", locales.Number("right", w.Right), locales.Number("of", w.Needed))),
		titled(s, s.Say("work.before"), figure(w.Before)), titled(s, s.Say("work.after"), figure(w.After)),
	}
	if w.WithHelp {
		lines = append(lines, s.Say("work.with-help"))
	}
	return append(lines, cmp.Or(p.holdUp(s, child, w), finishingRule(s)))
}

func (p *assignmentPage) change(a profiles.Assignment, who []profiles.Child) {
	form := p.newWork(func() { p.load(p.nav.back) })
	form.terms, form.audiences, form.children = a.Assignment, []profiles.Assignment{a}, who
	form.whom = func(s *scene.Scene) string { return p.audience(s, a, who) }
	p.nav.visit(form.draw)
}

func (p *assignmentPage) askToEnd(a profiles.Assignment, who []profiles.Child) {
	a.Until = p.today() - 1
	p.nav.confirm("work.end", who, func(s *scene.Scene) string { return s.Say("work.end-sure") }, func() {
		p.records.change(func() error { return p.records.store.Assign(a) }, func() { p.load(p.nav.back) })
	})
}
