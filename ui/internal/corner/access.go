package corner

import (
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var (
	sensesTab = tab{"tab/senses", art.Eye, "access.senses"}
	touchTab  = tab{"tab/touch", art.Paw, "access.touch"}
)

// accessPage sets how one child, or several, see, hear and touch the game.
type accessPage struct {
	sel   selection
	found []profiles.Child // as they were when the page was opened
	tab   tab
	pages pager
	typed string // on the keypad of the preview
}

// accessRow says what one child has set, or who among several has anything set.
func (sel selection) accessRow(s *scene.Scene) row {
	page := &accessPage{sel: sel, found: sel.children, tab: sensesTab}
	entry := row{id: "access", icon: art.Paw, title: "access.title", tap: func() { sel.nav.visit(page.draw) }}
	const mostNamed = 3
	switch own := those(sel.children, func(child profiles.Child) bool { return len(whatIsSet(s, child.Access)) > 0 }); {
	case len(own) == 0:
		entry.note = s.Say("access.note")
	case len(sel.children) == 1:
		entry.typed = strings.Join(whatIsSet(s, own[0].Access), ", ")
	default:
		entry.typed = someNames(s, own, mostNamed)
	}
	return entry
}

// whatIsSet names the settings that a child has of their own, those that change the most first.
func whatIsSet(s *scene.Scene, own profiles.Access) (titles []string) {
	for _, setting := range []struct {
		set   bool
		title locales.ID
	}{
		{own.Switches != profiles.NoSwitches, "access.switches"},
		{own.LargeText, "access.large"},
		{own.HighContrast, "access.contrast"},
		{own.IgnoreRepeats, "access.repeats"},
		{own.KeypadLeft, "access.left"},
		{own.LongIdle, "access.idle"},
		{own.Pace != "", "settings.pace"},
		{own.Motion != "", "settings.motion"},
		{own.Speech != "", "sound.speech"},
		{own.NoEffects, "access.no-effects"},
	} {
		if setting.set {
			titles = append(titles, s.Say(setting.title))
		}
	}
	return titles
}

func (p *accessPage) draw(s *scene.Scene) {
	p.sel.children = p.sel.current()
	top := banner{icon: art.Friends, title: "access.title", subtitle: counted(s, "export.children", len(p.sel.children))}
	if len(p.sel.children) == 1 {
		top.icon, top.subtitle = face(p.sel.children[0]), childName(s, p.sel.children[0])
	}
	r := drawTabs(s, p.sel.nav.frame(s, top), []tab{sensesTab, touchTab}, p.tab, func(t tab) { p.tab = t })
	menu, preview := halves(s, r, wideOrTall[float32](s, 0.57, 0.52))
	rows, show := p.sensesRows, p.showLook
	if p.tab == touchTab {
		rows, show = p.touchRows, p.showKeypad
	}
	all := rows(s)
	p.pages.fill(s, menu, list{len(all), 1, min(104, (menu.H+8)/float32(len(all))-8.1), 8}, func(i int, r scene.Rect) { all[i].draw(s, r) })
	s.FromTheLeft(preview, func() { s.Aided(p.aids(), func() { show(s, preview) }) })
}

func (p *accessPage) sensesRows(s *scene.Scene) []row {
	return []row{
		p.switchRow(s, row{id: "large-text", icon: art.Book, title: "access.large"}, func(a *profiles.Access) *bool { return &a.LargeText }),
		p.switchRow(s, row{id: "contrast", icon: art.Eye, title: "access.contrast", note: s.Say("access.contrast-note")},
			func(a *profiles.Access) *bool { return &a.HighContrast }),
		fieldRow(p.sel, s, row{id: "pace", icon: art.Skip, title: "settings.pace"}, ownPaces,
			func(c *profiles.Child) *profiles.OwnPace { return &c.Access.Pace }),
		fieldRow(p.sel, s, row{id: "motion", icon: art.Sparkle, title: "settings.motion"}, yesOrNo(profiles.Off, profiles.On),
			func(c *profiles.Child) *profiles.Preference { return &c.Access.Motion }),
		fieldRow(p.sel, s, row{id: "speech", icon: art.Speaker, title: "sound.speech"}, yesOrNo(profiles.On, profiles.Off),
			func(c *profiles.Child) *profiles.Preference { return &c.Access.Speech }),
		p.switchRow(s, row{id: "effects", icon: art.Knock, title: "access.no-effects"}, func(a *profiles.Access) *bool { return &a.NoEffects }),
	}
}

func (p *accessPage) touchRows(s *scene.Scene) []row {
	rows := []row{
		p.switchRow(s, row{id: "repeats", icon: art.Replay, title: "access.repeats", note: s.Say("access.repeats-note")},
			func(a *profiles.Access) *bool { return &a.IgnoreRepeats }),
		p.idleRow(s),
		p.switchRow(s, row{id: "keypad-left", icon: art.Back, title: "access.left"}, func(a *profiles.Access) *bool { return &a.KeypadLeft }),
		fieldRow(p.sel, s, row{id: "switches", icon: art.Paw, title: "access.switches"}, switchCounts,
			func(c *profiles.Child) *profiles.Switches { return &c.Access.Switches }),
	}
	if slices.ContainsFunc(p.sel.children, func(child profiles.Child) bool { return child.Access.Switches == profiles.OneSwitch }) {
		rows = append(rows, fieldRow(p.sel, s, row{id: "scan-speed", icon: art.Skip, title: "access.scan"}, scanSpeeds,
			func(c *profiles.Child) *profiles.ScanSpeed { return &c.Access.ScanSpeed }))
	}
	return rows
}

// idleRow shows as on for children with switches, who always have the longer wait.
func (p *accessPage) idleRow(s *scene.Scene) row {
	entry := row{id: "idle", icon: art.GuideSleeping, title: "access.idle", note: s.Say("access.idle-note")}
	if p.switches() == profiles.NoSwitches {
		return p.switchRow(s, entry, func(a *profiles.Access) *bool { return &a.LongIdle })
	}
	on := true
	entry.on, entry.tap = &on, func() {}
	return entry
}

// forAll reports whether every child has a setting on.
func (p *accessPage) forAll(field func(*profiles.Access) *bool) bool {
	return !slices.ContainsFunc(p.sel.children, func(child profiles.Child) bool { return !*field(&child.Access) })
}

// switchRow shows as on only if it is on for all. Turning it on and off again asks about those who had it before.
func (p *accessPage) switchRow(s *scene.Scene, entry row, field func(*profiles.Access) *bool) row {
	on := p.forAll(field)
	if sharedValue(p.sel.children, func(c *profiles.Child) *bool { return field(&c.Access) }) == nil {
		entry.note = s.Say("corner.mixed")
	}
	had := among(idsOf(those(p.found, func(child profiles.Child) bool { return *field(&child.Access) })))
	entry.on, entry.tap = &on, func() {
		setForAll(p.sel, !on, func(child profiles.Child) bool { return had(child) && *field(&child.Access) }, func(child *profiles.Child) { *field(&child.Access) = !on })
	}
	return entry
}

func ownPaces(s *scene.Scene) []named[profiles.OwnPace] {
	return []named[profiles.OwnPace]{
		{"", s.Say("access.as-device")},
		{profiles.OwnSlow, s.Say("settings.slow")},
		{profiles.OwnNormal, s.Say("settings.normal")},
		{profiles.OwnFast, s.Say("settings.fast")},
	}
}

func yesOrNo(yes, no profiles.Preference) func(*scene.Scene) []named[profiles.Preference] {
	return func(s *scene.Scene) []named[profiles.Preference] {
		return []named[profiles.Preference]{{"", s.Say("access.as-device")}, {yes, s.Say("access.yes")}, {no, s.Say("access.no")}}
	}
}

func switchCounts(s *scene.Scene) []named[profiles.Switches] {
	return []named[profiles.Switches]{
		{profiles.NoSwitches, s.Say("access.no-switch")},
		{profiles.OneSwitch, s.Say("access.one-switch")},
		{profiles.TwoSwitches, s.Say("access.two-switches")},
	}
}

func scanSpeeds(s *scene.Scene) []named[profiles.ScanSpeed] {
	return []named[profiles.ScanSpeed]{
		{profiles.ScanSlowest, s.Say("access.very-slow")},
		{profiles.ScanSlow, s.Say("settings.slow")},
		{"", s.Say("settings.normal")},
		{profiles.ScanFast, s.Say("settings.fast")},
	}
}
