package river

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// builtUp is the river of a child who has reached a site, built its first few things and has some logs left.
func builtUp(site *world.Site, things, logs int) *world.River {
	var past tutor.History
	for _, upriver := range world.Sites()[:slices.Index(world.Sites(), site)+1] {
		past.Add(world.Of(past).Choose(tutor.Stamp{}, tutor.Arrive, upriver.ID, 0))
	}
	for _, thing := range site.Things[:things] {
		r := world.Of(past)
		past.Add(r.Choose(tutor.Stamp{}, tutor.Put, thing.ID, r.FreeSpots(thing)[0]))
	}
	if things < len(site.Things) {
		past.Add(world.Of(past).Choose(tutor.Stamp{}, tutor.Wish, site.Things[things].ID, 0))
	}
	past.Earnings = []tutor.Earning{{Logs: logs}}
	return world.Of(past)
}

func visitTo(site *world.Site, r *world.River) *Visit {
	return NewVisit(site, r, SiteHost{
		Child: func(*scene.Scene) scene.Player { return scene.Player{Name: "Ana", Face: art.Face(0)} },
		Rival: func(*scene.Scene) scene.Player {
			return scene.Player{Name: "Pip", Face: art.Beaver(site.Rival.Age, site.Rival.Hat)}
		},
	})
}

var screenShapes = []scenetest.Size{{W: 800, H: 480}, {W: 1024, H: 768}, {W: 2560, H: 1600}, {W: 768, H: 1024}, {W: 390, H: 844}, {W: 844, H: 390}}

func mustFit(t *testing.T, what string, screen scene.Screen, sizes []scenetest.Size, language locales.Tag) {
	t.Helper()
	for _, size := range sizes {
		for _, fault := range scenetest.Faults(scenetest.Draw(screen, size, language)) {
			t.Errorf("%s in %s at %v: %s", what, language, size, fault)
		}
	}
}

func TestAllAtASiteCanBeTouchedWhereverTheResidentsHaveWalked(t *testing.T) {
	for i, site := range world.Sites() {
		for _, things := range []int{0, 7, len(site.Things)} {
			v, what := visitTo(site, builtUp(site, things, 6)), fmt.Sprint(site.ID, "-", things)
			scenetest.Shot(t, what, scenetest.Draw(v, screenShapes[(i+things)%len(screenShapes)], locales.English))
			for range 30 {
				mustFit(t, what, v, screenShapes, locales.English)
				v.stir()
				v.Tick(time.Second / 2)
			}
			s := scenetest.Draw(v, screenShapes[0], locales.English)
			for _, id := range []scene.TargetID{"me", "rival", "shop", "map", "wardrobe", "back"} {
				if _, ok := s.Find(id); !ok {
					t.Errorf("%s lacks %s", what, id)
				}
			}
		}
	}
}

func TestEveryNameFitsAtItsSiteAndInTheShop(t *testing.T) {
	narrowest := []scenetest.Size{{W: 480, H: 800}}
	for _, site := range world.Sites() {
		whole := builtUp(site, len(site.Things), 0)
		v, shop := visitTo(site, whole), NewShop(site, builtUp(site, 0, 0), ShopHost{})
		for _, language := range locales.Tags() {
			for _, thing := range site.Offers() {
				shop.looked = thing
				mustFit(t, "the shop", shop, narrowest, language)
			}
			for _, target := range scenetest.Draw(v, narrowest[0], language).Targets {
				if target.Drop != nil || target.ID == "rival" {
					target.Tap()
					mustFit(t, string(target.ID), v, narrowest, language)
				}
			}
			for _, resident := range site.Residents {
				v.says = naming("river.moved-in", resident.Name)
				mustFit(t, "a welcome", v, narrowest, language)
			}
		}
	}
}

func TestEveryKindOfSpotCanBeChosen(t *testing.T) {
	for _, site := range world.Sites() {
		for _, home := range []world.Home{world.Sky, world.Water, world.Plot, world.Lawn} {
			v := visitTo(site, builtUp(site, len(site.Things), 0))
			v.pickUp(site.Things[slices.IndexFunc(site.Things, func(thing world.Thing) bool { return thing.Home == home })])
			mustFit(t, fmt.Sprint("placing at ", site.ID), v, screenShapes, locales.English)
		}
	}
}

