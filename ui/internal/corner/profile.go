package corner

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (p *childPage) profileRows(s *scene.Scene) []row {
	child := p.child()
	sel := selection{p.Corner, []profiles.Child{child}, p.reload}
	rows := slices.Concat([]row{
		{id: "details", icon: face(child), title: "child.details", tap: func() { p.openForm(child) }},
		{id: "export", icon: art.File, title: "files.export", tap: func() { p.chooseExport(child) }},
	}, sel.guidanceRows(s), []row{
		{id: "sittings", icon: art.Replay, title: "child.sittings", note: s.Say("child.sittings-note"), tap: p.showSittings},
	})
	if len(p.roster.children) > 1 {
		rows = append(rows, row{id: "join", icon: art.Friends, title: "child.join", note: s.Say("child.join-note"), tap: p.chooseJoin})
	}
	return append(rows, sel.archiveRow(s), sel.deleteRow(s))
}

// openGroup is the page that changes all the children on the list at once.
func (c *Corner) openGroup() {
	g := c.home.group
	var pages pager
	c.visit(func(s *scene.Scene) {
		sel := selection{c, c.roster.members(g), func() {}}
		r := c.frame(s, banner{icon: art.Friends, name: g.name(s), subtitle: counted(s, "export.children", len(sel.children))})
		rows, leaving := sel.guidanceRows(s), selection{c, sel.children, c.back}
		if classmates(sel.children) { // classes that were poured into one could not be told apart again
			rows = append(rows, leaving.moveRow())
		}
		pages.menu(s, r, held[float32](s, 130, 110), append(rows, leaving.archiveRow(s), sel.deleteRow(s)))
	})
}

// moveRow moves a class, and the list follows it.
func (sel selection) moveRow() row {
	return row{id: "move", icon: art.Door, title: "child.move", tap: func() {
		sel.chooseClass(sel.children[0].Class, func(class string) {
			sel.edit(sel.children, func(child *profiles.Child) { child.Class = class }, func() {
				if sel.home.group.oneClass {
					sel.home.group = inClass(class)
				}
				sel.changed()
			})
		})
	}}
}

func (sel selection) archiveRow(s *scene.Scene) row {
	archived := len(sel.children) > 0 && sel.children[0].Archived
	w := row{id: "archive", icon: art.Folder, title: "child.archive", note: s.Say("child.archive-note"), tap: func() {
		sel.edit(sel.children, func(child *profiles.Child) { child.Archived = !archived }, sel.changed)
	}}
	if archived {
		w.id, w.title, w.note = "bring-back", "child.bring-back", ""
	}
	return w
}

func (sel selection) deleteRow(s *scene.Scene) row {
	return row{id: "delete", icon: art.Trash, title: "child.delete", note: s.Say("child.delete-note"), tap: func() {
		sel.confirm("child.delete", sel.children, func(s *scene.Scene) string {
			return counted(s, "child.delete-sure", len(sel.children))
		}, sel.delete)
	}}
}

func (sel selection) delete() {
	task, now := sel.begin("child.deleting"), sel.host.Now()
	var failure error
	sel.change(func() error {
		for i, child := range sel.children {
			_ = task.step(i, len(sel.children)) // deleting cannot be stopped
			if failure = sel.host.Store.DeleteChild(child.ID); failure != nil {
				return nil // the list is read again all the same, since some may be gone
			}
		}
		failure = sel.host.Store.Maintain(now) // erases their traces from the snapshots
		return nil
	}, func() {
		sel.back()
		if failure != nil {
			sel.fail(failure)
		}
	})
}

// confirm asks before something that cannot be undone, and shows whom it is about.
func (c *Corner) confirm(title locales.ID, children []profiles.Child, warning func(*scene.Scene) string, yes func()) {
	c.show(func(s *scene.Scene) {
		const mostNamed = 2
		r := c.sheet(s, 480, s.Say(title))
		who, r := r.CutTop(96, gap)
		foot, r := r.CutBottom(touch, gap)
		if len(children) > mostNamed {
			drawFaces(s, card(s, who), children)
		} else {
			for i, cell := range who.Grid(len(children), 1, gap) {
				drawChild(s, card(s, cell), children[i], aboutChild(s, children[i]))
			}
		}
		s.Describe(who, someNames(s, children, mostNamed))
		s.Prose(warning(s), r, body)
		actions(s, foot, action{"confirm", title, danger, yes}, c.cancel())
	})
}

// chooseJoin offers the other children. Those of the same given name come first, since a
// child who made their own profile typed no more than that.
func (p *childPage) chooseJoin() {
	keep := p.child()
	unlike := func(child profiles.Child) int {
		if strings.EqualFold(givenName(child), givenName(keep)) {
			return 0
		}
		return 1
	}
	p.choose("child.join", func(s *scene.Scene) (options []option) {
		others := slices.Concat(p.roster.sorted(group{}, s.Words), p.roster.sorted(group{archived: true}, s.Words))
		others = slices.DeleteFunc(others, func(child profiles.Child) bool { return child.ID == keep.ID })
		slices.SortStableFunc(others, func(a, b profiles.Child) int { return cmp.Compare(unlike(a), unlike(b)) })
		for i, other := range others {
			options = append(options, childOption(s, i, other, func() { p.join(keep, other) }))
		}
		return options
	})
}

func givenName(child profiles.Child) string {
	given, _, _ := strings.Cut(child.Name, " ")
	return given
}

func (p *childPage) join(keep, other profiles.Child) {
	p.confirm("child.join", []profiles.Child{keep, other}, func(s *scene.Scene) string { return s.Say("child.join-sure") }, func() {
		p.change(func() error { return p.host.Store.Join(keep.ID, other.ID) }, func() { p.load(p.dismiss) })
	})
}
