package classlist

import (
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	// schoolYear tells a year of school from a mark or a date: K, 2, 1st, CE1, Year 3.
	schoolYear = pattern(`^(?i:[pt]?kg?|r|cp|[pmg]s|reception|kindergarten|(\pL+ ?)?(0?\d|1[0-3])\.?[º°]? ?[\pL ]*)$`)
	// sum is a question of any form. It marks the app's own export of answers, which has many rows for a child.
	sum = pattern(`^([\d?]+|[● ]+)( - \d+)?( [+=?] [\d?]+)+$`)
)

// section is a header and the rows under it.
type section struct {
	table
	header
	top  row // empty if there is no header
	body []row
	told bool // a grown-up has named the columns
}

// readHeaded reads a table in which a header may come again, on each page or for each class.
func readHeaded(t table, roles []Role) (List, error) {
	var list List
	h, _ := findHeader(t)
	for _, r := range t.rows[:h.index] {
		list.leaveOut(t, r, r.cells[0], NotAChild)
	}
	for first := t.rows[h.index]; h.index < len(t.rows); {
		top := t.rows[h.index]
		s := section{table: t, header: h, top: top, body: t.rows[h.index+1:]}
		end := slices.IndexFunc(s.body, func(r row) bool { return repeats(top, r) })
		h.index = len(t.rows)
		if end >= 0 {
			h = readHeader(s.body[end])
			h.index = s.index + 1 + end
			s.body = s.body[:end]
		}
		former := s
		former.header = readFormerHeader(top)
		if roles != nil && slices.EqualFunc(top.cells, first.cells, strings.EqualFold) {
			s = s.as(roles)
		}
		if err := s.read(&list, former); err != nil {
			return List{}, err
		}
		if end >= 0 {
			list.leaveOut(t, t.rows[h.index], t.rows[h.index].cells[0], NotAChild)
		}
	}
	return list, nil
}

// repeats reports whether a row has the cells of a header, in any order.
func repeats(top, r row) bool {
	return len(r.cells) == len(top.cells) && !slices.ContainsFunc(r.cells, func(cell string) bool {
		return !slices.ContainsFunc(top.cells[:min(len(top.cells), widestHeader)], func(name string) bool { return strings.EqualFold(name, cell) })
	}) && readHeader(r).namesChildren()
}

func (s section) holdsAnswers() bool {
	return len(s.body) > 0 && slices.Contains(s.top.cells, "#") && slices.ContainsFunc(s.body[0].cells, sum().MatchString)
}

// read adds the section's children. Former is the same section under the first release's header.
func (s section) read(list *List, former section) error {
	if s.holdsAnswers() {
		s.body = s.firstAnswers()
	}
	s = s.inVietnameseOrder()
	var rows []row
	var children []Child
	listsPupils := slices.ContainsFunc(s.body, func(r row) bool { return pupilWords.hasAny(words(r.cell(s.at[roleColumn]))) })
	grades := s.gradesOfPupilsAt()
	for _, r := range s.body {
		name := s.name(r)
		why := s.whyNot(r, name, listsPupils)
		if why == 0 && grades >= 0 && r.cell(grades) == "" {
			why = Staff
		}
		if why != 0 {
			list.leaveOut(s.table, r, name, why)
			continue
		}
		if s.commas && len(r.cells) > s.width && strings.Join(r.cells[s.width:], "") != "" {
			return &Error{Problem: BrokenRow, Row: r.number}
		}
		if len(children) == 4*MaxChildren { // room for repeats
			return &Error{Problem: TooManyChildren}
		}
		rows, children = append(rows, r), append(children, Child{Name: name})
	}
	formerly := former.formerly(rows, children)
	dropPointZero(rows, append([]int{s.at[yearColumn]}, s.ids...))
	year, id := s.yearAt(rows), s.idAt(rows, children)
	if at := s.first(classColumn, groupColumn); year >= 0 && !slices.ContainsFunc(rows, func(r row) bool { return r.cell(at) != "" }) {
		s.at[classColumn], s.at[groupColumn] = -1, -1
	}
	if given, family := s.nameParts(); max(given, family) < 0 && !s.has(turnedColumn) && !s.familyFirst {
		turnCapitalsLast(children, rows, s.oneCell())
	}
	seen := map[string]bool{}
	for i, r := range rows {
		child := Child{Name: children[i].Name, Class: s.class(r, year), SchoolID: r.cell(id)}
		if child.SchoolID != "" && seen[child.SchoolID] {
			list.leaveOut(s.table, r, child.Name, Repeated)
		} else if err := list.keep(s.table, r, child, formerly[i]); err != nil {
			return err
		}
		seen[child.SchoolID] = true
	}
	if list.Columns == nil && len(rows) > 0 {
		list.Columns = describe(s.top, rows, s.roles(rows, year, id))
	}
	return nil
}

