package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"beaver-gang/locales"
)

// Rank is where a target comes in a scan.
type Rank uint8

// The order is made only of what the screen shows, and so tells no answer.
const (
	ScannedInTurn Rank = iota // what glows comes before the rest
	ScannedFirst
	Unscanned // it is for a grown-up, or doubles another target
)

// Ranked gives a rank to the target that was added last.
func (s *Scene) Ranked(rank Rank) { s.Targets[len(s.Targets)-1].Rank = rank }

// ScanOnly leaves all other targets out of a scan.
func (s *Scene) ScanOnly(wanted func(Target) bool) {
	for i, target := range s.Targets {
		if !wanted(target) {
			s.Targets[i].Rank = Unscanned
		}
	}
}

// longestRun is how many stops are gone through one by one. For more, an extra press is quicker than the wait.
const longestRun = 6

// stop is where a scan pauses: at a target, or at a group of stops.
type stop struct {
	name   stopName
	target Target
	within []stop
}

type stopName struct {
	kind  stopKind
	first TargetID
}

type stopKind uint8

const (
	oneTarget stopKind = iota
	keyRow
	alike
	allElse
)

func (st stop) isGroup() bool { return len(st.within) > 0 }

// lingers is true of what is often chosen several times running, such as the next page.
func (st stop) lingers() bool {
	return st.target.Repeat && st.target.Role != KeyRole || familyOf(st.target.ID) == "page"
}

func (st stop) targets() []Target {
	if !st.isGroup() {
		return []Target{st.target}
	}
	var all []Target
	for _, inner := range st.within {
		all = append(all, inner.targets()...)
	}
	return all
}

func (st stop) label(s *Scene) string {
	switch st.name.kind {
	case keyRow:
		var keys []string
		for _, key := range st.within {
			keys = append(keys, key.target.Label)
		}
		return strings.Join(keys, ", ")
	case alike:
		return s.Say("scan.group", locales.Text("first", st.within[0].label(s)))
	case allElse:
		return s.Say("scan.else")
	default:
		return st.target.Label
	}
}

// scanOrder puts first what the screen is waiting for, and all else in one group after it, with the way out last.
func scanOrder(s *Scene) []stop {
	var first, keys, glowing, others, margins []Target
	for _, t := range s.Targets {
		leads := t.Rank == ScannedFirst || t.ID == s.Pointed
		switch {
		case t.Rank == Unscanned || t.field != nil:
		case t.Role == KeyRole: // a key also keeps its place in its row, which a child learns
			if keys = append(keys, t); leads {
				first = append(first, t)
			}
		case leads:
			first = append(first, t)
		case t.Glows:
			glowing = append(glowing, t)
		case t.ID == againID || t.Y < Corner.Bottom() && t.Key != KeyBack:
			margins = slices.Insert(margins, 0, t)
		case t.Key == KeyBack:
			margins = append(margins, t)
		default:
			others = append(others, t)
		}
	}
	due := slices.Concat(singly(first), byRow(keys), byFamily(glowing))
	rest := slices.Concat(byFamily(others), singly(margins))
	if len(due) == 0 || len(rest) <= 1 {
		return distinct(append(due, rest...))
	}
	return distinct(append(due, stop{name: stopName{kind: allElse}, within: distinct(rest)}))
}

// distinct keeps the first of the stops of one name, since a scan would never get past the second.
func distinct(stops []stop) []stop {
	seen := make(map[stopName]bool, len(stops))
	return slices.DeleteFunc(stops, func(st stop) bool {
		again := seen[st.name]
		seen[st.name] = true
		return again
	})
}

func singly(targets []Target) []stop {
	stops := make([]stop, len(targets))
	for i, t := range targets {
		stops[i] = stop{name: stopName{first: t.ID}, target: t}
	}
	return distinct(stops)
}

func groupOf(kind stopKind, targets []Target) stop {
	stops := singly(targets)
	if len(stops) == 1 {
		return stops[0]
	}
	return stop{name: stopName{kind, targets[0].ID}, within: stops}
}

func byRow(keys []Target) (rows []stop) {
	for _, row := range rowsOf(keys) {
		rows = append(rows, groupOf(keyRow, row))
	}
	return rows
}

// byFamily groups a long list: the cards of one hand, the dots, the things on a shelf.
func byFamily(targets []Target) (stops []stop) {
	if len(targets) <= longestRun {
		return singly(targets)
	}
	for _, family := range sortInto(targets, func(t Target) TargetID { return familyOf(t.ID) }) {
		for _, part := range divide(family) {
			stops = append(stops, groupOf(alike, part))
		}
	}
	return stops
}

// divide cuts a large family into its rows, or into even parts if it is scattered or lies in one row.
func divide(family []Target) [][]Target {
	if len(family) <= longestRun {
		return [][]Target{family}
	}
	switch rows := rowsOf(family); {
	case len(rows) > len(family)/2: // so that each part is of neighbours
		slices.SortStableFunc(family, func(a, b Target) int { return cmp.Compare(a.X, b.X) })
	case len(rows) > 1:
		return rows
	}
	return slices.Collect(slices.Chunk(family, int(math.Ceil(math.Sqrt(float64(len(family)))))))
}

func rowsOf(targets []Target) [][]Target {
	return sortInto(targets, func(t Target) float32 { return t.Y })
}

// familyOf is "card/2" for "card/2/4".
func familyOf(id TargetID) TargetID {
	if i := strings.LastIndexByte(string(id), '/'); i >= 0 {
		return id[:i]
	}
	return id
}

// sortInto makes a heap for each key, in the order in which they first come.
func sortInto[K comparable](targets []Target, key func(Target) K) (heaps [][]Target) {
	for _, t := range targets {
		if i := slices.IndexFunc(heaps, func(heap []Target) bool { return key(heap[0]) == key(t) }); i >= 0 {
			heaps[i] = append(heaps[i], t)
		} else {
			heaps = append(heaps, []Target{t})
		}
	}
	return heaps
}
