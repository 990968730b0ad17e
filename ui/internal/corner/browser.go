package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// Browser is what a browser does for the app that runs in it.
type Browser struct {
	KeepsData    bool // it has promised not to erase the data for room
	WorksOffline bool
	StaysAwake   bool // it can keep a kiosk's screen on
	PlainHTTP    bool // at such an address it does none of those
	SafariTab    bool // of an iPad or iPhone, whose data is not the Home Screen's and lasts a week without a visit
}

// finding is one thing that a grown-up should know about the browser.
type finding struct {
	good bool
	text locales.ID
}

// findings has the most pressing first.
func (b Browser) findings() (all []finding) {
	either := func(good bool, yes, no locales.ID) {
		if !good {
			yes = no
		}
		all = append(all, finding{good, yes})
	}
	if b.SafariTab {
		all = append(all, finding{false, "browser.home-screen"})
	}
	either(b.KeepsData, "browser.kept", "browser.not-kept")
	if b.PlainHTTP {
		return append(all, finding{false, "browser.plain"}, finding{false, "browser.same-address"})
	}
	either(b.WorksOffline, "browser.offline", "browser.not-offline")
	either(b.StaysAwake, "browser.awake", "browser.not-awake")
	return all
}

// reminder is the one line for the corner's first page, or "" if all is well.
func (b Browser) reminder() locales.ID {
	switch {
	case b.SafariTab:
		return "browser.install-first"
	case !b.KeepsData:
		return "browser.back-up"
	}
	return ""
}

// browserPage tells a grown-up how safe the data is in this browser.
type browserPage struct {
	nav    *navigator
	ask    func() Browser
	backUp func()
}

func (p *browserPage) row(s *scene.Scene) row {
	entry := row{id: "browser", icon: art.TickGreen, title: "browser.title", note: s.Say("browser.all-well"), tap: func() { p.nav.visit(p.draw) }}
	if reminder := p.ask().reminder(); reminder != "" {
		entry.icon, entry.note = art.Warning, s.Say(reminder)
	}
	return entry
}

// warnOfSafariTab comes at every visit, since whatever is done in that tab will be lost.
func (p *browserPage) warnOfSafariTab() {
	if p.ask().SafariTab {
		p.nav.inform(art.Warning, "browser.install-first", func(s *scene.Scene) []string { return []string{s.Say("browser.home-screen")} })
	}
}

func (p *browserPage) draw(s *scene.Scene) {
	const iconSize, tallestRow = 64, 160
	foot, r := p.nav.frame(s, banner{icon: art.Globe, title: "browser.title"}).CutBottom(buttonHeight, gap)
	findings := p.ask().findings()
	r.H = min(r.H, tallestRow*float32(len(findings)))
	for i, cell := range r.Grid(1, len(findings), 10) {
		picture, words := card(s, cell).CutLeft(iconSize, gap)
		icon := art.Warning
		if findings[i].good {
			icon = art.TickGreen
		}
		s.Picture(icon, picture)
		s.Prose(s.Say(findings[i].text), words, body)
	}
	actions(s, foot, action{"backup", "files.backup", primary, p.backUp})
}