// dropPointZero reads 2.0 as 2, which is how some programs write every number.
func dropPointZero(rows []row, places []int) {
	for _, r := range rows {
		for _, at := range places {
			if whole, cut := strings.CutSuffix(r.cell(at), ".0"); cut && strings.Trim(whole, "0123456789") == "" {
				r.cells[at] = whole
			}
		}
	}
}

// roles says which columns were read.
func (s section) roles(rows []row, yearAt, idAt int) map[int]Role {
	roles := s.nameRoles()
	classAt := s.first(classColumn, groupColumn)
	if slices.ContainsFunc(rows, func(r row) bool { return s.class(r, yearAt) != r.cell(classAt) }) {
		roles[yearAt] = Class
	}
	roles[classAt], roles[idAt] = Class, SchoolID
	return roles
}

// gradesOfPupilsAt is for a list of a system's accounts that gives no roles: only the pupils have a grade. Otherwise it is -1.
func (s section) gradesOfPupilsAt() int {
	h := readHeader(s.top)
	at := h.at[yearColumn]
	accounts := slices.ContainsFunc(s.top.cells, func(cell string) bool { return key(cell) == "sourcedid" || key(cell) == "enableduser" })
	if !accounts || h.has(roleColumn) || !slices.ContainsFunc(s.body, func(r row) bool { return r.cell(at) != "" }) {
		return -1
	}
	return at
}

// firstAnswers returns a row for each child. The column "#" tells namesakes apart.
func (s section) firstAnswers() []row {
	number := slices.Index(s.top.cells, "#")
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(slices.Clone(s.body), func(r row) bool {
		who := [2]string{r.cell(number), r.cells[0]}
		again := seen[who]
		seen[who] = true
		return again
	})
}

func (s section) whyNot(r row, name string, listsPupils bool) Reason {
	role := words(r.cell(s.at[roleColumn]))
	status := r.cell(s.at[statusColumn])
	enabled := key(r.cell(s.at[enabledColumn]))
	alone := s.width > 1 && r.filled() == 1
	switch {
	case len(role) > 0 && !pupilWords.hasAny(role) && listsPupils, staffWords.hasAny(role), staffWords.hasAny(words(status)),
		staffWords.has(key(r.cell(s.first(classColumn, groupColumn)))), isGrownUp(name):
		return Staff
	case !couldBeName(name), isTotal(name), r.cells[0] != "" && strings.HasSuffix(r.cells[0], ":"),
		(alone || s.width == 1) && isNote(name), isTotal(r.cells[0]) && shapeOf(r.cell(1)) != wordy:
		return NotAChild
	case goneWords.has(key(status)), enabled == "false", enabled == "no", enabled == "0":
		return Inactive
	}
	return 0
}

// yearAt returns the place of the years of school, or -1 if "Grade" means marks.
func (s section) yearAt(rows []row) int {
	at := s.at[yearColumn]
	if !s.told && slices.ContainsFunc(rows, func(r row) bool { return r.cell(at) != "" && !schoolYear().MatchString(r.cell(at)) }) {
		return -1
	}
	return at
}

// class joins a year and a letter that stand apart, since "A" alone is several classes.
func (s section) class(r row, yearAt int) string {
	class, year := r.cell(s.first(classColumn, groupColumn)), r.cell(yearAt)
	if letter := s.sezione(r); letter != "" && bareYear().MatchString(class) {
		return class + letter
	}
	switch {
	case s.first(classColumn, groupColumn) < 0:
		return year
	case s.told && utf8.RuneCountInString(class) != 1:
		return strings.TrimSpace(year + " " + class)
	case utf8.RuneCountInString(class) != 1 || shapeOf(class) != wordy || year == "" || year == class:
		return class
	case utf8.RuneCountInString(year) <= 2:
		return year + class
	}
	return year + " " + class
}
