package screens

import (
	"slices"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// dress gives a child things, which they wear, and comes back to "who is playing".
func (t *tablet) dress(child profiles.Child, things ...tutor.Prize) {
	t.tb.Helper()
	t.tapChild(child.Name)
	for _, thing := range things {
		t.app.storeChoice(tutor.Put, thing, 0, func() {})
	}
	t.rest()
	t.restart()
}

func (t *tablet) enterWardrobe(child profiles.Child) {
	t.tb.Helper()
	t.tapChild(child.Name)
	t.app.openWardrobe(world.Sites()[0])
	t.draw()
}

func TestAnOutfitChangesOnlyOnceItIsStored(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(profiles.Child{Name: "Ana"})[0]
	tab.dress(ana, "wear-cap", "wear-hard-hat")
	tab.enterWardrobe(ana)
	if tab.touch("shelf/wear-cap"); !tab.has("worn/wear-hard-hat") {
		t.Error("the cap went on before it was stored")
	}
	if tab.rest(); !tab.has("worn/wear-cap") {
		t.Error("the cap never went on")
	}
	tab.restart()
	if timesPainted(tab.app.shown, "wear-cap") > 0 {
		t.Error("who is playing shows an outfit")
	}
	if tab.enterWardrobe(ana); !tab.has("worn/wear-cap") {
		t.Error("the cap did not outlast a kill")
	}
}

func TestEveryChildWearsTheirOwnOutfitAllThroughAGame(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	children := tab.enrol(profiles.Child{Name: "Ana"}, profiles.Child{Name: "Ben"})
	outfits := [][]tutor.Prize{{"wear-hard-hat", "wear-bow-tie", "wear-duckling"}, {"wear-cap", "wear-round-glasses"}}
	for i := range outfits {
		tab.dress(children[i], outfits[i]...)
	}
	tab.setUp(children, 1)
	tab.shorten(1)
	tab.tap("start")
	tab.watch = func(s *scene.Scene) {
		for i, child := range children {
			for _, thing := range outfits[i] {
				if faces, worn := timesPainted(s, art.Face(int(child.Face))), timesPainted(s, art.Picture(thing)); worn < faces {
					t.Fatalf("%s shows %s %d times, and %s %d times", tab.kind(s), child.Name, faces, thing, worn)
				}
			}
		}
	}
	tab.playTo(newSimulated(1), flow.Finished)
	tab.tap("next")
}

func TestTheWardrobeFitsEverywhere(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	child := tab.enrol(longNames()[0])[0]
	tab.dress(child, "wear-cap")
	tab.enterWardrobe(child)
	tab.inspect("wardrobe")
	tab.tap("shelf/wear-duckling", "wish", "worn/wear-cap", "back")
	if _, stayed := tab.app.screen.(*dressing); stayed {
		t.Error("there is no way back")
	}
}

func TestAHatIsPaidForWithASumAndThenWornAtHome(t *testing.T) {
	tab, ana := atTheDam(t, 5)
	tab.tap("wardrobe", "shelf/wear-cap", "buy", "back")
	if logs := world.Of(tab.history(ana)).Logs(); logs != 5 || !tab.has("buy") {
		t.Fatalf("going back from the sum left %d logs, or nothing to buy", logs)
	}
	tab.tap("buy")
	tab.pay()
	if logs := world.Of(tab.history(ana)).Logs(); logs != 2 || tab.has("buy") || !tab.has("worn/wear-cap") {
		t.Fatalf("paying left %d logs, or the cap is not worn", logs)
	}
	for _, place := range []string{"the dam", "home"} {
		if tab.tap("back"); timesPainted(tab.app.shown, "wear-cap") == 0 {
			t.Errorf("at %s the cap is not worn", place)
		}
	}
}

func TestAThingToWearFollowsTheFinger(t *testing.T) {
	tab, _ := atTheDam(t, 0)
	tab.tap("wardrobe")
	from, to := tab.centre("shelf/wear-hard-hat"), scene.Point{X: 400, Y: 250}
	tab.finger(1, scene.PointerDown, from)
	tab.finger(1, scene.PointerMove, to)
	s := tab.draw()
	scenetest.Shot(t, "wardrobe-carrying", s)
	if !slices.ContainsFunc(s.Sprites, func(sprite scene.Sprite) bool { return sprite.Picture == "wear-hard-hat" && sprite.Holds(to) }) {
		t.Error("the helmet is not under the finger")
	}
	if tab.finger(1, scene.PointerUp, to); !tab.has("worn/wear-hard-hat") {
		t.Error("the helmet was dropped on the animal, and is not being tried on")
	}
}
