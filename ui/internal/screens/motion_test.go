package screens

import (
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

func TestNoAnimationBringsAPictureThatWasNotDecodedAhead(t *testing.T) {
	tab := newTablet(t)
	ready := art.InPlay()
	var last scene.Screen
	tab.watch = func(s *scene.Scene) {
		if game := tab.table(); game != nil && tab.app.screen != last {
			ready = append(ready, game.faces()...)
		}
		for _, sprite := range s.Sprites {
			if sprite.Kind == scene.PictureSprite && !slices.Contains(ready, sprite.Picture) {
				if ready = append(ready, sprite.Picture); tab.app.screen == last && tab.moving() {
					t.Errorf("%s first shows in an animation", sprite.Picture)
				}
			}
		}
		last = tab.app.screen
	}
	tab.tap("guest", "play", "seat/new", "guest", "start")
	tab.playTo(newSimulated(1), flow.Finished)
	tab.tap("next", "next", "practise")
	tab.playUntil(newSimulated(1), tab.atEarned)
}

func TestNoCardWaitsForTheDiskInMidFlight(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "seat/new", "beaver/easy", "start")
	flights := 0
	tab.watch = func(*scene.Scene) {
		if f := tab.table().Frame(); f.Part > 0 {
			if flights++; len(tab.jobs) > 0 {
				t.Fatalf("a save is under way at %+v", f)
			}
		}
	}
	if tab.playTo(newSimulated(1), flow.AtSheet); flights == 0 {
		t.Error("no card flew")
	}
}

func TestPaceSetsHowLongTheDealTakes(t *testing.T) {
	var frames []int
	for _, pace := range []profiles.Pace{profiles.PaceFast, profiles.PaceNormal, profiles.PaceSlow} {
		tab, count := newTablet(t), 0
		tab.set(func(s *profiles.Settings) { s.Pace = pace })
		tab.watch = func(*scene.Scene) { count++ }
		tab.tap("guest", "play", "start")
		frames = append(frames, count)
	}
	if frames[0] >= frames[1] || frames[1] >= frames[2] {
		t.Errorf("fast, normal and slow took %v frames", frames)
	}
}

func TestWithReducedMotionCardsAreOnlyEverAtTheirPlaces(t *testing.T) {
	places := func(reduced bool) int {
		tab, seen := newTablet(t), map[scene.Point]bool{}
		tab.set(func(s *profiles.Settings) { s.ReducedMotion = reduced })
		tab.step /= 5
		tab.watch = func(s *scene.Scene) {
			for _, sprite := range s.Sprites {
				if isCardFace(sprite.Picture) || sprite.Picture == art.Card(rules.Unseen) {
					seen[sprite.Centre()] = true
				}
			}
		}
		tab.tap("guest", "play", "start")
		tab.playTo(newSimulated(1), flow.AtSheet)
		return len(seen)
	}
	if still, moving := places(true), places(false); still > 50 || moving < 200 {
		t.Errorf("cards were seen at %d places with reduced motion, and %d without", still, moving)
	}
}

func TestNoSentenceIsCutOffUnlessTheChildTaps(t *testing.T) {
	for _, silent := range []bool{false, true} {
		tab, cut := newTablet(t), 0
		tab.host.Language = "de"
		tab.set(func(s *profiles.Settings) { s.NoSpeech = silent })
		var sentence string
		var since time.Time
		tab.watch = func(s *scene.Scene) {
			if s.Sentence == sentence {
				return
			}
			if tab.app.clock.touched.Before(since) && tab.now.Sub(since) < timeToSay(sentence) {
				if cut++; !silent {
					t.Errorf("%q was cut off by %q", sentence, s.Sentence)
				}
			}
			sentence, since = s.Sentence, tab.now
		}
		tab.tap("guest", "learn", "lesson/peek")
		tab.followPawUntil(tab.atHome)
		if silent && cut == 0 {
			t.Error("with no voice the game still waits for one")
		}
	}
}
