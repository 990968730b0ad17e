package classlist

import (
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

const (
	headerSearch = 50  // rows that may stand above a header
	widestHeader = 500 // cells that are looked at
)

// header is a row that names its table's columns.
type header struct {
	index int              // in the table's rows
	at    [columnKinds]int // each kind's place, or -1
	ids   []int            // the places that may hold the school's IDs, the likeliest first
	known int              // cells with a meaning
	width int
	votes map[codePage]int

	familyFirst bool // the name is said so, and is not turned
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
	return len(h.namePlaces()) > 0
}

func (h header) namePlaces() (places []int) {
	for _, kind := range []column{givenColumn, calledColumn, familyColumn, nameColumn, wholeColumn, turnedColumn, pupilColumn} {
		if h.has(kind) {
			places = append(places, h.at[kind])
		}
	}
	return places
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

// registerNumber heads a column of a Polish register, whose names have the family name first.
var registerNumber = pattern(`(?i)^(nr\.?|numer) w dzienniku$`)

// alsoAName matches the Turkish and Vietnamese headers that, without their accents, are children's names too.
// They count only beside another header, and only where no plainer one names the children.
var alsoAName = pattern(`(?i)^(ad|adi|ho|ten)$`)

func headerWords(r row) (count int) {
	for _, cell := range r.cells[:min(len(r.cells), widestHeader)] {
		if _, ok := meaningOf(cell); ok {
			count++
		}
	}
	return count
}

func readHeader(r row) header {
	h := readFormerHeader(r)
	namedAlready := h.namesChildren()
	var own, loose, schools []int
	for i, cell := range r.cells[:min(len(r.cells), widestHeader)] {
		m, ok := meaningOf(cell)
		switch {
		case !ok, alsoAName().MatchString(cell) && (namedAlready || headerWords(r) == 1):
			continue
		case m.column == idColumn && key(cell) == "schoolid": // the child's ID at school, or the school's own
			schools = append(schools, i)
		case m.column == idColumn:
			own = append(own, i)
		case m.column == looseIDColumn:
			loose = append(loose, i)
		}
		h.note(m, i)
	}
	h.ids = slices.Concat(own, schools, loose)
	h.joinSinifAndSube(r)
	if slices.ContainsFunc(r.cells, registerNumber().MatchString) && h.has(pupilColumn) && len(h.namePlaces()) == 1 {
		h.at[turnedColumn] = h.at[pupilColumn]
	}
	return h
}

// readFormerHeader reads a header as the first release did.
func readFormerHeader(r row) header {
	h := header{width: len(r.cells), votes: map[codePage]int{}}
	for c := range h.at {
		h.at[c] = -1
	}
	for i, cell := range r.cells[:min(len(r.cells), widestHeader)] {
		if m, ok := firstMeanings.of(cell); ok {
			h.note(m, i)
		}
	}
	if at := h.first(idColumn, looseIDColumn); at >= 0 {
		h.ids = []int{at}
	}
	return h
}

// note takes a column for what it means, unless an earlier one means the same.
func (h *header) note(m meaning, i int) {
	if !h.has(m.column) {
		h.at[m.column] = i
		h.known++
		if !slices.Contains(m.pages, anyPage) {
			for _, page := range slices.Compact(slices.Clone(m.pages)) {
				h.votes[page]++
			}
		}
	}
}

var brackets = pattern(`^(.*?)[(\[（](.*)[)\]）]`)

var tutorGroup = pattern(`(?i)tutor[ _-]?group`)

func meaningOf(cell string) (meaning, bool) {
	if m, ok := firstMeanings.of(cell); ok {
		return m, true
	}
	cell = tutorGroup().ReplaceAllString(cell, "class") // and no grown-up's name
	if m, ok := laterMeanings.of(cell); ok {
		return m, true
	}
	return firstMeanings.of(cell)
}

// of understands a header with a remark too: "Full name (FULL_NAME)".
func (meanings dictionary) of(cell string) (meaning, bool) {
	if cell == "" || len(cell) > 120 || staffWords.hasAny(words(cell)) && key(cell) != "tutorgroup" {
		return meaning{}, false
	}
	texts := []string{cell}
	if parts := brackets().FindStringSubmatch(cell); parts != nil {
		texts = append(texts, parts[1], parts[2])
	}
	if one, other, ok := strings.Cut(cell, "/"); ok { // in two languages
		texts = append(texts, one, other)
	}
	for _, text := range texts {
		if m, ok := meanings.lookUp(words(text)); ok {
			return m, true
		}
	}
	return meaning{}, false
}

func (meanings dictionary) lookUp(all []string) (meaning, bool) {
	if m, ok := meanings()[strings.Join(all, "")]; ok {
		return m, true
	}
	pupil := slices.IndexFunc(all, pupilWords.has)
	rest := strings.Join(slices.DeleteFunc(slices.Clone(all), func(w string) bool { return smallWords.has(w) || pupilWords.has(w) }), "")
	if pupil >= 0 && rest == "" {
		m, ok := meanings()[all[pupil]]
		return m, ok
	}
	m, ok := meanings()[rest]
	if ok && pupil >= 0 && (m.column == numberColumn || m.column == looseIDColumn) {
		m.column = idColumn
	}
	return m, ok
}

// nameParts returns the places of the given and the family name: -1 for both if a name is in one cell.
func (h header) nameParts() (given, family int) {
	given, family = h.first(givenColumn, calledColumn), h.first(familyColumn)
	switch {
	case given >= 0 && family >= 0:
		return given, family
	case h.first(wholeColumn, turnedColumn) >= 0:
	case h.has(givenColumn):
		return given, h.first(nameColumn)
	case family >= 0 && (h.has(nameColumn) || !h.has(pupilColumn)):
		return h.first(nameColumn), family
	}
	return -1, -1
}

func (h header) oneCell() int {
	return h.first(wholeColumn, turnedColumn, nameColumn, pupilColumn, calledColumn)
}

// name returns the given name and then the family name, unless the family name is said first.
func (h header) name(r row) string {
	if given, family := h.nameParts(); max(given, family) >= 0 {
		families := strings.TrimSpace(r.cell(family) + " " + r.cell(h.at[secondFamilyColumn]))
		if h.familyFirst {
			return strings.TrimSpace(families + " " + r.cell(given))
		}
		if name := joinedName(r.cell(given), families); name != "" || h.first(wholeColumn, turnedColumn) < 0 {
			return name
		}
	}
	at := h.oneCell()
	if at == h.at[turnedColumn] {
		return turnedName(r.cell(at))
	}
	return wholeName(r.cell(at))
}

// nameRoles says which columns a name is read from.
func (h header) nameRoles() map[int]Role {
	given, family := h.nameParts()
	if max(given, family) < 0 {
		return map[int]Role{h.oneCell(): WholeName}
	}
	return map[int]Role{given: GivenName, family: FamilyName, h.at[secondFamilyColumn]: FamilyName}
}
