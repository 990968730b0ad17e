package sharing

import (
	"fmt"
	"slices"
	"strings"

	"beaver-gang/profiles"
)

func sizeOf(parcels []profiles.Parcel) (size int) {
	for _, part := range slices.Concat(parcels...) {
		size += len(part.Profile) + len(part.Facts)
	}
	return size
}

// lives is the present life of each child, as profiles.Store.Lives gives it.
type lives map[profiles.ChildID]int

// living leaves out what was erased.
func (l lives) living(parcels []profiles.Parcel) (kept []profiles.Parcel) {
	for _, parcel := range parcels {
		parcel = slices.DeleteFunc(slices.Clone(parcel), func(part profiles.Part) bool { return part.Life < l[part.Child] })
		if len(parcel) > 0 {
			kept = append(kept, parcel)
		}
	}
	return kept
}

// combined makes one parcel of those that one device wrote for one child, given in order.
// A later profile holds the earlier, unless it is brief.
func combined(parcels []profiles.Parcel) (all []profiles.Parcel) {
	places := map[string]int{}
	for _, parcel := range parcels {
		var child strings.Builder
		for _, part := range parcel {
			fmt.Fprintln(&child, part.Child, part.Life)
		}
		place, met := places[child.String()]
		if !met {
			places[child.String()], all = len(all), append(all, slices.Clone(parcel))
			continue
		}
		for i, part := range parcel {
			earlier := all[place][i]
			if part.Facts = slices.Concat(earlier.Facts, part.Facts); part.Brief && !earlier.Brief {
				part.Profile, part.Brief = earlier.Profile, false
			}
			all[place][i] = part
		}
	}
	return all
}

func dropFacts(parcels []profiles.Parcel) {
	for _, parcel := range parcels {
		for i := range parcel {
			parcel[i].Facts = nil
		}
	}
}
