package screens

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sound/cue"
)

// touchEverything taps all that answers on a screen without leaving it.
func (t *tablet) touchEverything(but ...scene.TargetID) {
	here := t.app.screen
	for _, target := range slices.Clone(t.rest().Targets) {
		if t.app.screen == here && t.has(target.ID) && !slices.Contains(but, target.ID) {
			t.tap(target.ID)
		}
	}
}

func (t *tablet) backHome() {
	t.app.sitting.goHome()
	t.draw()
	t.rest()
}

// tour takes three children through the story, lessons, a run, puzzles, the river and a game together.
func (t *tablet) tour(children []profiles.Child, lessons []tutor.Lesson) {
	t.tb.Helper()
	t.giveLogs(children[0], 30)
	t.tap("child/0", "learn", "story")
	for _, lesson := range lessons {
		t.app.sitting.learn(lesson, false)
		t.draw()
		if t.rest(); !t.inStory() {
			t.tapAllButThePaw()
		}
		t.followPawUntil(t.finished)
	}
	t.backHome()
	t.practise(struggles, rand.New(rand.NewPCG(1, 1)))
	t.backHome()
	for range 3 {
		t.goThrough(waysToEarn[0], triesHard())
	}
	t.tap("dam")
	t.buy(frog)
	t.tap("spot/8")
	t.touchEverything("back", "shop", "map", "wardrobe")
	t.tap("wardrobe")
	t.touchEverything("back")
	t.backHome()
	t.tap("dam", "map")
	t.touchEverything("back", "site/0")
	t.wait(time.Hour)

	t.setUp(children, 1)
	t.shorten(1)
	t.tap("start")
	t.playTo(newSimulated(1), flow.Finished)
	t.touchEverything("back", "next", "replay")
}

// unshown are the words of a sentence that are nowhere on screen.
func unshown(sentence string, s *scene.Scene) []string {
	var shown strings.Builder
	for _, line := range scenetest.Seen(s) {
		shown.WriteString(line.Text + " ")
	}
	return slices.DeleteFunc(strings.Fields(sentence), func(word string) bool {
		return strings.Contains(shown.String(), strings.Trim(word, ".:"))
	})
}

func TestAllThatIsHeardIsAlsoSeen(t *testing.T) {
	t.Parallel()
	const soon = time.Second // after a sound, the picture has changed
	for _, motion := range []profiles.Preference{profiles.On, profiles.Off} {
		tab, children := withAccess(t, profiles.Access{Motion: motion}, profiles.Access{}, profiles.Access{})
		tab.host.Unread = true
		tab.restart()
		var (
			before           []scene.Sprite // the last frame, or that before a sound which has had no sign yet
			unsigned         cue.Effect
			sounded, changed time.Time
			sentences        = map[string]bool{}
			effects          = map[cue.Effect]bool{}
			isLightOfATap    = func(sprite scene.Sprite) bool { return sprite.Colour == scene.Alpha(scene.White, 0.35) }
		)
		tab.ears = ears{}
		tab.watch = func(s *scene.Scene) {
			// At a shared table the voice says less than the whisper that is shown, which names a private card.
			whispers := tab.table() != nil && tab.table().Frame().Aloud.Phrase != "" && showsPicture(s, "eye")
			for _, sentence := range tab.ears.said {
				if words := unshown(sentence, s); len(words) > 0 && !whispers && !sentences[sentence] {
					t.Errorf("%T says %q without showing %q", tab.app.screen, sentence, words)
				}
				sentences[sentence] = true
			}
			for _, effect := range tab.ears.played {
				if effects[effect] = true; tab.now.Sub(changed) > tab.step { // a beat sounds one frame after it shows
					unsigned, sounded = effect, tab.now
				}
			}
			tab.ears = ears{}
			picture := slices.DeleteFunc(slices.Clone(s.Sprites), isLightOfATap)
			if !slices.Equal(picture, before) {
				changed = tab.now
			} else if unsigned != cue.None {
				if tab.now.Sub(sounded) < soon && (tab.moving() || len(tab.jobs) > 0) {
					return
				}
				t.Errorf("with motion %s, sound %d is the only sign on a %T at %q", motion, unsigned, tab.app.screen, s.Sentence)
			}
			before, unsigned = picture, cue.None
		}
		tab.tour(children, tutor.Lessons())
		if len(sentences) < 100 || len(effects) < 8 {
			t.Errorf("the tour heard only %d sentences and the effects %v", len(sentences), effects)
		}
		t.Log(len(sentences), "sentences and", len(effects), "effects")
	}
}

func TestInHighContrastTextStandsOutSevenToOne(t *testing.T) {
	if testing.Short() {
		t.Skip("paints every kind of screen")
	}
	t.Parallel()
	tab, children := withAccess(t, profiles.Access{HighContrast: true, LargeText: true}, profiles.Access{}, profiles.Access{})
	tab.size = scenetest.Sizes[0]
	seen := map[string]bool{}
	tab.watch = func(s *scene.Scene) {
		kind, _, _ := strings.Cut(tab.kind(s), ".")
		if seen[kind] || tab.moving() || !tab.app.clock.litUntil.IsZero() || !tab.app.access().highContrast {
			return
		}
		seen[kind] = true
		if faint := scenetest.FaintText(s, 7); len(faint) > 0 {
			t.Errorf("%q is faint on %s", faint, kind)
			scenetest.Shot(t, "faint-"+kind, s)
		}
	}
	tab.tour(children, tutor.Lessons()[:3])
	t.Log(len(seen), "kinds of screen")
}
