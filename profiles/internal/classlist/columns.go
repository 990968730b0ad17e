package classlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Role is what a column is taken for.
type Role string

// The roles of a column.
const (
	Unused     Role = "-"
	GivenName  Role = "given"
	FamilyName Role = "family"
	WholeName  Role = "name"
	Class      Role = "class"
	SchoolID   Role = "id"
)

// Column is a column of a list, as it was read.
type Column struct {
	Heading string   // empty if the list has no header
	Samples []string // its first few values; none for passwords, addresses and the like
	Role    Role
}

// kindsOf are the kinds of column that a role may fill, in order. Two family names are joined, as are a year and its letter.
var kindsOf = map[Role][]column{
	GivenName: {givenColumn}, FamilyName: {familyColumn, secondFamilyColumn}, WholeName: {wholeColumn},
	Class: {classColumn, yearColumn}, SchoolID: {idColumn},
}

// ParseRoles reads roles with commas between, such as "given,family,-,class".
func ParseRoles(text string) ([]Role, error) {
	var roles []Role
	counts := map[Role]int{}
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		role := Role(strings.TrimSpace(word))
		switch counts[role]++; {
		case role == Unused:
		case kindsOf[role] == nil:
			return nil, fmt.Errorf("%q is none of given, family, name, class, id and -", word)
		case counts[role] > len(kindsOf[role]):
			return nil, fmt.Errorf("too many columns are called %s", role)
		}
		roles = append(roles, role)
	}
	if !NamesChildren(roles) {
		return nil, errors.New("one column must be name, given or family")
	}
	return roles, nil
}

// NamesChildren reports whether a list can be read by these roles.
func NamesChildren(roles []Role) bool { return slices.ContainsFunc(roles, Role.isName) }

func (r Role) isName() bool { return r == GivenName || r == FamilyName || r == WholeName }

// readAs reads a table whose columns a grown-up has named.
func readAs(t table, roles []Role) (List, error) {
	width := widthOf(t.rows)
	if width == 0 || !NamesChildren(roles) {
		return List{}, &Error{Problem: NoNames}
	}
	if slices.ContainsFunc(roles[min(width, len(roles)):], func(r Role) bool { return r != Unused }) {
		return List{}, &Error{Problem: TooFewColumns, Columns: describe(row{}, t.rows, nil)}
	}
	h, found := findHeader(t)
	// A lone word such as "student" beside the names is no header.
	if found && (h.known > 1 || slices.ContainsFunc(h.namePlaces(), func(at int) bool { return at < len(roles) && roles[at].isName() })) {
		return readHeaded(t, roles)
	}
	var list List
	s := section{table: t, header: readHeader(row{}), body: t.rows}
	for len(s.body) > 1 && (s.body[0].isTitle() || s.startsWithHeadings(roles)) {
		list.leaveOut(t, s.body[0], s.body[0].cells[0], NotAChild)
		if s.body[0].filled() > 1 {
			s.top = s.body[0]
		}
		s.body = s.body[1:]
	}
	s.width = width
	err := s.as(roles).read(&list, s)
	return list, err
}

// startsWithHeadings knows a header in any language by its words over a column of figures.
func (s section) startsWithHeadings(roles []Role) bool {
	first := s.body[0]
	if s.top.cells != nil || first.filled() < 2 {
		return false
	}
	for at, cell := range first.cells {
		m, known := meaningOf(cell)
		if known && at < len(roles) && slices.Contains(kindsOf[roles[at]], m.column) {
			return true
		}
		if shapeOf(cell) == wordy && utf8.RuneCountInString(cell) > 2 &&
			!slices.ContainsFunc(s.body[1:], func(r row) bool { return !strings.ContainsAny(r.cell(at), "0123456789@") }) {
			return !slices.ContainsFunc(first.cells, func(cell string) bool { return strings.ContainsAny(cell, "0123456789@") })
		}
	}
	return false
}

// as gives the columns other roles. Those that tell staff and leavers go on doing so.
func (s section) as(roles []Role) section {
	was := s.header
	s.header = readHeader(row{})
	s.width, s.told = was.width, true
	for _, kind := range []column{roleColumn, statusColumn, enabledColumn} {
		if at := was.at[kind]; at >= len(roles) || at >= 0 && roles[at] == Unused {
			s.at[kind] = at
		}
	}
	for at, role := range roles {
		if free := slices.IndexFunc(kindsOf[role], func(kind column) bool { return !s.has(kind) }); free >= 0 {
			s.at[kindsOf[role][free]] = at
		}
	}
	if at := s.at[wholeColumn]; at >= 0 && at == was.at[turnedColumn] {
		s.at[wholeColumn], s.at[turnedColumn] = -1, at
	}
	if s.has(yearColumn) && len(s.body) > 0 && shapeOf(s.body[0].cell(s.at[classColumn])) != wordy {
		s.at[classColumn], s.at[yearColumn] = s.at[yearColumn], s.at[classColumn]
	}
	if s.has(idColumn) {
		s.ids = []int{s.at[idColumn]}
	}
	return s
}

func widthOf(rows []row) (width int) {
	for _, r := range rows {
		for at := len(r.cells); at > width; at-- {
			if r.cells[at-1] != "" {
				width = at
			}
		}
	}
	return width
}

// describe lists the columns of some rows, under a header that may be empty.
func describe(top row, rows []row, roles map[int]Role) []Column {
	const mostSamples, rowsSampled = 3, 50
	rows = rows[:min(len(rows), rowsSampled)]
	width := max(widthOf(rows), widthOf([]row{top}))
	columns := make([]Column, min(width, widestHeader))
	for at := range columns {
		c := Column{Heading: top.cell(at), Role: Unused}
		if role, used := roles[at]; used {
			c.Role = role
		}
		m, _ := meaningOf(c.Heading)
		for _, r := range rows {
			cell := r.cell(at)
			if cell != "" && m.column != unwantedColumn && len(c.Samples) < mostSamples && !slices.Contains(c.Samples, cell) {
				c.Samples = append(c.Samples, cell)
			}
		}
		columns[at] = c
	}
	return columns
}
