package river

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// dresser is a child at the wardrobe, whose choices are stored at once.
type dresser struct {
	*Wardrobe
	*scenetest.User
	face art.Picture
	past tutor.History
}

func newDresser(t *testing.T, logs int, at *world.Site, owned ...world.Thing) *dresser {
	t.Helper()
	d := &dresser{face: art.Face(0), past: tutor.History{Earnings: []tutor.Earning{{For: tutor.ForSums, Logs: logs}}}}
	d.store(tutor.Arrive, at.ID)
	for _, thing := range owned {
		d.store(tutor.Put, thing.ID)
	}
	d.Wardrobe = NewWardrobe(at, world.Of(d.past), func(act tutor.Act, thing world.Thing) {
		d.store(act, thing.ID)
		d.Show(world.Of(d.past))
	})
	d.User = scenetest.NewUser(t, d)
	return d
}

func (d *dresser) store(act tutor.Act, prize tutor.Prize) {
	d.past.Choices = append(d.past.Choices, world.Of(d.past).Choose(tutor.Stamp{ID: tutor.NewID()}, act, prize, 0).Choices...)
}

func (d *dresser) Draw(s *scene.Scene) { d.Wardrobe.Draw(s, scene.Player{Face: d.face}) }

func (d *dresser) mustWear(t *testing.T, want art.Outfit) {
	t.Helper()
	if got := world.OutfitOf(d.past.Choices); got != want {
		t.Fatalf("the stored outfit is %+v, want %+v", got, want)
	}
}

func thingsToWear(sites ...*world.Site) (things []world.Thing) {
	for _, site := range sites {
		things = append(things, site.Offers()[len(site.Things):]...)
	}
	return things
}

func TestTryingOnIsFreeAndBuyingPutsItOn(t *testing.T) {
	d := newDresser(t, 5, world.Sites()[0])
	stored := len(d.past.Choices)
	if d.Tap("shelf/wear-hard-hat", "shelf/wear-cap"); !d.Has("worn/wear-cap") || d.Has("worn/wear-hard-hat") || len(d.past.Choices) != stored {
		t.Fatal("trying on stored something, or left the wrong hat on")
	}
	d.Tap("buy")
	d.mustWear(t, art.Outfit{Hat: "wear-cap"})
	if logs := world.Of(d.past).Logs(); logs != 2 || d.Has("buy") {
		t.Errorf("%d logs are left, or the cap is still for sale", logs)
	}
}

func TestWhatCostsTooMuchCanBeWishedFor(t *testing.T) {
	d := newDresser(t, 5, world.Sites()[0])
	if d.Tap("shelf/wear-duckling"); d.Has("buy") {
		t.Fatal("five logs buy what costs seven")
	}
	d.Tap("wish")
	if prize, _ := world.Of(d.past).NextPrize(); prize.ID != "wear-duckling" || !d.Reads("Your next prize") {
		t.Errorf("the next prize is %s", prize.ID)
	}
	d.mustWear(t, art.Outfit{})
}

func TestOwnThingsGoOnAndOffByTapsAndDrags(t *testing.T) {
	dam := world.Sites()[0]
	d := newDresser(t, 0, dam, thingsToWear(dam)...)
	d.Tap("shelf/wear-cap", "worn/wear-duckling", "shelf/wear-bandana")
	d.mustWear(t, art.Outfit{Hat: "wear-cap", Glasses: "wear-round-glasses"})

	d.Drag("shelf/wear-bow-tie", "shelf/wear-cap")
	d.Drag("worn/wear-cap", "worn/wear-round-glasses")
	d.mustWear(t, art.Outfit{Hat: "wear-cap", Glasses: "wear-round-glasses"})

	d.Drag("shelf/wear-bow-tie", "worn/wear-round-glasses")
	d.Drag("worn/wear-cap", "shelf/wear-duckling")
	d.mustWear(t, art.Outfit{Glasses: "wear-round-glasses", Neckwear: "wear-bow-tie"})
}

func TestAnOwnHatComesBackWhenATriedOneComesOff(t *testing.T) {
	dam := world.Sites()[0]
	for _, tap := range []scene.TargetID{"worn/wear-hard-hat", "shelf/wear-hard-hat", "shelf/wear-cap"} {
		d := newDresser(t, 0, dam, thingsToWear(dam)[0])
		if d.Tap("shelf/wear-hard-hat", tap); !d.Has("worn/wear-cap") {
			t.Errorf("after %s the cap is not back", tap)
		}
		d.mustWear(t, art.Outfit{Hat: "wear-cap"})
	}
}

func TestTheWardrobeOffersWhatTheOpenSitesHaveAndFitsEverywhere(t *testing.T) {
	sites := world.Sites()
	for place, site := range sites {
		want := thingsToWear(sites[:place+1]...)
		d := newDresser(t, 6, site, want[:len(want)-3]...)
		var got []world.Thing
		for i := range drawers {
			if drawer := scene.Nth("drawer", i); d.Has(drawer) {
				d.Tap(drawer)
			} else if i > 0 {
				break
			}
			for _, thing := range thingsToWear(sites...) {
				if d.Has(shelfTarget(thing)) {
					got = append(got, thing)
				}
			}
			d.Tap(shelfTarget(got[len(got)-1]))
			scenetest.CheckEverywhere(t, d)
			for name, size := range map[string]scenetest.Size{"wide": {W: 1280, H: 800}, "tall": {W: 480, H: 800}} {
				scenetest.Shot(t, "wardrobe-"+string(site.ID)+"-"+string(rune('a'+i))+"-"+name, scenetest.Draw(d, size, locales.English))
			}
		}
		if len(got) != len(want) || slices.ContainsFunc(want, func(thing world.Thing) bool { return !slices.Contains(got, thing) }) {
			t.Errorf("at %s it shows %v, want %v", site.ID, got, want)
		}
	}
}

func TestWhatIsWornCanBeTappedOnEveryFace(t *testing.T) {
	sites := world.Sites()
	all := thingsToWear(sites...)
	for n := len(all) - 1; n >= 0; n -= 3 {
		d := newDresser(t, 0, sites[len(sites)-1], all[:n+1]...)
		for i := range art.Faces {
			d.face = art.Face(i)
			for _, fault := range scenetest.Faults(scenetest.Draw(d, scenetest.Sizes[1], locales.English)) {
				t.Errorf("%s: %s", d.face, fault)
			}
		}
	}
}
