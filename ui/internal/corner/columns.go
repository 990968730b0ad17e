package corner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var columnRoles = []profiles.ColumnRole{
	profiles.ColumnGivenName, profiles.ColumnFamilyName, profiles.ColumnWholeName,
	profiles.ColumnClass, profiles.ColumnSchoolID, profiles.ColumnUnused,
}

var roleNames = map[profiles.ColumnRole]locales.ID{
	profiles.ColumnGivenName:  "import.given",
	profiles.ColumnFamilyName: "import.family",
	profiles.ColumnWholeName:  "import.name",
	profiles.ColumnClass:      "corner.class",
	profiles.ColumnSchoolID:   "import.id",
	profiles.ColumnUnused:     "import.unused",
}

// columnsPage lets a grown-up say what each column of a class list holds.
type columnsPage struct {
	nav     *navigator
	file    string
	columns []profiles.ListColumn
	done    func([]profiles.ColumnRole)
	pages   pager
}

// columnHeading is what a column goes by: its header, or else its first value.
func columnHeading(c profiles.ListColumn) string {
	return cmp.Or(c.Heading, strings.Join(c.Samples[:min(len(c.Samples), 1)], ""))
}

// usedColumns is such as "Given name: Forename · Class".
func usedColumns(s *scene.Scene, columns []profiles.ListColumn) string {
	var parts []string
	for _, role := range columnRoles {
		for _, c := range columns {
			if c.Role != role || role == profiles.ColumnUnused {
				continue
			}
			part := s.Say(roleNames[role])
			if heading := columnHeading(c); !strings.EqualFold(heading, part) {
				part = titled(s, part, fmt.Sprintf("%.24s", heading))
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " · ") // after a comma, the next would read as part of a heading
}

func (p *columnsPage) draw(s *scene.Scene) {
	r := p.nav.frame(s, banner{icon: art.File, title: "import.columns", subtitle: p.file})
	top, r := r.CutTop(buttonHeight, gap)
	s.Prose(s.Say("import.which-columns"), top.Pad(8, 0), heading)
	foot, r := r.CutBottom(buttonHeight, gap)
	arrows, foot := foot.CutLeft(pagerWidth, gap)
	var roles []profiles.ColumnRole
	var filled []int // an empty column is not worth a place
	for i, c := range p.columns {
		if roles = append(roles, c.Role); len(c.Samples) > 0 {
			filled = append(filled, i)
		}
	}
	if profiles.NamesChildren(roles) {
		actions(s, foot, action{"ok", "corner.ok", primary, func() { p.done(roles) }})
	}
	p.pages.draw(s, r, arrows, list{len(filled), wideOrTall(s, 2, 1), 72, 8}, func(i int, r scene.Rect) { p.drawColumn(s, r, filled[i]) })
}

func (p *columnsPage) drawColumn(s *scene.Scene, r scene.Rect, at int) {
	c := p.columns[at]
	card(s, r)
	badge, words := r.Pad(16, 8).CutRight(230, gap)
	name, under := c.Heading, strings.Join(c.Samples, ", ")
	if name == "" {
		name, under = under, ""
	}
	drawNamed(s, words, name, narrowLabel, under)
	look, role := chosen, s.Say(roleNames[c.Role])
	if c.Role == profiles.ColumnUnused {
		look = plain
	}
	s.Box(badge, scene.Round, buttonColours[look].fill)
	s.Text(role, badge.Pad(12, 2), scene.Strong(23, buttonColours[look].ink))
	s.OnTap(scene.Nth("column", at), r, scene.AsButton(s.Pair(joined(name, under), role)), func() { p.chooseRole(at) })
}

func (p *columnsPage) chooseRole(at int) {
	p.nav.choose("import.holds", func(s *scene.Scene) (options []option) {
		for i, role := range columnRoles {
			options = append(options, option{
				id: scene.Nth("option", i), text: s.Say(roleNames[role]), chosen: role == p.columns[at].Role,
				pick: func() { p.setRole(at, role) },
			})
		}
		return options
	})
}

// setRole takes the role from any other column. A whole name and its parts rule each other out.
func (p *columnsPage) setRole(at int, role profiles.ColumnRole) {
	rivals := []profiles.ColumnRole{role}
	parts := []profiles.ColumnRole{profiles.ColumnGivenName, profiles.ColumnFamilyName}
	switch {
	case role == profiles.ColumnWholeName:
		rivals = append(rivals, parts...)
	case slices.Contains(parts, role):
		rivals = append(rivals, profiles.ColumnWholeName)
	}
	for i, c := range p.columns {
		if slices.Contains(rivals, c.Role) {
			p.columns[i].Role = profiles.ColumnUnused
		}
	}
	p.columns[at].Role = role
}
