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
	overviewTab = tab{"tab/overview", art.Heart, "progress.overview"}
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

	openWork func(selected ...profiles.ChildID)

	id       profiles.ChildID
	tab      tab
	menu     pager
	history  tutor.History
	progress tutor.Progress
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
		p.history, p.progress = history, loaded.Progress
		then()
	})
}

func (p *childPage) reload() { p.load(func() {}) }

func (p *childPage) draw(s *scene.Scene) {
	child := p.child()
	top := banner{icon: face(child), name: childName(s, child), subtitle: aboutChild(s, child)}
	top.print = func() { p.files.openPrinting(child.Name, []profiles.Child{child}) }
	if p.tab == overviewTab || p.tab == profileTab { // for the figures, and for an export
		top.periods = &periodChoice{p.period, p.reload}
	}
	if seen := p.progress.LastSeen; !seen.IsZero() {
		top.subtitle = joined(s.Say("progress.last-played", locales.Text("day", s.Words.Date(seen))), top.subtitle)
	}
	r := drawTabs(s, p.nav.frame(s, top), []tab{overviewTab, trendTab, skillsTab, profileTab}, p.tab, func(t tab) { p.tab = t })
	switch p.tab {
	case overviewTab:
		drawOverview(s, r, &p.progress)
	case skillsTab:
		drawSkills(s, card(s, r), p.progress.Syllabus)
	case trendTab:
		chart, grid := halves(s, r, 0.54)
		drawChart(s, card(s, chart), report.Growth(s.Words, &p.progress))
		p.drawGrid(s, card(s, grid))
	case profileTab:
		p.menu.tightMenu(s, r, 66, p.profileRows(s))
	}
}
