package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (h *home) drawChildren(s *scene.Scene, r scene.Rect) {
	r = h.nav.warnOfFonts(s, r, h.records.roster.members(filter{}))
	room := h.drawFilter(s, r)
	add := action{"add", "child.add", primary, h.addChild}
	children := h.records.roster.sorted(h.filter, s.Words)
	if len(children) == 0 {
		under := drawEmpty(s, room.list, "corner.nobody")
		actions(s, under.Sized(580, buttonHeight), action{"import", "import.title", plain, h.importList}, add)
		return
	}
	buttons := []action{{"whole-class", "child.whole-class", plain, h.openWholeClass}, add}
	if work := (action{"work", "work.title", plain, h.openWork}); s.Tall() && !h.filter.archived {
		beside, _ := room.arrows.CutRight((room.arrows.W-pagerWidth)/2-gap, 0)
		work.draw(s, beside)
	} else if !h.filter.archived {
		buttons = slices.Insert(buttons, 0, work)
	}
	actions(s, room.extra, buttons...)
	l := list{len(children), wideOrTall(s, 4, 2), 70, 8}
	// A line that would be the same under every name leaves its room to the names.
	alike := !slices.ContainsFunc(children, func(child profiles.Child) bool { return aboutChild(s, child) != aboutChild(s, children[0]) })
	switch {
	case l.count <= family:
		l.columns, l.height = wideOrTall(s, 2, 1), wideOrTall[float32](s, 156, 130)
	case alike && l.count > l.columns*l.rows(room.list):
		l.columns++ // a class of 30 on one page
	}
	h.pages.draw(s, room.list, room.arrows, l, func(i int, r scene.Rect) {
		var about string
		if !alike {
			about = aboutChild(s, children[i])
		}
		if len(children) <= family && h.review.has(children[i]) {
			about = joined(about, drawGlance(s, card(s, r).Pad(0, -6), children[i], about, h.review.progress(children[i])))
		} else {
			drawChild(s, card(s, r).Pad(-14, -6), children[i], about)
		}
		s.OnTap(scene.Nth("child", i), r, scene.AsButton(joined(childLabel(s, children[i]), about)), func() { h.openChild(children[i].ID) })
	})
}

func (h *home) addChild() {
	var class string
	if listed := h.records.roster.members(h.filter); classmates(listed) {
		class = listed[0].Class
	}
	openForm(h.nav, h.records, profiles.Child{Class: class, Face: h.records.roster.faceCounts(class, "").FreeFrom(0)})
}

// openWholeClass is the page that changes all the children on the list at once.
func (h *home) openWholeClass() {
	f := h.filter
	var pages pager
	h.nav.visit(func(s *scene.Scene) {
		sel := selection{h.nav, h.records, h.records.roster.members(f), func() {}}
		r := h.nav.frame(s, banner{icon: art.Friends, name: f.name(s), subtitle: counted(s, "export.children", len(sel.children))})
		rows, leaving := sel.guidanceRows(s), selection{h.nav, h.records, sel.children, h.nav.back}
		if classmates(sel.children) { // classes that were poured into one could not be told apart again
			rows = append(rows, leaving.moveRow(h.followClass))
		}
		pages.menu(s, r, wideOrTall[float32](s, 92, 90), append(rows, leaving.archiveRow(s), sel.deleteRow(s)))
	})
}

// followClass keeps a class on the list when it is moved.
func (h *home) followClass(class string) {
	if h.filter.oneClass {
		h.filter = inClass(class)
	}
}

// importList ends at the list of the children who were imported.
func (h *home) importList() {
	h.files.importList(h.filter.class, func(imported filter) {
		h.tab, h.filter, h.pages = childrenTab, imported, pager{}
	})
}
