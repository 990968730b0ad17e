package screens

import (
	"slices"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
)

// atTheForestsEdge is a child who has been to the dam, and has just come far enough for the second site.
func atTheForestsEdge(t *testing.T) (*tablet, profiles.Child) {
	t.Helper()
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	past := tutor.History{Choices: []tutor.Choice{{Stamp: tutor.Stamp{ID: tutor.NewID(), At: tab.now}, Act: tutor.Arrive, Prize: "dam"}}}
	for day := 0; len(world.Of(past).OpenSites()) < 2; day++ {
		stamp := tutor.Stamp{ID: tutor.NewID(), At: tab.now.AddDate(0, 0, -1-day)}
		past.Earnings = append(past.Earnings, tutor.Earning{Stamp: stamp, For: tutor.ForSums, Logs: 8})
	}
	tab.must(tab.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{ana.ID: past}}))
	tab.tap("child/0", "dam")
	return tab, ana
}

func TestANewSiteIsReachedByTheMapAndOnlyOnce(t *testing.T) {
	tab, ana := atTheForestsEdge(t)
	if !slices.Contains(tab.glowing(), "site/1") {
		t.Fatalf("the river opens with %v glowing", tab.glowing())
	}
	tab.tap("site/1")
	tab.mustRead("I live here.")
	if choices := tab.history(ana).Choices; len(choices) != 2 || !world.Of(tab.history(ana)).HasArrived(world.Sites()[1]) {
		t.Errorf("at the welcome the store has %+v", choices)
	}
	tab.restart()
	tab.tap("child/0", "dam", "map")
	if glowing := tab.glowing(); len(glowing) > 0 {
		t.Errorf("after a restart %v still glows", glowing)
	}
	tab.tap("site/1")
	if _, there := tab.app.screen.(*river.Visit); !there || len(tab.history(ana).Choices) != 2 {
		t.Errorf("a second visit shows %T, and stores %+v", tab.app.screen, tab.history(ana).Choices)
	}
}

func TestARivalOnTheMapStartsAGame(t *testing.T) {
	tab, _ := atTheForestsEdge(t)
	if tab.tap("rival/0", "play"); tab.table() == nil {
		t.Errorf("the screen is %T", tab.app.screen)
	}
}
