package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var (
	childrenTab = tab{"tab/children", art.Friends, "corner.children"}
	classTab    = tab{"tab/class", art.Chart, "corner.class"}
	needsTab    = tab{"tab/needs", art.Bulb, "corner.needs"}
	filesTab    = tab{"tab/files", art.Folder, "corner.files"}
	settingsTab = tab{"tab/settings", art.Gear, "corner.settings"}
)

// home is the first page behind the gate.
type home struct {
	nav           *navigator
	records       *records
	files         *files
	settings      *settingsMenu
	sharing       *sharingMenu
	savingStopped func() bool
	outdated      bool // a sync has changed the children since they were read

	period tutor.Period
	tab    tab
	filter filter
	pages  pager
	review classReview
	order  order
}

// enter opens the corner. A family lands on each child's week, and with one child on that child's page.
func (h *home) enter() {
	var (
		settings profiles.Settings
		damage   profiles.Damage
		damaged  bool
	)
	h.records.change(func() (err error) {
		damage, damaged = h.records.store.Damage()
		settings, err = h.records.store.Settings()
		return err
	}, func() {
		h.tab, h.settings.stored = childrenTab, settings
		h.nav.unlock(h.draw, h.refresh)
		warn := h.warnOfStoppedSaving
		if damaged {
			warn = func() { h.warnOfDamage(damage) }
		}
		children := h.records.roster.members(filter{})
		if len(children) > 0 && len(children) <= family {
			h.period = tutor.Week
		}
		if len(children) == 1 {
			h.childPage(children[0].ID).open(warn)
		} else {
			h.refresh()
			warn()
		}
	})
}

func (h *home) childPage(id profiles.ChildID) *childPage {
	return &childPage{nav: h.nav, records: h.records, files: h.files, period: &h.period, id: id, tab: overviewTab, openWork: h.openWorkFor}
}

func (h *home) openChild(id profiles.ChildID) { h.childPage(id).open(func() {}) }

func (h *home) draw(s *scene.Scene) {
	top := banner{icon: art.GuideHappy, title: "corner.title"}
	top.print = func() { h.files.openPrinting(h.filter.class, h.records.roster.members(h.filter)) }
	if h.tab == classTab || h.tab == needsTab || h.tab == filesTab {
		top.periods = &periodChoice{&h.period, h.refresh}
	}
	if browser := h.settings.browser; browser != nil {
		if reminder := browser.ask().reminder(); reminder != "" && (!h.sharing.On() || browser.ask().SafariTab) {
			top.icon, top.subtitle = art.Warning, s.Say(reminder)
		}
	}
	if slices.ContainsFunc(h.records.roster.members(h.filter), func(child profiles.Child) bool { return child.Sample }) {
		top.subtitle = s.Say("corner.has-samples")
	}
	if h.sharing.status().Failure != nil {
		top.icon, top.subtitle = art.Warning, s.Say("share.failing")
	}
	if h.savingStopped() {
		top.icon, top.subtitle = art.Warning, s.Say("damage.stopped")
	}
	tabs := []tab{childrenTab, classTab, needsTab, filesTab, settingsTab}
	if h.sharing.Sharer != nil {
		tabs = slices.Insert(tabs, len(tabs)-1, sharingTab)
	}
	r := drawTabs(s, h.nav.frame(s, top), tabs, h.tab, func(t tab) {
		h.tab, h.pages = t, pager{}
		h.refresh()
	})
	switch h.tab {
	case childrenTab:
		h.drawChildren(s, r)
	case classTab:
		h.drawClass(s, r)
	case needsTab:
		h.drawNeeds(s, r)
	case filesTab:
		h.drawFiles(s, r)
	case sharingTab:
		h.sharing.draw(s, r)
	case settingsTab:
		h.pages.tightMenu(s, r, 88, h.settings.rows(s))
	}
}

// refresh brings the first page up to date with the store, the filter and the period.
func (h *home) refresh() {
	if h.outdated {
		h.reread()
		return
	}
	if len(h.records.roster.members(h.filter)) == 0 {
		h.filter = filter{}
	}
	switch size := len(h.records.roster.members(h.filter)); {
	case h.tab == sharingTab:
		h.sharing.readDeleted()
	case h.tab == classTab || h.tab == needsTab:
		h.reviewClass(h.period)
	case h.tab == childrenTab && size > 0 && size <= family:
		h.reviewClass(tutor.Week)
	}
}

// listRoom is the room around a list of children.
type listRoom struct{ extra, arrows, list scene.Rect }

// drawFilter paints the choice of class, and shares out the rest of r.
func (h *home) drawFilter(s *scene.Scene, r scene.Rect) (room listRoom) {
	top, r := r.CutTop(buttonHeight, gap)
	choice, top := top.CutLeft(wideOrTall[float32](s, 330, 290), gap)
	if len(h.records.roster.children) > 0 {
		classButton(s, "group", choice, h.filter.name(s), h.chooseFilter)
	}
	if s.Tall() {
		room.extra = top
		room.arrows, room.list = r.CutBottom(buttonHeight, gap)
	} else {
		room.arrows, room.extra = top.CutRight(pagerWidth, gap)
		room.list = r
	}
	return room
}

func (h *home) chooseFilter() {
	h.nav.choose("corner.class", func(s *scene.Scene) (options []option) {
		filters := []filter{{}}
		for _, class := range h.records.roster.classes(s.Words) {
			filters = append(filters, inClass(class))
		}
		if archived := (filter{archived: true}); len(h.records.roster.members(archived)) > 0 {
			filters = append(filters, archived)
		}
		for i, f := range filters {
			options = append(options, option{id: scene.Nth("option", i), text: f.name(s), typed: true, chosen: f == h.filter, pick: func() {
				h.filter, h.pages = f, pager{}
				h.refresh()
			}})
		}
		return options
	})
}
