package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func timesPainted(s *scene.Scene, picture art.Picture) (n int) {
	for _, sprite := range s.Sprites {
		if sprite.Picture == picture {
			n++
		}
	}
	return n
}

func (t *tablet) inStory() bool {
	_, ok := t.app.screen.(*story)
	return ok
}

func TestTheStoryOpensTheFirstLessonOnceAndCanBeSkippedOrSeenAgain(t *testing.T) {
	tab, first := newTablet(t), stone(tutor.Lessons()[0])
	tab.tapChild(tab.enrol(sample(1)...)[0].Name)
	tab.tap("learn")
	tab.wait(time.Second)
	if tab.touch(first); !tab.inStory() {
		t.Fatal("the first lesson has no story")
	}
	tab.wait(time.Second)
	tab.touch("next")
	for len(tab.jobs) > 0 {
		tab.work() // and no time passes
	}
	if tab.table() == nil {
		t.Fatal("skipping the story does not open the lesson")
	}
	tab.tap("back")
	tab.wait(time.Second)
	if tab.touch(first); tab.inStory() {
		t.Error("the story came again, in a lesson that was begun")
	}
	if tab.tap("back", "story", "replay"); !tab.inStory() {
		t.Error("the story that was asked for did not wait at its end")
	}
}

func TestTheSheetHasALeakForEachPointOfARound(t *testing.T) {
	t.Parallel()
	tab, child := newTablet(t), newSimulated(3)
	for tab.tap("guest", "play", "start"); !tab.at(flow.AtSheet); {
		tab.pat(child.next(tab))
	}
	scenetest.Shot(t, "leaks", tab.rest())
	totals := tab.table().Frame().Sheet.Totals
	if leaks := timesPainted(tab.app.shown, art.Leak); leaks != totals[0]+totals[1] || slices.Max(totals) <= mostLeaks {
		t.Errorf("%d leaks for %v", leaks, totals)
	}
}

func TestTheStoryShowsItsSentenceAndALeakForEachDrop(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		tab := newTablet(t)
		tab.set(func(s *profiles.Settings) { s.ReducedMotion = reduced })
		tab.tap("guest", "learn")
		flew := false
		tab.watch = func(s *scene.Scene) {
			if flew = flew || tab.inStory() && timesPainted(s, art.Drop) > 0; tab.inStory() && strings.Join(scenetest.Texts(s), " ") != s.Sentence {
				t.Fatalf("the story reads %q", scenetest.Texts(s))
			}
		}
		tab.tap("story")
		scenetest.CheckEverywhere(t, tab.app.screen)
		s := tab.app.shown
		scenetest.Shot(t, "story", s)
		cards := timesPainted(s, art.Card(rules.Number(1))) + timesPainted(s, art.Card(rules.Number(9)))
		if leaks := timesPainted(s, art.Leak); cards != 2 || leaks != 1+9 || flew == reduced {
			t.Errorf("reduced motion %v: %d cards, %d leaks, drops flew %v", reduced, cards, leaks, flew)
		}
	}
}

func TestEachBeaverAnswersAPokeInItsOwnWayAndComesToRest(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play")
	for range rules.MaxPlayers - 2 {
		tab.tap("seat/new", "beaver/easy")
	}
	tab.tap("start")
	answers := map[string]bool{}
	for seat := 2; seat <= rules.MaxPlayers; seat++ {
		before := tab.wait(time.Second).Sprites
		tab.touch(scene.Nth("poke", seat))
		_, answer, _ := strings.Cut(tab.app.shown.News, " ")
		answers[answer] = true
		if after := tab.rest(); after.News != "" || len(after.Sprites) > len(before)+1 { // a tap's light may be on
			t.Errorf("seat %d did not calm down", seat)
		}
	}
	if len(answers) != rules.MaxPlayers-1 {
		t.Errorf("five beavers gave the answers %v", answers)
	}
}

func TestBeaversBlinkButNotOnAScreenAtRest(t *testing.T) {
	tab, blinks := newTablet(t), 0
	tab.step /= 5
	tab.watch = func(s *scene.Scene) { blinks += timesPainted(s, art.Picture(art.EyesShut)) }
	tab.tap("guest", "play", "start")
	tab.wait(callAfter)
	for range callFor / tab.step {
		tab.wait(tab.step)
	}
	awake := blinks
	for range 200 {
		tab.wait(tab.step)
	}
	if awake == 0 || blinks != awake {
		t.Errorf("%d blinks, and %d more at rest", awake, blinks-awake)
	}
}

func TestTheEndNamesTheWinnerAndOnlyAChildsWinIsAParty(t *testing.T) {
	ends := map[bool]int{}
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	for seed := uint64(0); seed < 60 && len(ends) < 2; seed++ {
		tab.restart()
		tab.tapChild("Ana")
		tab.tap("play")
		tab.shorten(1)
		tab.tap("start")
		tab.playTo(newSimulated(seed), flow.Finished)
		winners, s := tab.table().Frame().Sheet.Winners, tab.app.shown
		won := winners[0] == 1
		ends[won]++
		name := tab.app.player(s, tab.table().Players()[winners[0]-1]).Name
		if !strings.Contains(s.Sentence, name) || !strings.Contains(s.Sentence, "adding") {
			t.Errorf("%s won, and the end says %q", name, s.Sentence)
		}
		if party := timesPainted(s, art.Rays) > 0; party != won || tab.has("tip/1") == won {
			t.Errorf("won %v, party %v, tip %v", won, party, tab.has("tip/1"))
		}
		if !won && !strings.HasSuffix(s.Sentence, s.Tell(tab.table().Tips()[0].Sentence)) {
			t.Errorf("the tip is not read aloud in %q", s.Sentence)
		}
	}
	if len(ends) < 2 {
		t.Errorf("wins and losses: %v", ends)
	}
}
