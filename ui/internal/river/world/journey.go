package world

import (
	"slices"

	"beaver-gang/tutor"
)

// The journey is counted in steps: a log earned is one. The daily path earns about eight logs,
// so effort alone opens a site about every five weeks, and before the last one's things have run out.
const (
	firstReach = 130 // to the second site: a week or two, with the lessons' stars
	reach      = 200

	mostStepsADay = 16 // so that the keenest child's river lasts too
	stepsForStar  = 6

	// A piece of the first release's dam was a whole run, lesson or game.
	logsForOldPiece  = 1 // beside what it built
	stepsForOldPiece = 3
)

func effort(earnings []tutor.Earning) (steps int) {
	days := map[tutor.Date]int{}
	for _, earning := range earnings {
		days[tutor.DateOf(earning.At)] += earning.Logs
	}
	for _, logs := range days {
		steps += min(logs, mostStepsADay)
	}
	return steps
}

// stepsTo is the length of the journey to the site at a place in the list.
func stepsTo(place int) int {
	if place == 0 {
		return 0
	}
	return firstReach + (place-1)*reach
}

// OpenSites lists where the child may go, from the dam on. A site at which they have arrived stays open.
func (r *River) OpenSites() []*Site {
	open := 1
	for place, site := range sites {
		if r.steps >= stepsTo(place) || r.arrived[site.ID] {
			open = place + 1
		}
	}
	return sites[:open:open]
}

// Furthest is the last of the open sites.
func (r *River) Furthest() *Site {
	open := r.OpenSites()
	return open[len(open)-1]
}

// HasArrived reports whether the child has been welcomed at a site.
func (r *River) HasArrived(site *Site) bool { return r.arrived[site.ID] }

// IsNew reports whether a site is open and has yet to welcome the child. Everyone starts at the first.
func (r *River) IsNew(site *Site) bool {
	return slices.Contains(r.OpenSites()[1:], site) && !r.HasArrived(site)
}

// Toward returns the next site to open and how much of the way there is done, from 0 to 1. It is nil at the sea.
func (r *River) Toward() (*Site, float32) {
	next := len(r.OpenSites())
	if next == len(sites) {
		return nil, 1
	}
	from := stepsTo(next - 1)
	return sites[next], float32(max(r.steps-from, 0)) / float32(stepsTo(next)-from)
}
