package corner

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

var (
	overviewTab = tab{"tab/overview", art.Star, "progress.overview"}
	skillsTab   = tab{"tab/skills", art.Book, "export.skills"}
	trendTab    = tab{"tab/trend", art.Chart, "progress.trend"}
	profileTab  = tab{"tab/profile", art.Pencil, "progress.profile"}
)

// childPage is one child's progress and profile.
type childPage struct {
	nav     *navigator
	records *records
	files   *files
	period  *tutor.Period // shared with the first page

	id       profiles.ChildID
	tab      tab
	menu     pager
	history  tutor.History
	progress tutor.Progress
	measure  int // the one that is charted
	earlier  int // how many spans the chart has been turned back
}

// open goes on with then once the page is up.
func (p *childPage) open(then func()) {
	p.load(func() {
		p.nav.visit(p.draw)
		then()
	})
}

func (p *childPage) child() profiles.Child { return p.records.roster.child(p.id) }

func (p *childPage) load(then func()) {
	child, period, now := p.child(), *p.period, p.records.now()
	var history tutor.History
	fetch(p.records.worker, func() (loaded report.Child, err error) {
		loaded, history, err = report.LoadChild(p.records.store, child, period, now)
		return loaded, err
	}, func(loaded report.Child) {
		p.history, p.progress, p.earlier = history, loaded.Progress, 0
		then()
	})
}

func (p *childPage) reload() { p.load(func() {}) }

func (p *childPage) draw(s *scene.Scene) {
	child := p.child()
	top := banner{icon: face(child), name: childName(s, child), subtitle: aboutChild(s, child), periods: &periodChoice{p.period, p.reload}}
	if seen := p.progress.LastSeen; !seen.IsZero() {
		top.subtitle = dotted(top.subtitle, s.Say("progress.last-played", locales.Text("day", s.Words.Date(seen))))
	}
	r := drawTabs(s, p.nav.frame(s, top), []tab{overviewTab, skillsTab, trendTab, profileTab}, p.tab, func(t tab) { p.tab = t })
	switch p.tab {
	case overviewTab:
		p.drawOverview(s, r)
	case skillsTab:
		drawSkills(s, card(s, r), p.progress.Skills)
	case trendTab:
		p.drawTrend(s, r)
	case profileTab:
		p.menu.menu(s, r, 80, p.profileRows(s))
	}
}

func (p *childPage) drawOverview(s *scene.Scene, r scene.Rect) {
	left, grid := halves(s, r, wideOrTall[float32](s, 0.56, 0.52))
	figures, words := left.CutBottom(124, gap)
	drawInWords(s, card(s, words), p.progress)
	p.drawMeasures(s, figures, false)
	p.drawGrid(s, card(s, grid))
}

// drawInWords is what a parent reads first.
func drawInWords(s *scene.Scene, r scene.Rect, progress tutor.Progress) {
	const titleHeight, iconWidth = 34, 64
	parts := []struct {
		icon        art.Picture
		title, text string
	}{
		{art.Star, s.Say("export.can-do"), sentences(s, progress.InWords.CanDo...)},
		{art.Think, dotted(s.Say("export.hard"), tell(s, progress.HardSkill.Name())), sentences(s, progress.InWords.Next...)},
		{art.Home, s.Say("export.at-home"), sentences(s, progress.InWords.AtHome)},
	}
	style := body
	roomBetween := func() float32 {
		room := r.H
		for _, part := range parts {
			room -= titleHeight + style.Height(part.text, r.W-iconWidth)
		}
		return room / float32(len(parts))
	}
	const leastRoom, leastSize = 4, 18
	for roomBetween() < leastRoom && style.Size > leastSize {
		style.Size--
	}
	between := roomBetween()
	for _, part := range parts {
		var room scene.Rect
		room, r = r.CutTop(titleHeight+style.Height(part.text, r.W-iconWidth)+between, 0)
		icon, words := room.Pad(0, between/2).CutLeft(iconWidth, 0)
		s.Picture(part.icon, scene.At(icon.X-4, icon.Y+4, 52, 52))
		title, words := words.CutTop(titleHeight, 0)
		s.Prose(part.title, title, heading)
		s.Prose(part.text, words, style)
	}
}
