package profiles

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// alias is a digest of one way in which a class list may give a child. A record
// keeps all that it ever had, so an old list still finds a renamed or moved child.
type alias string

// fold makes texts alike that differ only by case. An İ that stands alone keeps its dot, since 1-I and 1-İ are two Turkish classes.
func fold(text string) string {
	if strings.ContainsRune(text, 'İ') {
		text = loneDottedI().ReplaceAllString(text, "${1}i\u0307${2}")
	}
	return strings.ToLower(text)
}

var loneDottedI = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|\PL)İ(\PL|$)`) })

func digest(parts ...string) [sha256.Size]byte {
	return sha256.Sum256([]byte(fold(strings.Join(parts, "\n"))))
}

func aliasOf(parts ...string) alias {
	sum := digest(parts...)
	return alias(hex.EncodeToString(sum[:8]))
}

func (r *record) entry() Entry { return Entry{r.Name.Value, r.Class.Value, r.SchoolID.Value} }

func (e Entry) exactly() alias   { return aliasOf("exactly", e.Name, e.Class, e.SchoolID) }
func (e Entry) withAnyID() alias { return aliasOf("any id", e.Name, e.Class) }

// isRealID is false for a short ID, which may be no more than a row's number.
func isRealID(schoolID string) bool {
	const shortestRealID = 4
	return utf8.RuneCountInString(schoolID) >= shortestRealID
}

// inAnyClass finds a child in next year's list.
func (e Entry) inAnyClass() []alias {
	if !isRealID(e.SchoolID) {
		return nil
	}
	return []alias{aliasOf("any class", e.Name, e.SchoolID)}
}

// aliases are what a child stored from this entry answers to.
func (e Entry) aliases() []alias { return append(e.inAnyClass(), e.exactly(), e.withAnyID()) }

// seeks returns the aliases of the children whom the entry may mean, the likeliest first.
func (e Entry) seeks() []alias {
	if e.SchoolID == "" {
		return []alias{e.exactly(), e.withAnyID()}
	}
	return slices.Concat([]alias{e.exactly()}, e.inAnyClass(), []alias{Entry{e.Name, e.Class, ""}.exactly()})
}

func (row listed) seeks() []alias {
	if row.formerly == row.Entry {
		return row.Entry.seeks()
	}
	return slices.Concat(row.Entry.seeks(), []alias{row.formerly.exactly()}, row.formerly.inAnyClass())
}

// match returns the record that each row means, and which rows are strangers.
func match(stored []*record, rows []listed) (found []ChildID, strange []bool) {
	m := matching{known: map[alias][]ChildID{}, takenBy: map[ChildID]int{}, tried: map[alias]bool{}}
	former := map[alias][]ChildID{}
	for _, r := range stored {
		if r.Present && !r.Share.Bin.Value {
			current := r.entry().aliases()
			for _, a := range union(r.Aliases, current) {
				if slices.Contains(current, a) && !r.Archived.Value {
					m.known[a] = append(m.known[a], r.ID)
				} else {
					former[a] = append(former[a], r.ID)
				}
			}
		}
	}
	for a, ids := range former { // this year's Emma in 1B comes before last year's
		m.known[a] = append(m.known[a], ids...)
	}
	found, strange = make([]ChildID, len(rows)), make([]bool, len(rows))
	met := map[alias]bool{}
	for i, e := range rows {
		m.seeks = append(m.seeks, e.seeks())
		exactly := m.seeks[i][0]
		repeated := e.SchoolID != "" && met[exactly] // one child on two rows
		met[exactly] = true
		strange[i] = !repeated && !m.takeFree(i, exactly)
	}
	for i := range rows {
		if strange[i] && m.take(i) {
			strange[i] = false
			clear(m.tried) // what failed once fails again, until a match changes
		}
	}
	for id, row := range m.takenBy {
		found[row] = id
	}
	return found, strange
}

// matching pairs entries with children, one to one. Taking the first that fits
// is not enough: of two namesakes, one may since have been renamed.
type matching struct {
	known   map[alias][]ChildID
	seeks   [][]alias // for each entry
	takenBy map[ChildID]int
	tried   map[alias]bool
}

func (m *matching) takeFree(entry int, a alias) bool {
	for _, id := range m.known[a] {
		if _, taken := m.takenBy[id]; !taken {
			m.takenBy[id] = entry
			return true
		}
	}
	return false
}

// take finds a child for an entry, moving other entries on to other children if that makes room.
func (m *matching) take(entry int) bool {
	for _, a := range m.seeks[entry] {
		if m.tried[a] {
			continue
		}
		m.tried[a] = true
		if m.takeFree(entry, a) {
			return true
		}
		for _, id := range m.known[a] {
			if m.take(m.takenBy[id]) {
				m.takenBy[id] = entry
				return true
			}
		}
	}
	return false
}
