package world

import (
	"slices"
	"sync"

	"beaver-gang/tutor"
)

// sites is in the order of the journey.
var sites = []*Site{&dam, &forest, &marsh, &snow, &farm, &town, &sea}

type entry struct {
	Thing
	site *Site
}

// catalogue is every thing by its ID.
var catalogue = sync.OnceValue(func() map[tutor.Prize]entry {
	all := map[tutor.Prize]entry{}
	for _, site := range sites {
		for _, thing := range site.Offers() {
			all[thing.ID] = entry{thing, site}
		}
	}
	return all
})

var offers = sync.OnceValue(func() map[*Site][]Thing {
	all := map[*Site][]Thing{}
	for _, site := range sites {
		all[site] = slices.Clip(slices.Concat(site.Things, wardrobe[site.ID]))
	}
	return all
})

// Offers lists what can be bought once the site is open: its things, and then some to wear.
// Every frame asks, so the list is shared, and is not to be changed.
func (s *Site) Offers() []Thing { return offers()[s] }
