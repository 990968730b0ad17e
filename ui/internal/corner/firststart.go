package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var setUpBanner = banner{icon: art.GuideHappy, title: "first.title"}

// setUp asks whom the device is for, and chooses settings to suit. It stores nothing before admit lets it.
type setUp struct {
	home  *home
	admit func(then func())
	class bool
	limit int  // a family's, in minutes
	keep  bool // the limits stay as they are
	pages pager
}

// FirstStart returns the set-up. Its questions stand before the gate, which ends with a new PIN and its recovery code.
func FirstStart(host Host) *Corner {
	c := assemble(host)
	u := &setUp{home: c.home, admit: func(then func()) {
		c.gate.passed = then
		c.gate.ask()
	}}
	c.nav.lock(u.drawKinds)
	return c
}

func (h *home) setUpAgain() {
	h.nav.visit((&setUp{home: h, admit: func(then func()) { then() }}).drawKinds)
}

func (u *setUp) drawKinds(s *scene.Scene) {
	nav := u.home.nav
	foot, r := nav.frame(s, setUpBanner).CutBottom(buttonHeight, gap)
	drawQuestion(s, r, s.Say("first.who"), []row{
		{id: "family", icon: art.Home, title: "first.family", note: s.Say("first.family-note"), tap: func() {
			u.class = false
			nav.visit(u.drawLimits)
		}},
		{id: "class", icon: art.Friends, title: "first.class", note: s.Say("first.class-note"), tap: func() {
			u.class, u.keep = true, true
			u.admit(u.store)
		}},
	})
	actions(s, foot, action{"skip", "first.skip", plain, nav.back})
}

func (u *setUp) drawLimits(s *scene.Scene) {
	r, children := u.home.nav.frame(s, setUpBanner), u.home.records.roster.members(filter{})
	if len(children) > 0 {
		var foot scene.Rect
		foot, r = r.CutBottom(buttonHeight, gap)
		actions(s, foot, action{"keep", "first.keep", plain, func() {
			u.keep = true
			u.admit(u.store)
		}})
	}
	words, r := r.Sized(min(r.W, 900), min(r.H, 580)).CutTop(80, 0)
	s.Prose(s.Say("first.how-long"), words, scene.Strong(32, scene.DeepPond))
	hint, r := r.CutTop(100, gap)
	s.Prose(s.Say("first.how-long-hint"), hint, scene.Style{Size: 25})
	all := limits(s)
	for i, cell := range r.Grid(2, (len(all)+1)/2, gap)[:len(all)] {
		option{text: all[i].name}.draw(s, cell)
		s.OnTap(scene.Nth("option", i), cell, scene.AsButton(all[i].name), func() {
			u.limit, u.keep = all[i].value, false
			u.admit(u.store)
		})
	}
}

// store gives a family's limit to the children who are here already, too.
func (u *setUp) store() {
	h := u.home
	var settings profiles.Settings
	h.records.change(func() (err error) {
		store := h.records.store
		if settings, err = store.Settings(); err != nil {
			return err
		}
		if !u.keep {
			settings.FirstLimit = u.limit
		}
		if u.class { // a family's stay unchosen, so that a later import still protects
			settings.FirstLimit = 0
			settings.LetChildrenAdd(false)
			settings.LetChildrenPickLanguage(false)
		}
		if err := store.SetSettings(settings); err != nil || u.keep {
			return err
		}
		children, err := store.Children()
		if err != nil {
			return err
		}
		for i := range children {
			children[i].Limit = u.limit
		}
		return store.UpdateChildren(children...)
	}, func() {
		h.tab, h.settings.stored = childrenTab, settings
		h.settings.apply(settings)
		h.nav.unlock(h.draw, h.refresh)
		h.nav.visit(u.drawReady)
	})
}

// drawReady leads on to the children, and to the settings that most often differ.
func (u *setUp) drawReady(s *scene.Scene) {
	h := u.home
	top, text := setUpBanner, s.Say("first.ready")
	if children := len(h.records.roster.members(filter{})); children > 0 {
		top.subtitle, text = counted(s, "export.children", children), s.Say("first.ready-to-play")
	}
	foot, r := h.nav.frame(s, top).CutBottom(buttonHeight, gap)
	words, r := r.CutTop(90, gap)
	s.Prose(text, words, scene.Strong(30, scene.DeepPond))
	var rows []row
	if u.class {
		rows = append(rows, row{id: "import", icon: art.File, title: "import.title", tap: h.importList})
	}
	if u.class && h.sharing.Sharer != nil && !h.sharing.On() {
		rows = append(rows, row{id: "join", icon: art.Globe, title: "join.title", tap: h.sharing.askForLink})
	}
	rows = append(rows, row{id: "add", icon: art.Pencil, title: "child.add", tap: h.addChild})
	settings := slices.DeleteFunc(h.settings.rows(s), func(entry row) bool { return entry.id != "liberties" && entry.id != "kiosk" })
	u.pages.menu(s, r, 100, append(rows, settings...))
	actions(s, foot, action{"done", "first.done", primary, h.nav.leave})
}
