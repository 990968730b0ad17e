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
	limit int // a family's, in minutes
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
			u.class, u.limit = true, 0
			u.admit(u.store)
		}},
	})
	actions(s, foot, action{"skip", "first.skip", plain, nav.back})
}

func (u *setUp) drawLimits(s *scene.Scene) {
	r := u.home.nav.frame(s, setUpBanner)
	words, r := r.Sized(min(r.W, 900), min(r.H, 580)).CutTop(80, 0)
	s.Prose(s.Say("first.how-long"), words, scene.Strong(32, scene.DeepPond))
	hint, r := r.CutTop(100, gap)
	s.Prose(s.Say("first.how-long-hint"), hint, scene.Style{Size: 25})
	all := limits(s)
	for i, cell := range r.Grid(2, (len(all)+1)/2, gap)[:len(all)] {
		option{text: all[i].name}.draw(s, cell)
		s.OnTap(scene.Nth("option", i), cell, scene.AsButton(all[i].name), func() {
			u.limit = all[i].value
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
		if settings.FirstLimit = u.limit; u.class { // a family's stay unchosen, so that a later import still protects
			settings.LetChildrenAdd(false)
			settings.LetChildrenPickLanguage(false)
		}
		if err := store.SetSettings(settings); err != nil || u.class {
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
	foot, r := h.nav.frame(s, setUpBanner).CutBottom(buttonHeight, gap)
	words, r := r.CutTop(90, gap)
	s.Prose(s.Say("first.ready"), words, scene.Strong(30, scene.DeepPond))
	// Each way on starts from the corner's first page, where it also ends.
	from := func(open func()) func() { return func() { h.nav.pages = h.nav.pages[:1]; open() } }
	var rows []row
	if u.class {
		rows = append(rows, row{id: "import", icon: art.File, title: "import.title", tap: from(h.importList)})
	}
	if u.class && h.sharing.Sharer != nil && !h.sharing.On() {
		rows = append(rows, row{id: "join", icon: art.Globe, title: "join.title", tap: from(h.sharing.askForLink)})
	}
	rows = append(rows, row{id: "add", icon: art.Pencil, title: "child.add", tap: from(h.addChild)})
	settings := slices.DeleteFunc(h.settings.rows(s), func(entry row) bool { return entry.id != "liberties" && entry.id != "kiosk" })
	u.pages.menu(s, r, 100, append(rows, settings...))
	actions(s, foot, action{"done", "first.done", primary, h.nav.leave})
}
