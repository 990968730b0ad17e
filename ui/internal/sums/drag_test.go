package sums

import (
	"slices"
	"testing"

	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func choosing() scoringScreen {
	round := adding.Round{Hands: [][4]int{{8, 5, 0, 2}, {}}, Adders: []adding.Adder{{Seat: 1, Model: unaided}}, First: true}
	return scoringScreen{adding.NewScoring(round, adding.Position{}, gate)}
}

// dragged is a screen with one of its targets under a finger.
type dragged struct {
	scene.Screen
	drag scene.Drag
}

func (d dragged) Draw(s *scene.Scene) {
	s.Drag = d.drag
	d.Screen.Draw(s)
}

func TestTwoCardsArePushedTogetherToAdd(t *testing.T) {
	for name, c := range map[string]struct {
		taps       []scene.TargetID
		from, onto scene.TargetID
		want       []int
	}{
		"in the hand":               {nil, "addend/3", "addend/0", []int{8, 2}},
		"onto the picked one":       {[]scene.TargetID{"addend/1"}, "addend/3", "addend/1", []int{5, 2}},
		"in place of a picked one":  {[]scene.TargetID{"addend/1"}, "addend/3", "addend/0", []int{8, 2}},
		"the picked one, once more": {[]scene.TargetID{"addend/1"}, "addend/1", "addend/0", []int{8, 5}},
		"and nowhere, it goes back": {nil, "addend/3", "back", nil},
	} {
		screen := choosing()
		user := scenetest.NewUser(t, screen)
		user.Tap(c.taps...)
		user.Drag(c.from, c.onto)
		if f := screen.Frame(); (f.Stage == adding.Asking) != (c.want != nil) || c.want != nil && !slices.Equal(f.Question.Numbers(), c.want) {
			t.Errorf("%s: the frame is %+v", name, f)
		}
	}
}

func TestACarriedCardFollowsTheFinger(t *testing.T) {
	screen, by := choosing(), scene.Point{X: -200, Y: -40}
	target, _ := scenetest.NewUser(t, screen).Scene().Find("addend/3")
	s := scenetest.Draw(dragged{screen, scene.Drag{Target: target.ID, By: by}}, scenetest.Sizes[3], "en")
	scenetest.Shot(t, "drag-card", s)
	if !slices.ContainsFunc(s.Sprites, func(sprite scene.Sprite) bool {
		return sprite.Picture != "" && target.Move(by.X, by.Y).Sized(2, 2).Holds(sprite.Centre())
	}) {
		t.Error("no card lies under the finger")
	}
}

func TestDotsMoveIntoATenFrameUntilItIsFull(t *testing.T) {
	screen := asking(unaided, []int{8, 5}, 3)
	user := scenetest.NewUser(t, screen)
	moved := func(what string, want int) {
		t.Helper()
		if q := screen.Frame().Question; q.Moved != want || q.Counters[12].Count != 0 {
			t.Fatalf("%s: %d have moved, and the counters are %v", what, q.Moved, q.Counters)
		}
	}
	user.Drag("dot/12", "key/5")
	moved("dropped nowhere", 0)
	scenetest.Shot(t, "drag-dot", scenetest.Draw(dragged{screen, scene.Drag{Target: "dot/12", By: scene.Point{X: -300, Y: 40}}}, portrait, "en"))
	user.Drag("dot/12", "frame/0")
	moved("dragged", 1)
	user.Tap("frame/0")
	moved("fetched by a tap", 2)
	user.Drag("dot/12", "dot/0")
	moved("onto a full frame", 2)
	scenetest.Shot(t, "drag-ten", user.Scene())
	scenetest.CheckEverywhere(t, screen)
	for range 4 {
		user.Drag("dot/0", "frame/1")
	}
	moved("back and further", -2)
	scenetest.CheckEverywhere(t, screen)
}

func TestASumAcrossTenInvitesFillingTheFrame(t *testing.T) {
	screen := asking(unaided, []int{5, 8}, 3)
	user := scenetest.NewUser(t, screen)
	says := func(want string) {
		t.Helper()
		if got := user.Scene().Sentence; got != want {
			t.Errorf("the voice says %q", got)
		}
	}
	says("What is 5 plus 8? Move dots to fill a ten.")
	scenetest.Shot(t, "drag-invited", user.Scene())
	scenetest.CheckEverywhere(t, screen)
	user.Drag("dot/0", "frame/1")
	user.Tap("frame/1")
	says("A full ten! What is 10 plus 3?")
	if asking(unaided, []int{5, 4}, 3).Frame().Question.Fills {
		t.Error("nine dots are to fill a ten")
	}
}
