package facts

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"beaver-gang/profiles/internal/clock"
)

// timeline is facts as they happened. It follows from the facts alone, so it is the same on every device.
//
// Facts sort by their stored order, which a clock set back cannot shuffle. A clock set forward
// drags every later order along with it, so from there on they sort by their own times instead.
type timeline []entry

type entry struct {
	order int64
	index int32 // of the fact
	kind  Kind
}

func timelineOf(all []Fact) timeline {
	line := storedOrder(all)
	line.cutAtHorizon(all)
	if start, found := line.falseStart(all); found {
		line.redate(all, start)
	}
	return line
}

// storedOrder sorts by order, and then as given. Plain numbers sort twice as fast as entries,
// so it first sorts orders whose last bits are the index. That leaves only facts milliseconds apart to put right.
func storedOrder(all []Fact) timeline {
	indexBits := bits.Len(uint(len(all)))
	keys := make([]uint64, len(all))
	for i := range all {
		keys[i] = uint64(all[i].Order)>>indexBits<<indexBits | uint64(i)
	}
	slices.Sort(keys)
	line := make(timeline, len(all))
	for place, key := range keys {
		i := key & (1<<indexBits - 1)
		line[place] = entry{all[i].Order, int32(i), all[i].Kind}
	}
	if !slices.IsSortedFunc(line, byOrder) {
		slices.SortStableFunc(line, byOrder)
	}
	return line
}

func byOrder(a, b entry) int { return cmp.Compare(a.order, b.order) }

// horizonOf is a childhood after the earliest believable time. No true order lies past it.
func horizonOf(all []Fact) int64 {
	horizon := int64(math.MaxInt64)
	for i := range all {
		horizon = narrowed(horizon, all[i].Time())
	}
	return horizon
}

func narrowed(horizon, at int64) int64 {
	if clock.SetFarBack(at) {
		return horizon
	}
	return min(horizon, at+clock.Childhood)
}

func (line timeline) cutAtHorizon(all []Fact) {
	if len(line) > 0 && line[len(line)-1].order >= clock.Earliest+clock.Childhood { // or else no horizon is near enough
		line.redate(all, horizonOf(all))
	}
}

// falseStart finds a nearer clock that was set forward and put right again: the last stretch of
// orders starts with a leap, and ends with a fact whose own time lies well before that start.
// A clock that was set back and put right ends the stretch with a true time, and is let be.
func (line timeline) falseStart(all []Fact) (start int64, found bool) {
	if len(line) == 0 {
		return 0, false
	}
	first := len(line) - 1
	for first > 0 && line[first].order-line[first-1].order <= clock.Leap {
		first--
	}
	start, end := line[first].order, line[len(line)-1].order
	var met []Kind // each kind has orders of its own, so any of them may end the stretch
	for _, e := range slices.Backward(line) {
		if e.order < end-clock.Day {
			break
		}
		if slices.Contains(met, e.kind) {
			continue
		}
		met = append(met, e.kind)
		if at := all[e.index].Time(); !clock.SetFarBack(at) && at < start-clock.Leap {
			return start, true
		}
	}
	return 0, false
}

// redate sorts the facts whose orders are from start on by their own times. Those whose
// times are false too go just before the first true one, or, if there is none, before all.
func (line timeline) redate(all []Fact, start int64) {
	first, _ := slices.BinarySearchFunc(line, start, func(e entry, start int64) int { return cmp.Compare(e.order, start) })
	dragged := line[first:]
	var putRight int64
	for _, e := range dragged {
		if at := all[e.index].Time(); !clock.SetFarBack(at) && at < start && (putRight == 0 || at < putRight) {
			putRight = at
		}
	}
	latest := putRight
	for i, e := range dragged {
		switch at := all[e.index].Time(); {
		case at >= start:
			dragged[i].order = putRight
		case clock.SetFarBack(at):
			dragged[i].order = latest
		default:
			dragged[i].order, latest = at, max(latest, at)
		}
	}
	slices.SortStableFunc(line, byOrder)
}
