package corner

import (
	"cmp"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

var (
	whoTab  = tab{"tab/who", art.Friends, "corner.children"}
	listTab = tab{"tab/assignments", art.Book, "work.title"}
)

// workPage is who has which work, and where children are selected to be given more.
type workPage struct {
	*home
	plans    profiles.Plans
	part     tab
	pager    pager
	selected []profiles.ChildID
	chosen   profiles.Group // the group that the selection started from
}

func (h *home) openWork() { h.openWorkFor() }

// openWorkFor starts with some children selected.
func (h *home) openWorkFor(selected ...profiles.ChildID) {
	p := &workPage{home: h, part: whoTab, selected: selected}
	p.load(func() { h.nav.visit(p.draw) })
}

func (p *workPage) load(then func()) {
	p.reviewClass(p.period)
	fetch(p.records.worker, p.records.store.Plans, func(plans profiles.Plans) {
		p.plans = plans
		then()
	})
}

func (p *workPage) today() tutor.Date { return tutor.DateOf(p.records.now()) }

func (p *workPage) hadTurn(child profiles.Child) bool {
	seen := p.review.progress(child).LastSeen
	return !seen.IsZero() && tutor.DateOf(seen) == p.today()
}

// turns says how many of some children have played today.
func (p *workPage) turns(s *scene.Scene, children []profiles.Child) string {
	return titled(s, s.Say("work.turn"), report.OutOf(s.Words, tally(children, p.hadTurn)))
}

// listed is empty while the children are being reviewed.
func (p *workPage) listed(s *scene.Scene) []profiles.Child {
	return those(p.records.roster.sorted(p.filter, s.Words), p.review.has)
}

func (p *workPage) draw(s *scene.Scene) {
	children := p.listed(s)
	top := banner{icon: art.Book, title: "work.title", subtitle: joined(p.filter.name(s), p.turns(s, children))}
	top.print = func() { p.print(children) }
	r := drawTabs(s, p.nav.frame(s, top), []tab{whoTab, listTab}, p.part, func(t tab) {
		p.part, p.pager = t, pager{}
		p.load(func() {}) // a sync may have brought more answers
	})
	if p.part == listTab {
		p.drawAssignments(s, r, children)
		return
	}
	line, r := r.CutTop(buttonHeight, 10)
	buttons := []action{{"groups", "work.groups", plain, p.chooseGroup}}
	if len(p.selected) > 0 {
		buttons = append(buttons, action{"save-group", "work.save-group", plain, func() { p.nameGroup(s.Words) }})
	}
	var hint scene.Rect
	if s.Tall() {
		hint, r = r.CutTop(30, 8)
	} else {
		hint, line = line.CutLeft(line.W*0.3, gap)
	}
	s.Prose(p.aboutSelection(s), hint.Pad(8, 0), scene.Style{Size: 22, Align: scene.Left})
	actions(s, line, append(buttons, action{"give", "work.give", primary, func() { p.give(children) }})...)
	key, r := r.CutBottom(26, 4)
	drawWorkKey(s, key)
	p.pager.fill(s, r, list{len(children), wideOrTall(s, 5, 3), 66, 6}, func(i int, r scene.Rect) {
		p.drawChildAtWork(s, r, scene.Nth("child", i), children[i])
	})
}

// print is for those who are selected, or else for all.
func (p *workPage) print(listed []profiles.Child) {
	if len(p.selected) > 0 {
		listed = those(listed, among(p.selected))
	}
	p.files.openPrinting(cmp.Or(p.chosen.Name, p.filter.class), listed)
}

func (p *workPage) aboutSelection(s *scene.Scene) string {
	if len(p.selected) == 0 {
		return s.Say("work.select")
	}
	return s.Say("work.selected", locales.Number("children", len(p.selected)))
}

func drawTurnMark(s *scene.Scene, r scene.Rect) {
	s.Disc(r.Sized(22, 22), scene.White)
	s.Disc(r.Sized(16, 16), scene.DeepPond)
}

func drawWorkKey(s *scene.Scene, r scene.Rect) {
	style := scene.Style{Size: 19, Align: scene.Left}
	entry := func(meaning locales.ID) (sign scene.Rect) {
		var words scene.Rect
		sign, r = r.CutLeft(26, 5)
		words, r = r.CutLeft(min(r.W, style.Width(s.Say(meaning))+4), 20)
		s.Text(s.Say(meaning), words, style)
		return sign
	}
	drawTurnMark(s, entry("work.turn"))
	s.Picture(art.TickGreen, entry("work.finished"))
	s.Picture(art.Warning, entry("work.hard"))
}

// drawChildAtWork is a child with their work and their groups. A tap selects them.
func (p *workPage) drawChildAtWork(s *scene.Scene, r scene.Rect, id scene.TargetID, child profiles.Child) {
	selected, leading := slices.Contains(p.selected, child.ID), tutor.Leading(p.review.progress(child).Work, child.Guidance, p.today())
	if card(s, r); selected {
		s.Box(r, radius, scene.Sun)
		s.Outline(r, radius, 4, scene.DeepLeaf)
	}
	skills := leading.Open(child.Guidance)
	if child.Guidance.Focus != "" && !slices.Contains(skills, child.Guidance.Focus) {
		skills = append(skills, child.Guidance.Focus)
	}
	about, told := []string{report.Examples(skills)}, []string{childLabel(s, child), skillNames(s, skills)}
	if len(skills) > 1 { // leaves room for the group
		about[0] = report.Example(skills[0]) + "…"
	}
	for _, group := range p.plans.Groups {
		if slices.Contains(group.Members, child.ID) {
			about, told = append(about, group.Name), append(told, group.Name)
		}
	}
	picture, words := r.Pad(8, 4).CutLeft(46, 6)
	s.Picture(face(child), picture)
	drawNamed(s, words, childName(s, child), narrowLabel, joined(about...))
	if p.hadTurn(child) {
		drawTurnMark(s, scene.At(r.X+4, r.Y+3, 22, 22))
		told = append(told, s.Say("work.turn"))
	}
	switch sign := scene.At(r.X+32, r.Bottom()-29, 26, 26); {
	case leading.Finished():
		s.Disc(sign, scene.White)
		s.Picture(art.TickGreen, sign.Inset(2))
		told = append(told, s.Say("work.finished"))
	case leading.TooHard:
		s.Picture(art.Warning, sign)
		told = append(told, s.Say("work.hard"))
	}
	s.OnTap(id, r, scene.AsSwitch(joined(told...), selected), func() {
		if p.selected = flip(p.selected, child.ID); len(p.selected) == 0 {
			p.chosen = profiles.Group{}
		}
	})
}

func skillNames(s *scene.Scene, skills []tutor.Skill) string {
	var names []string
	for _, skill := range skills {
		if name := skill.Name(); name != "" {
			names = append(names, tell(s, name))
		}
	}
	return joined(names...)
}

// give opens the form for those who are selected, or with none for each class on the list.
func (p *workPage) give(listed []profiles.Child) {
	form := p.newWork(func() {
		p.selected, p.chosen = nil, profiles.Group{}
		p.load(p.nav.back)
	})
	switch {
	case len(p.selected) == 0:
		form.forClassesOf(listed)
	case p.isWholeGroup():
		form.forGroup(p.chosen)
	default:
		form.forChildren(those(p.records.roster.children, among(p.selected)))
	}
	p.nav.visit(form.draw)
}
