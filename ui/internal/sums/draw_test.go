package sums

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

var (
	landscape, portrait = scenetest.Size{W: 800, H: 480}, scenetest.Size{W: 480, H: 800}

	seats = []scene.Player{
		{Name: "Sample", Face: art.Face(0)}, {Name: strings.Repeat("W", 40), Face: art.Face(1)}, {Face: art.Face(2)},
		{Name: "Sample", Face: art.Beaver(0, 1)}, {Name: "Sample", Face: art.Beaver(1, 2)}, {Name: "Sample", Face: art.Beaver(2, 3)},
	}
	hands = [][4]int{{8, 5, 0, 2}, {1, 2, 1, 3}, {9, 9, 9, 8}, {0, 0, 0, 0}, {4, 6, 3, 3}, {7, 1, 2, 5}}

	everyKind = [][]int{
		{4, 3}, {2, 6}, {0, 0}, {7, 0}, {5, 8}, {9, 9}, {6, 7}, {13, 4}, {19, 1}, {27, 5}, {47, 38}, {81, 19}, {50, 50}, {4, 2, 0, 5}, {9, 8, 9, 7},
	}
)

func backdrop(s *scene.Scene) {
	s.Pond(s.H * 0.7)
	s.WayBack(art.Home, "label.home", func() {})
}

type scoringScreen struct{ *adding.Scoring }

func (h scoringScreen) Draw(s *scene.Scene) {
	backdrop(s)
	DrawScoring(s, h.Frame(), seats, false, h.tap)
}

func (h scoringScreen) tap(tap adding.Tap) {
	h.Tap(tap)
	store()
}

// gate is open again after every tap, so the screens can share it.
var gate = commit.NewGate(func() tutor.Stamp { return tutor.Stamp{} })

func store() {
	gate.Unsaved()
	gate.Saved()
}

type practiceScreen struct{ *adding.Practice }

func (h practiceScreen) Draw(s *scene.Scene) {
	backdrop(s)
	DrawPractice(s, h.Frame(), seats[0], func(tap adding.Tap) {
		h.Tap(tap)
		store()
	})
}

func ableChild(help tutor.FixedRung) *tutor.Model {
	answers := slices.Repeat([]tutor.Answer{{Addends: []int{49, 49}, Typed: 98}}, 200)
	return tutor.Assess(tutor.History{Answers: answers}, tutor.Guidance{Help: help})
}

// worked stands for the rung above the top one.
const worked = 4

// asking is a sum at rest at a rung: a hand, or else a running total.
func asking(model *tutor.Model, addends []int, rung int) scoringScreen {
	round := adding.Round{Hands: [][4]int{{addends[1]}, {}}, Before: addends[:1], Adders: []adding.Adder{{Seat: 1, Model: model}}}
	round.Source = tutor.InLesson // where help goes on to the worked example
	at := adding.Position{Part: "total"}
	if len(addends) > 2 {
		round.Hands[0], at = [4]int(addends), adding.Position{Picked: []int{0, 1, 2, 3}}
	}
	screen := scoringScreen{adding.NewScoring(round, at, gate)}
	for range rung {
		screen.tap(adding.Tap{Control: adding.MoreHelp})
	}
	screen.Tick(time.Minute)
	return screen
}

var unaided = ableChild(tutor.FixedRung{Fixed: true})

func look(t *testing.T, name string, screen scene.Screen) {
	t.Helper()
	scenetest.CheckEverywhere(t, screen)
	scenetest.Shot(t, "wide-"+name, scenetest.Draw(screen, landscape, locales.English))
	scenetest.Shot(t, "tall-"+name, scenetest.Draw(screen, portrait, locales.English))
}

func TestEveryRungOfEveryKindOfSumFits(t *testing.T) {
	for _, addends := range everyKind {
		for rung := range worked + 1 {
			name := strings.ReplaceAll(strings.Trim(fmt.Sprint(addends), "[]"), " ", "+")
			look(t, fmt.Sprintf("rung%d-%s", rung, name), asking(unaided, addends, rung))
		}
	}
}

// dotsIn counts each addend's dots, and fails if one strays from the picture or touches another.
func dotsIn(t *testing.T, s *scene.Scene, addends []int) []int {
	t.Helper()
	counts, picture := make([]int, len(addends)), layOut(s).picture.Inset(-6)
	var dots []scene.Rect
	for _, sprite := range s.Sprites {
		addend := slices.Index(inks[:], sprite.Colour)
		if addend < 0 || sprite.Kind != scene.BoxSprite || sprite.Stroke > 0 {
			continue
		}
		if !picture.Holds(sprite.Centre()) || slices.ContainsFunc(dots, func(dot scene.Rect) bool { return dot.Inset(-sprite.W / 2.1).Holds(sprite.Centre()) }) {
			t.Fatalf("%v: a dot at %v is out of place", addends, sprite.Rect)
		}
		dots = append(dots, sprite.Rect)
		counts[addend]++
	}
	return counts
}

func TestPicturesHoldExactlyTheAddendsDots(t *testing.T) {
	all := slices.Clone(everyKind)
	for i, sum := range tutor.Sums() {
		if sum.Total() <= 21 || i%17 == 0 {
			all = append(all, []int{sum.A, sum.B})
		}
	}
	for i, addends := range all {
		for rung := 2; rung <= worked; rung++ {
			s := scenetest.Draw(asking(unaided, addends, rung), []scenetest.Size{landscape, portrait}[i%2], locales.English)
			if got := dotsIn(t, s, addends); !slices.Equal(got, addends) {
				t.Fatalf("%v at rung %d shows %v", addends, rung, got)
			}
		}
	}
}

