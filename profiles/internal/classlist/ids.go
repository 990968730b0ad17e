package classlist

import (
	"strconv"
	"strings"
)

// idAt returns the place of the school's IDs, or -1.
func (s section) idAt(rows []row, children []Child) int {
	for _, at := range s.ids {
		if s.holdsIDs(at, rows, children) {
			return at
		}
	}
	return -1
}

// holdsIDs is wary, since a false ID would make two children one: row numbers and an ID that two names share are none.
func (s section) holdsIDs(at int, rows []row, children []Child) bool {
	m, _ := meaningOf(s.top.cell(at))
	owners := map[string]string{}
	counting := !s.told && m.column != idColumn
	for i, r := range rows {
		id := r.cell(at)
		if owner, taken := owners[id]; id != "" && taken && owner != children[i].Name || email().MatchString(id) || rounded().MatchString(id) {
			return false
		}
		owners[id] = children[i].Name
		n, err := strconv.Atoi(strings.TrimSuffix(id, "."))
		counting = counting && err == nil && n <= len(s.body)
	}
	delete(owners, "")
	return !counting && len(owners) > 0
}

// rounded matches what a spreadsheet leaves of a long number.
var rounded = pattern(`^\d[.,]\d+E\+\d+$`)
