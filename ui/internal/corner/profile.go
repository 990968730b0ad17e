package corner

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (p *childPage) profileRows(s *scene.Scene) []row {
	child := p.child()
	sel := selection{p.nav, p.records, []profiles.Child{child}, p.reload}
	rows := slices.Concat([]row{
		{id: "details", icon: face(child), title: "child.details", tap: func() { openForm(p.nav, p.records, child) }},
		{id: "export", icon: art.File, title: "files.export", tap: func() { p.files.chooseExport(child, *p.period) }},
		{id: "take-home", icon: art.Home, title: "child.take-home", note: s.Say("child.take-home-note"), tap: func() { p.files.backUpChild(child) }},
	}, p.workRow(), sel.guidanceRows(s), []row{
		{id: "sittings", icon: art.Replay, title: "child.sittings", note: s.Say("child.sittings-note"), tap: p.showSittings},
	})
	if len(p.records.roster.children) > 1 {
		rows = append(rows, row{id: "join", icon: art.Friends, title: "child.join", note: s.Say("child.join-note"), tap: p.chooseJoin})
	}
	return append(rows, sel.archiveRow(s), sel.deleteRow(s))
}

// workRow is the way to assignments for a family with one child, which lands on this page.
func (p *childPage) workRow() []row {
	if p.child().Archived {
		return nil
	}
	return []row{{id: "work", icon: art.Book, title: "work.title", tap: func() { p.openWork(p.id) }}}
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
	p.nav.choose("child.join", func(s *scene.Scene) (options []option) {
		others := slices.Concat(p.records.roster.sorted(filter{}, s.Words), p.records.roster.sorted(filter{archived: true}, s.Words))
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
	p.nav.confirm("child.join", []profiles.Child{keep, other}, func(s *scene.Scene) string { return s.Say("child.join-sure") }, func() {
		p.records.change(func() error { return p.records.store.Join(keep.ID, other.ID) }, func() { p.load(p.nav.dismiss) })
	})
}