func TestTappingEveryCounterCountsAloudToTheTotal(t *testing.T) {
	for _, addends := range [][]int{{5, 8}, {19, 1}, {4, 2, 0, 5}} {
		screen := asking(unaided, addends, 3)
		user, q := scenetest.NewUser(t, screen), screen.Frame().Question
		for i := range q.Counters {
			if user.Tap(scene.Nth("dot", i)); i == len(q.Counters)-3 {
				look(t, fmt.Sprint("counting-", q.Solution()), screen)
			}
		}
		if said := user.Scene().Sentence; said != strconv.Itoa(q.Solution()) {
			t.Errorf("%v counted to %q", addends, said)
		}
	}
}

func TestLowRungsShowNeitherDotsNorTheAnswer(t *testing.T) {
	for _, addends := range everyKind {
		for rung := range 2 {
			screen := asking(unaided, addends, rung)
			s, total := scenetest.Draw(screen, landscape, locales.English), screen.Frame().Question.Solution()
			dotted := slices.ContainsFunc(s.Sprites, func(sprite scene.Sprite) bool { return strings.HasPrefix(string(sprite.Picture), "card-") })
			if dotted || slices.Max(dotsIn(t, s, addends)) > 0 || total > 9 && slices.Contains(scenetest.Texts(s), strconv.Itoa(total)) {
				t.Errorf("%v at rung %d gives too much away", addends, rung)
			}
		}
	}
}

func TestScoringIsPlayedByItsTargetsAndEveryStageFits(t *testing.T) {
	newChild := func(g tutor.FixedRung) *tutor.Model { return tutor.Assess(tutor.History{}, tutor.Guidance{Help: g}) }
	for name, c := range map[string]struct {
		players, children int
		model             func(tutor.FixedRung) *tutor.Model
	}{"new": {2, 1, newChild}, "able": {6, 1, ableChild}, "six": {6, 6, newChild}} {
		round := adding.Round{Hands: hands[:c.players], Before: []int{47, 12, 130, 21, 30, 9}}
		for seat := range c.children {
			round.Adders = append(round.Adders, adding.Adder{Seat: rules.Seat(seat + 1), Model: c.model(tutor.FixedRung{})})
		}
		screen, seen := scoringScreen{adding.NewScoring(round, adding.Position{}, gate)}, map[string]bool{}
		for !screen.Done() {
			f := screen.Frame()
			if state := fmt.Sprintf("%s-%d-%s-%d", name, f.Stage, f.Sentence.Phrase, int(f.Cheer*3)); f.Arrival == 1 && !seen[state] {
				seen[state] = true
				look(t, "play-"+state, screen)
			}
			if tap := f.Pointer; screen.Moving() {
				screen.Tick(250 * time.Millisecond)
			} else {
				scenetest.NewUser(t, screen).Tap(TargetOf(tap))
			}
		}
	}
}

func TestPracticeIsPlayedFromAKeyboardAndEveryMomentFits(t *testing.T) {
	screen := practiceScreen{adding.NewPractice(adding.Adder{Model: tutor.Assess(tutor.History{}, tutor.Guidance{Off: tutor.FormSet(0).With(tutor.MoreOrLess, true)})}, 1, gate)}
	user := scenetest.NewUser(t, screen)
	for user.Scene(); !screen.Done(); user.Scene() {
		f := screen.Frame()
		for range f.Solved % 3 {
			user.Type("77")
			user.Press(scene.KeyEnter)
			for ; screen.Moving(); screen.Tick(170 * time.Millisecond) {
				if faults := scenetest.Faults(scenetest.Draw(screen, portrait, locales.English)); len(faults) > 0 {
					t.Fatal(faults)
				}
			}
		}
		look(t, fmt.Sprint("practice-", f.Solved), screen)
		user.Type("9")
		user.Press(scene.KeyErase)
		user.Type(strconv.Itoa(f.Question.Solution()))
		user.Press(scene.KeyEnter)
		if user.Scene(); screen.Frame().Solved != f.Solved+1 {
			t.Fatalf("sum %d was not taken", f.Solved+1)
		}
	}
}

func TestEverySentenceFitsTheBubble(t *testing.T) {
	var sayings []tutor.Sentence
	for _, addends := range everyKind {
		question := tutor.Adding(addends)
		sayings = append(sayings, question.Strategy().Sentence, question.Praise())
		for typed := range 100 {
			if correction := question.Correction(typed); !slices.Contains(sayings, correction) {
				sayings = append(sayings, correction)
			}
		}
	}
	for _, language := range locales.Tags() {
		for _, saying := range sayings {
			s := scene.New(portrait.W, portrait.H, locales.For(language))
			if s.Bubble(layOut(s).bubble, s.Tell(saying)); len(s.Clipped) > 0 {
				t.Errorf("%s: %q does not fit", language, s.Clipped)
			}
		}
	}
}

func BenchmarkBusiestFrame(b *testing.B) {
	screen := asking(unaided, []int{47, 38}, worked)
	for b.Loop() {
		scenetest.Draw(screen, landscape, locales.English)
	}
}
