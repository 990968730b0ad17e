package corner

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// chooseGroup selects a saved group's children, or nobody.
func (p *workPage) chooseGroup() {
	p.nav.choose("work.groups", func(s *scene.Scene) []option {
		selects := func(g profiles.Group) func() { return func() { p.chosen, p.selected = g, slices.Clone(g.Members) } }
		options := []option{{id: "everyone", text: p.filter.name(s), typed: true, chosen: len(p.selected) == 0, pick: selects(profiles.Group{})}}
		for i, g := range p.plans.Groups {
			const mostNamed = 6
			if members := those(p.listed(s), among(g.Members)); len(members) > 0 {
				options = append(options, option{
					id: scene.Nth("option", i), icon: art.Friends, text: g.Name, typed: true, note: someNames(s, members, mostNamed),
					chosen: g.ID == p.chosen.ID, pick: selects(g),
				})
			}
		}
		return options
	})
}

// isWholeGroup reports whether the selection is still the group that it started from.
func (p *workPage) isWholeGroup() bool {
	return slices.Equal(slices.Sorted(slices.Values(p.selected)), slices.Sorted(slices.Values(p.chosen.Members)))
}

// nameGroup saves the selection: as the group that it started from, or as a new one.
func (p *workPage) nameGroup(words *locales.Words) {
	page, unnamed := namePage{name: p.chosen.Name}, p.freeGroupName(words)
	save := func(g profiles.Group) {
		p.records.change(func() (err error) {
			g.ID, err = p.records.store.SaveGroup(g)
			return err
		}, func() {
			if p.chosen = g; len(g.Members) == 0 {
				p.chosen, p.selected = profiles.Group{}, nil
			}
			p.load(p.nav.back)
		})
	}
	p.nav.visit(func(s *scene.Scene) {
		top := banner{icon: art.Friends, title: "work.save-group", subtitle: counted(s, "export.children", len(p.selected))}
		g := profiles.Group{ID: p.chosen.ID, Name: cmp.Or(strings.TrimSpace(page.name), p.chosen.Name, unnamed), Members: slices.Clone(p.selected)}
		var buttons []action
		if p.isWholeGroup() {
			buttons = append(buttons, action{"dissolve", "work.dissolve", danger, func() { p.askToDissolve(save) }})
		} else if p.chosen.Name != "" {
			buttons = append(buttons, action{"new-group", "work.new-group", plain, func() {
				if g.ID = (tutor.ID{}); g.Name == p.chosen.Name {
					g.Name = unnamed
				}
				save(g)
			}})
		}
		buttons = append(buttons, action{"save", "child.save", primary, func() { save(g) }})
		page.draw(s, p.nav.frame(s, top), cmp.Or(p.chosen.Name, unnamed), buttons...)
	})
}

func (p *workPage) askToDissolve(save func(profiles.Group)) {
	members := those(p.records.roster.children, among(p.chosen.Members))
	p.nav.confirm("work.dissolve", members, func(s *scene.Scene) string { return s.Say("work.dissolve-sure") }, func() {
		save(profiles.Group{ID: p.chosen.ID, Name: p.chosen.Name})
	})
}

func (p *workPage) freeGroupName(words *locales.Words) string {
	for n := 1; ; n++ {
		name := words.Fill("work.group", locales.Number("number", n))
		if !slices.ContainsFunc(p.plans.Groups, func(g profiles.Group) bool { return g.Name == name }) {
			return name
		}
	}
}
