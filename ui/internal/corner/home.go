package corner

import (
	"slices"

	"beaver-gang/profiles"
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
	tab    tab
	group  group
	pages  pager
	review classReview
	column int // the skill whose counts the class table shows, from 1; 0 for all
}

// enter opens the corner. A family with one child lands on that child's progress.
func (c *Corner) enter() {
	var (
		settings profiles.Settings
		damage   profiles.Damage
		damaged  bool
	)
	c.change(func() (err error) {
		damage, damaged = c.host.Store.Damage()
		settings, err = c.host.Store.Settings()
		return err
	}, func() {
		c.open, c.settings, c.home = true, settings, home{tab: childrenTab}
		c.start(c.drawHome)
		warn := c.warnOfStoppedSaving
		if damaged {
			warn = func() { c.warnOfDamage(damage) }
		}
		if children := c.roster.members(group{}); len(children) == 1 {
			c.openChild(children[0].ID, warn)
		} else {
			warn()
		}
	})
}

func (c *Corner) drawHome(s *scene.Scene) {
	h := &c.home
	top := banner{icon: art.GuideHappy, title: "corner.title"}
	if h.tab == classTab || h.tab == needsTab || h.tab == filesTab {
		top.periods = c.refreshHome
	}
	if slices.ContainsFunc(c.roster.members(h.group), func(child profiles.Child) bool { return child.Sample }) {
		top.subtitle = s.Say("corner.has-samples")
	}
	if c.host.SavingStopped() {
		top.icon, top.subtitle = art.Warning, s.Say("damage.stopped")
	}
	r := drawTabs(s, c.frame(s, top), []tab{childrenTab, classTab, needsTab, filesTab, settingsTab}, h.tab, func(t tab) {
		h.tab, h.pages = t, pager{}
		c.refreshHome()
	})
	switch h.tab {
	case childrenTab:
		c.drawChildren(s, r)
	case classTab:
		c.drawClass(s, r)
	case needsTab:
		c.drawNeeds(s, r)
	case filesTab:
		c.drawFiles(s, r)
	case settingsTab:
		h.pages.menu(s, r, 88, c.settingRows(s))
	}
}

// refreshHome brings the first page up to date with the store, the group and the period.
func (c *Corner) refreshHome() {
	h := &c.home
	if len(c.roster.members(h.group)) == 0 {
		h.group = group{}
	}
	if h.tab == classTab || h.tab == needsTab {
		c.reviewClass()
	}
}

// tools is the room around a list of children.
type tools struct{ extra, arrows, list scene.Rect }

// drawTools paints the choice of group, and shares out the rest of r.
func (c *Corner) drawTools(s *scene.Scene, r scene.Rect) (t tools) {
	top, r := r.CutTop(touch, gap)
	choice, top := top.CutLeft(held[float32](s, 330, 290), gap)
	if len(c.roster.children) > 0 {
		picker(s, "group", choice, c.home.group.name(s), c.chooseGroup)
	}
	if s.Tall() {
		t.extra = top
		t.arrows, t.list = r.CutBottom(touch, gap)
	} else {
		t.arrows, t.extra = top.CutRight(pagerWidth, gap)
		t.list = r
	}
	return t
}

func (c *Corner) chooseGroup() {
	c.choose("corner.class", func(s *scene.Scene) (options []option) {
		groups := []group{{}}
		for _, class := range c.roster.classes(s.Words) {
			groups = append(groups, inClass(class))
		}
		if archived := (group{archived: true}); len(c.roster.members(archived)) > 0 {
			groups = append(groups, archived)
		}
		for i, g := range groups {
			options = append(options, option{id: scene.Nth("option", i), text: g.name(s), typed: true, chosen: g == c.home.group, pick: func() {
				c.home.group, c.home.pages = g, pager{}
				c.refreshHome()
			}})
		}
		return options
	})
}

func (c *Corner) drawChildren(s *scene.Scene, r scene.Rect) {
	t := c.drawTools(s, r)
	add := action{"add", "child.add", primary, c.addChild}
	children := c.roster.sorted(c.home.group, s.Words)
	if len(children) == 0 {
		room := nothing(s, t.list, "corner.nobody")
		actions(s, room.Sized(580, touch), action{"import", "import.title", plain, c.importList}, add)
		return
	}
	actions(s, t.extra, action{"whole-class", "child.whole-class", plain, c.openGroup}, add)
	l := list{len(children), held(s, 4, 2), 70, 8}
	// A line that would be the same under every name leaves its room to the names.
	alike := !slices.ContainsFunc(children, func(child profiles.Child) bool { return aboutChild(s, child) != aboutChild(s, children[0]) })
	switch {
	case l.count <= 6:
		l.columns, l.height = held(s, 2, 1), 110
	case alike && l.count > l.columns*l.rows(t.list):
		l.columns++ // a class of 30 on one page
	}
	c.home.pages.draw(s, t.list, t.arrows, l, func(i int, r scene.Rect) {
		var about string
		if !alike {
			about = aboutChild(s, children[i])
		}
		drawChild(s, card(s, r).Pad(-14, -6), children[i], about)
		s.OnTap(scene.Nth("child", i), r, scene.AsButton(dotted(childLabel(s, children[i]), about)), func() { c.openChild(children[i].ID, nil) })
	})
}