func TestEveryMotionMovesAndEndsWhereItBegan(t *testing.T) {
	home := scene.At(100, 100, 120, 90)
	isHome := func(r scene.Rect) bool {
		return math.Abs(float64(r.X-home.X))+math.Abs(float64(r.Y-home.Y))+math.Abs(float64(r.H-home.H)) < 0.1
	}
	for motion := world.Bounce; motion <= world.Twinkle; motion++ {
		if !isHome(moved(motion, home, 0)) || !isHome(moved(motion, home, 1)) || moved(motion, home, 0.1) == home {
			t.Errorf("motion %d goes from %v by %v to %v", motion, moved(motion, home, 0), moved(motion, home, 0.1), moved(motion, home, 1))
		}
	}
}

func TestAFullSiteIsDrawnWithFewAllocations(t *testing.T) {
	site := world.Sites()[0]
	v := visitTo(site, builtUp(site, len(site.Things), 6))
	const forEachTarget = 6
	targets := len(scenetest.Draw(v, screenShapes[1], locales.English).Targets)
	allocations := testing.AllocsPerRun(20, func() { scenetest.Draw(v, screenShapes[1], locales.English) })
	t.Logf("%.0f allocations for %d targets", allocations, targets)
	if int(allocations) > forEachTarget*targets {
		t.Errorf("a frame with %d targets takes %.0f allocations", targets, allocations)
	}
}

func TestTheShopPutsWhatCanBeBoughtFirstAndMakesItGlow(t *testing.T) {
	for _, site := range world.Sites() {
		r := builtUp(site, 2, 6)
		shop := NewShop(site, r, ShopHost{})
		if len(shop.stock) != len(site.Things)-2 || shop.stock[0] != site.Things[2] {
			t.Fatalf("%s offers %v", site.ID, shop.stock)
		}
		mustFit(t, "the shop", shop, screenShapes, locales.English)
		s, tooDear := scenetest.Draw(shop, screenShapes[0], locales.English), false
		for i, thing := range shop.stock[:thingsToAPage] {
			target, _ := s.Find(scene.TargetID("thing/" + thing.ID))
			if target.Glows != (thing.Price <= 6) || tooDear && target.Glows {
				t.Errorf("%s costs %d, and glows: %v", thing.ID, thing.Price, target.Glows)
			}
			tooDear = i > 0 && thing.Price > 6
		}
	}
}

func TestWithAllBoughtTheNextPrizeIsTheNextSiteAndTheShopLeadsBack(t *testing.T) {
	sites := world.Sites()
	var past tutor.History
	for _, thing := range sites[0].Offers() {
		past.Add(world.Of(past).Choose(tutor.Stamp{}, tutor.Put, thing.ID, 0))
	}
	past.Earnings = []tutor.Earning{{Logs: 16}}
	v := visitTo(sites[0], world.Of(past))
	scenetest.CheckEverywhere(t, v)
	s := scenetest.Draw(v, screenShapes[0], locales.English)
	scenetest.Shot(t, "all-bought", s)
	if !slices.ContainsFunc(s.Sprites, func(sprite scene.Sprite) bool { return sprite.Picture == sites[1].Emblem }) {
		t.Error("the next site is not in sight")
	}
	left := false
	shop := NewShop(sites[0], world.Of(past), ShopHost{Back: func() { left = true }})
	scenetest.CheckEverywhere(t, shop)
	scenetest.Shot(t, "sold-out", scenetest.Draw(shop, screenShapes[0], locales.English))
	if scenetest.NewUser(t, shop).Tap("onward"); !left {
		t.Error("the empty shop leads nowhere")
	}
}

func TestTheRiverOpensWhereThereIsSomethingToDo(t *testing.T) {
	dam, forest := world.Sites()[0], world.Sites()[1]
	past := tutor.History{Earnings: []tutor.Earning{{Logs: 5}}}
	choose := func(act tutor.Act, prize tutor.Prize) { past.Add(world.Of(past).Choose(tutor.Stamp{}, act, prize, 0)) }
	opensAt := func(want *world.Site, why string) {
		t.Helper()
		if site := WhereToGo(world.Of(past)); site != want {
			t.Errorf("%s, the river opens at %s", why, site.ID)
		}
	}
	choose(tutor.Arrive, forest.ID)
	opensAt(dam, "with the dam never seen")
	choose(tutor.Arrive, dam.ID)
	opensAt(forest, "with no wish")
	choose(tutor.Wish, "dam-ducks")
	opensAt(dam, "with logs for the wish")
	choose(tutor.Wish, "dam-mill")
	opensAt(forest, "with logs only for other things")
	past.Earnings = nil
	opensAt(forest, "with a wish at the dam, no logs, and the forest pictured at home")
}
