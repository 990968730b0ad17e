package world

import (
	"sync"

	"beaver-gang/tutor"
)

// sites is in the order of the journey. The blank lines are reaches of the river.
var sites = []*Site{
	&dam,

	&forest,

	&marsh,

	&snow,

	&farm,

	&town,

	&sea,
}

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

// Offers lists what can be bought once the site is open: its things, and then some to wear.
func (s *Site) Offers() []Thing {
	return append(s.Things[:len(s.Things):len(s.Things)], wardrobe[s.ID]...)
}
