package classlist

import (
	"regexp"
	"slices"
	"strings"
)

// column is what a column holds.
type column uint8

const (
	givenColumn  column = iota
	calledColumn        // a given name, if there is no other
	familyColumn
	secondFamilyColumn
	nameColumn   // "Name": family beside a given name, given beside a family name, else whole
	wholeColumn  // "Full name"
	turnedColumn // whole, with the family name first
	pupilColumn  // "Student"
	classColumn
	groupColumn
	yearColumn // or marks, or a date: its cells decide
	idColumn
	looseIDColumn // or row numbers: its cells decide
	numberColumn
	roleColumn
	statusColumn
	enabledColumn
	unwantedColumn
	columnKinds
)

// headerSearch is how many rows may stand above a header.
const headerSearch = 50

// header is a row that names its table's columns.
type header struct {
	index int              // in the table's rows
	at    [columnKinds]int // each kind's place, or -1
	known int              // cells with a meaning
	width int
	votes map[codePage]int
}

func (h header) has(c column) bool { return h.at[c] >= 0 }

// first returns the place of the first of these kinds that there is, or -1.
func (h header) first(kinds ...column) int {
	for _, c := range kinds {
		if h.has(c) {
			return h.at[c]
		}
	}
	return -1
}

func (h header) namesChildren() bool {
	return h.first(givenColumn, calledColumn, familyColumn, nameColumn, wholeColumn, turnedColumn, pupilColumn) >= 0
}

// findHeader returns the first of the rows that name the most columns.
func findHeader(t table) (best header, found bool) {
	for i, r := range t.rows[:min(len(t.rows), headerSearch)] {
		if h := readHeader(r); h.namesChildren() && h.known > best.known {
			h.index = i
			best, found = h, true
		}
	}
	return best, found
}

func readHeader(r row) header {
	h := header{width: len(r.cells), votes: map[codePage]int{}}
	for c := range h.at {
		h.at[c] = -1
	}
	for i, cell := range r.cells[:min(len(r.cells), 500)] {
		m, ok := meaningOf(cell)
		if !ok || h.has(m.column) {
			continue
		}
		h.at[m.column] = i
		h.known++
		if !slices.Contains(m.pages, anyPage) {
			for _, page := range slices.Compact(slices.Clone(m.pages)) {
				h.votes[page]++
			}
		}
	}
	return h
}

var brackets = regexp.MustCompile(`^(.*?)[(\[（](.*)[)\]）]`)

// meaningOf understands a header with a remark too: "Full name (FULL_NAME)".
func meaningOf(cell string) (meaning, bool) {
	if cell == "" || len(cell) > 120 || staffWords.hasAny(words(cell)) && key(cell) != "tutorgroup" {
		return meaning{}, false
	}
	texts := []string{cell}
	if parts := brackets.FindStringSubmatch(cell); parts != nil {
		texts = append(texts, parts[1], parts[2])
	}
	if one, other, ok := strings.Cut(cell, "/"); ok { // in two languages
		texts = append(texts, one, other)
	}
	for _, text := range texts {
		if m, ok := lookUp(words(text)); ok {
			return m, true
		}
	}
	return meaning{}, false
}

func lookUp(all []string) (meaning, bool) {
	if m, ok := meanings()[strings.Join(all, "")]; ok {
		return m, true
	}
	pupil := slices.IndexFunc(all, pupilWords.has)
	rest := strings.Join(slices.DeleteFunc(slices.Clone(all), func(w string) bool { return smallWords.has(w) || pupilWords.has(w) }), "")
	if pupil >= 0 && rest == "" {
		return meanings()[all[pupil]], true
	}
	m, ok := meanings()[rest]
	if ok && pupil >= 0 && (m.column == numberColumn || m.column == looseIDColumn) {
		m.column = idColumn
	}
	return m, ok
}

// name returns the given name and then the family name.
func (h header) name(r row) string {
	given := h.first(givenColumn, calledColumn)
	family := h.first(familyColumn)
	whole := h.first(wholeColumn, turnedColumn)
	switch {
	case given >= 0 && family >= 0:
	case whole >= 0:
		return h.oneCellName(r)
	case h.has(givenColumn):
		family = h.first(nameColumn)
	case family >= 0:
		given = h.first(nameColumn)
		if given < 0 && h.has(pupilColumn) {
			return h.oneCellName(r)
		}
	default:
		return h.oneCellName(r)
	}
	families := strings.TrimSpace(r.cell(family) + " " + r.cell(h.at[secondFamilyColumn]))
	if name := joinedName(r.cell(given), families); name != "" || whole < 0 {
		return name
	}
	return h.oneCellName(r)
}

func (h header) oneCellName(r row) string {
	at := h.first(wholeColumn, turnedColumn, nameColumn, pupilColumn, calledColumn)
	if at == h.at[turnedColumn] {
		return turnedName(r.cell(at))
	}
	return wholeName(r.cell(at))
}
