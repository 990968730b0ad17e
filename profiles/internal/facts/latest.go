package facts

import "slices"

// Latest is what it takes to place a child's next fact. It can always be worked out again, by LatestOf.
type Latest struct {
	Orders  []int64 `json:"orders"` // the highest of each known kind
	Horizon int64   `json:"horizon"`
}

// LatestOf works out the latest from all of a child's facts.
func LatestOf(all []Fact) *Latest {
	latest := &Latest{Orders: make([]int64, len(kinds)), Horizon: horizonOf(all)}
	line := storedOrder(all)
	line.cutAtHorizon(all)
	for _, e := range line {
		if e.kind.known() {
			latest.Orders[e.kind] = e.order
		}
	}
	return latest
}

// Usable is false once an order has turned out to lie past the horizon, or a kind was added.
func (l *Latest) Usable() bool {
	return len(l.Orders) == len(kinds) && slices.Max(l.Orders) < l.Horizon
}

// HasPlayed reports whether the child has answered or earned anything. Looking around leaves other facts.
func (l *Latest) HasPlayed() bool {
	return l.Orders[Answer] != 0 || l.Orders[Try] != 0 || l.Orders[earning] != 0
}

// next gives a fact its time as its order, or one more than the latest if the clock is behind that or past the horizon.
func (l *Latest) next(kind Kind, at int64) int64 {
	l.Horizon = narrowed(l.Horizon, at)
	if at >= l.Horizon {
		at = slices.Max(l.Orders) + 1
	}
	l.Orders[kind] = max(at, l.Orders[kind]+1)
	return l.Orders[kind]
}
