package world

import (
	"bytes"
	"cmp"
	"slices"

	"beaver-gang/tutor"
)

// River is what one child has earned and chosen. It is worked out afresh from their facts, in any order.
type River struct {
	earned, spent int
	stars         []tutor.Star
	oldPieces     int
	steps         int // of the journey
	turn          int // of the latest choice

	owned   map[tutor.Prize]bool
	spots   map[tutor.Prize]int
	worn    map[Home]Thing
	arrived map[tutor.Prize]bool
	wish    tutor.Prize
}

// Placed is a thing on one of its site's Spots.
type Placed struct {
	Thing
	Spot int
}

// Of works out a child's river. It reads every answer, so keep the result until the facts change.
func Of(past tutor.History) *River {
	r := &River{
		stars: past.EveryStar(), oldPieces: past.OldPieces(),
		owned: map[tutor.Prize]bool{}, spots: map[tutor.Prize]int{}, worn: map[Home]Thing{}, arrived: map[tutor.Prize]bool{},
	}
	r.earned = r.oldPieces * logsForOldPiece
	for _, earning := range past.Earnings {
		r.earned += earning.Logs
	}
	r.steps = effort(past.Earnings) + r.oldPieces*stepsForOldPiece + r.Stars()*stepsForStar
	for _, old := range oldDam(r.oldPieces) {
		r.owned[old.ID], r.spots[old.ID] = true, old.Spot
	}
	mostEarned := 0
	for _, choice := range slices.SortedFunc(slices.Values(past.Choices), inTurn) {
		r.turn, mostEarned = choice.Turn, max(mostEarned, choice.Earned)
		if choice.Act == tutor.Buy && !r.owned[choice.Prize] {
			// Two tablets may have spent the same logs. The child keeps both things, and owes nothing.
			r.spent = min(r.spent+choice.Paid, mostEarned)
		}
		r.follow(choice)
	}
	return r
}

func inTurn(a, b tutor.Choice) int {
	return cmp.Or(cmp.Compare(a.Turn, b.Turn), a.At.Compare(b.At), bytes.Compare(a.ID[:], b.ID[:]))
}

func (r *River) follow(choice tutor.Choice) {
	thing := catalogue()[choice.Prize].Thing // zero for one that only a later version knows
	switch choice.Act {
	case tutor.Buy, tutor.Put:
		r.owned[choice.Prize] = true
		r.put(thing, choice.Spot)
	case tutor.PutAway:
		if r.worn[thing.Home].ID == thing.ID {
			delete(r.worn, thing.Home)
		}
	case tutor.Wish:
		r.wish = choice.Prize
	case tutor.Arrive:
		r.arrived[choice.Prize] = true
	}
}

// put sends whatever is in the way to where the thing stood, or else to a free spot.
func (r *River) put(thing Thing, spot int) {
	if thing.ID == "" {
		return
	}
	if thing.Home.IsWorn() {
		r.worn[thing.Home] = thing
		return
	}
	site := SiteOf(thing.ID)
	from, stood := r.spots[thing.ID]
	delete(r.spots, thing.ID)
	if spot < 0 || spot >= len(site.Spots) || site.Spots[spot].Home != thing.Home {
		spot = r.FreeSpots(thing)[0]
	}
	if other, taken := r.At(site, spot); taken {
		if !stood {
			from = r.FreeSpots(thing)[0]
		}
		r.spots[other.ID] = from
	}
	r.spots[thing.ID] = spot
}

// Logs is how many the child has to spend.
func (r *River) Logs() int { return max(r.earned-r.spent, 0) }

// Stars is how many lessons and skills the child has learnt.
func (r *River) Stars() int { return len(r.stars) }

// SkillStars is how many of the Stars are for skills.
func (r *River) SkillStars() (count int) {
	for _, star := range r.stars {
		if star.Skill != "" {
			count++
		}
	}
	return count
}

// Has reports whether the thing is the child's.
func (r *River) Has(thing Thing) bool { return r.owned[thing.ID] }

// Built lists what stands at a site.
func (r *River) Built(site *Site) []Placed {
	var built []Placed
	for _, thing := range site.Things {
		if spot, stands := r.spots[thing.ID]; stands {
			built = append(built, Placed{thing, spot})
		}
	}
	return built
}

// At returns what stands on a spot.
func (r *River) At(site *Site, spot int) (Thing, bool) {
	for _, thing := range site.Things {
		if at, stands := r.spots[thing.ID]; stands && at == spot {
			return thing, true
		}
	}
	return Thing{}, false
}

// FreeSpots lists where a thing could stand. A site has a spot for everything, so an unbuilt thing always has one.
func (r *River) FreeSpots(thing Thing) []int {
	var free []int
	site := SiteOf(thing.ID)
	for i, spot := range site.Spots {
		if _, taken := r.At(site, i); !taken && spot.Home == thing.Home {
			free = append(free, i)
		}
	}
	return free
}

// Residents lists who has moved in at a site.
func (r *River) Residents(site *Site) []Resident {
	built := len(r.Built(site))
	return slices.DeleteFunc(slices.Clone(site.Residents), func(resident Resident) bool { return resident.After > built })
}

// Outfit is what the child's animal wears, from the back to the front.
func (r *River) Outfit() []Thing {
	var outfit []Thing
	for _, part := range []Home{Neck, Eyes, Head, Badge} {
		if thing, worn := r.worn[part]; worn {
			outfit = append(outfit, thing)
		}
	}
	return outfit
}

// NextPrize is what the child is saving up for: their wish, or else the first thing that they lack,
// taking the newest site that they have seen first. There is none once all that is on offer is theirs.
func (r *River) NextPrize() (Thing, bool) {
	if wished, known := catalogue()[r.wish]; known && !r.Has(wished.Thing) {
		return wished.Thing, true
	}
	seen := slices.DeleteFunc(slices.Clone(r.OpenSites()), r.IsNew)
	slices.Reverse(seen)
	for _, site := range append(seen, r.Furthest()) {
		for _, thing := range site.Offers() {
			if !r.Has(thing) {
				return thing, true
			}
		}
	}
	return Thing{}, false
}

// CanBuy reports whether the thing is on offer, and the child has the logs for it.
func (r *River) CanBuy(thing Thing) bool {
	return !r.Has(thing) && thing.Price <= r.Logs() && slices.Contains(r.OpenSites(), SiteOf(thing.ID))
}

// Choose returns the fact to store for what the child did. The spot matters only for a thing that is built.
func (r *River) Choose(stamp tutor.Stamp, act tutor.Act, prize tutor.Prize, spot int) tutor.History {
	choice := tutor.Choice{Stamp: stamp, Act: act, Prize: prize, Spot: spot, Turn: r.turn + 1, Earned: r.earned}
	if act == tutor.Buy {
		choice.Paid = catalogue()[prize].Price
	}
	return tutor.History{Choices: []tutor.Choice{choice}}
}
