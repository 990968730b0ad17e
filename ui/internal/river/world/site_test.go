package world

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/tutor"
)

func (b Box) overlap(other Box) float32 {
	across := min(b.X+b.W, other.X+other.W) - max(b.X, other.X)
	down := min(b.Y+b.H, other.Y+other.H) - max(b.Y, other.Y)
	return max(across, 0) * max(down, 0)
}

func TestEveryPrizeHasAnIDOfItsOwnANameAndAPriceThatCanBeCounted(t *testing.T) {
	seen := map[tutor.Prize]bool{}
	for _, site := range sites {
		for _, thing := range append(site.Offers(), Thing{ID: site.ID, Name: site.Name, Price: 3}) {
			if seen[thing.ID] || locales.For(locales.English).Say(thing.Name) == string(thing.Name) || thing.Price < 3 || thing.Price > 14 {
				t.Errorf("%+v is doubled, nameless or badly priced", thing)
			}
			seen[thing.ID] = true
		}
	}
}

func TestASiteHasASpotForEverythingAndOneToSpare(t *testing.T) {
	for _, site := range sites {
		spare := map[Home]int{}
		for _, spot := range site.Spots {
			spare[spot.Home]++
		}
		for _, thing := range site.Things {
			if spare[thing.Home]--; spare[thing.Home] < 1 {
				t.Errorf("%s leaves no choice of spot", thing.ID)
			}
		}
	}
}

func TestSpotsAreLargeEnoughAndKeepClearOfEachOtherAndOfTheButtons(t *testing.T) {
	const smallest, mostOverlap = 64, 0.25
	for _, site := range sites {
		for _, stage := range []Box{{W: 1280, H: 800}, {W: 800, H: 1280}} {
			taken := []Box{{0, 0, stage.W, 100}, {0, stage.H - 120, 230, 120}, {stage.W - 230, stage.H - 120, 230, 120}}
			for i, spot := range site.Spots {
				box := spot.Wide
				if stage.H > stage.W {
					box = spot.Tall
				}
				hides := func(other Box) bool { return box.overlap(other) > mostOverlap*min(box.W*box.H, other.W*other.H) }
				if min(box.W, box.H) < smallest || box.overlap(stage) < 0.99*box.W*box.H || slices.ContainsFunc(taken, hides) {
					t.Errorf("spot %d of %s, at %v on a stage %v wide, is small, cut off or in the way", i, site.ID, box, stage.W)
				}
				taken = append(taken, box)
			}
		}
	}
}

func TestEachSiteHasItsOwnRival(t *testing.T) {
	seen := map[Rival]bool{}
	for _, site := range sites {
		if seen[site.Rival] {
			t.Errorf("the rival of %s lives elsewhere too", site.ID)
		}
		seen[site.Rival] = true
	}
}
