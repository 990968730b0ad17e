package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// glass is a screen under test, which notes what the fingers on it did.
type glass struct {
	in    Input
	now   time.Time
	did   []string
	cover func(*Scene) // drawn on top
}

// In a row, each 200 wide: two buttons, a card to drag, a card to hold, and a pile.
const left, right, card, secret, pile, nowhere = 100, 300, 500, 700, 900, 1200

func (g *glass) scene() *Scene {
	note := func(format string, values ...any) { g.did = append(g.did, fmt.Sprintf(format, values...)) }
	return draw(&g.in, func(s *Scene) {
		s.OnSwipe(At(0, 0, 1100, 800), func(way Direction) { note("turn %d", way.Pages()) })
		for i, id := range []TargetID{"left", "right", "card", "secret", "pile"} {
			s.OnTap(id, At(float32(i)*200, 300, 200, 200), AsCard("Card"), func() { note("%s", id) })
		}
		s.Targets[2].Drop = func(at Landing) {
			switch {
			case at.Onto != "":
				note("card onto %s", at.Onto)
			case at.Flicked:
				note("flicked")
			}
		}
		s.Targets[3].Hold = func(held bool) { note("held %t", held) }
		if g.cover != nil {
			g.cover(s)
		}
	})
}

type step func(*glass)

func phase(phase Phase) func(id PointerID, x float32) step {
	return func(id PointerID, x float32) step {
		return func(g *glass) { g.in.Point(g.scene(), Pointer{ID: id, Phase: phase, At: Point{x, 400}}, g.now) }
	}
}

func wait(ms int) step {
	return func(g *glass) { g.now = g.now.Add(time.Duration(ms) * time.Millisecond) }
}

var down, move, up, cancel = phase(PointerDown), phase(PointerMove), phase(PointerUp), phase(PointerCancel)

func dialogOpens(g *glass) {
	g.cover = func(s *Scene) {
		s.Veil(Bark)
		s.OnTap("confirm", s.Bounds(), AsButton("OK"), func() { g.did = append(g.did, "confirm") })
	}
}

func goesOutOfSight(g *glass) { g.in.CancelPointers() }

func TestWhatFingersDo(t *testing.T) {
	for name, c := range map[string]struct {
		steps []step
		want  string
	}{
		"a slow press is a tap":                    {[]step{down(1, left), wait(2500), up(1, left)}, "left"},
		"a wobbly press taps where it began":       {[]step{down(1, 180), move(1, 220), up(1, 215)}, "left"},
		"a swipe turns the page and taps nothing":  {[]step{down(1, right), move(1, 200), up(1, left)}, "turn 1"},
		"so does one within a target":              {[]step{down(1, 20), up(1, 180)}, "turn -1"},
		"a doubtful slide does nothing":            {[]step{down(1, left), up(1, left+70)}, ""},
		"nor does a swipe there and back":          {[]step{down(1, left), move(1, pile), up(1, left)}, ""},
		"nor one that begins outside the list":     {[]step{down(1, nowhere), up(1, left)}, ""},
		"two fingers swipe one page":               {[]step{down(1, right), down(2, 350), up(1, left), up(2, 150)}, "turn 1"},
		"two fingers pat once":                     {[]step{down(1, left), down(2, right), wait(200), up(1, left), up(2, right)}, "left"},
		"two quick thumbs tap twice":               {[]step{down(1, left), wait(150), down(2, right), up(1, left), up(2, right)}, "left, right"},
		"a resting hand lifts without a tap":       {[]step{down(1, left), wait(4000), up(1, left)}, ""},
		"so does a hand laid down for a second":    {[]step{down(1, left), wait(40), down(2, right), wait(1000), up(1, left), up(2, right)}, ""},
		"and one that the other tapped beside":     {[]step{down(1, left), wait(300), down(2, pile), up(2, pile), wait(500), up(1, left)}, "pile"},
		"a resting hand blocks no slow press":      {[]step{down(1, left), down(2, 150), wait(9000), down(3, right), move(1, 110), wait(2000), up(3, right)}, "right"},
		"a palm that brushes by blocks none":       {[]step{down(1, left), wait(300), down(2, nowhere), up(2, nowhere), up(1, left)}, "left"},
		"a resting hand slides off with no swipe":  {[]step{down(1, right), wait(4000), up(1, left)}, ""},
		"and drags no card along":                  {[]step{down(1, card), wait(4000), move(1, pile), up(1, pile)}, ""},
		"what appears under a finger is not hit":   {[]step{down(1, left), dialogOpens, up(1, left)}, ""},
		"a dialog takes the swipes away":           {[]step{dialogOpens, down(1, right), up(1, left)}, ""},
		"a cancelled press is no tap":              {[]step{down(1, left), cancel(1, left), up(1, left)}, ""},
		"a lost lift spoils no later tap":          {[]step{down(1, left), wait(9000), down(1, right), up(1, right)}, "right"},
		"a card is dragged, however slowly":        {[]step{down(1, card), move(1, secret), wait(9000), up(1, pile)}, "card onto pile"},
		"dropped nowhere, it goes back":            {[]step{down(1, card), move(1, nowhere), wait(300), up(1, nowhere)}, ""},
		"let go at speed, it is flicked":           {[]step{down(1, card), wait(900), move(1, pile), wait(90), move(1, 1100), wait(30), up(1, nowhere)}, "flicked"},
		"brought home again, it is not tapped":     {[]step{down(1, card), move(1, pile), wait(300), move(1, card), wait(300), up(1, card)}, ""},
		"a card that never left its place is hit":  {[]step{down(1, card), move(1, card+70), up(1, card+70)}, "card"},
		"a card taken away meanwhile is not moved": {[]step{down(1, card), move(1, pile), dialogOpens, up(1, pile)}, ""},
		"a hold lasts until its last finger lifts": {[]step{down(1, secret), down(2, secret), up(1, secret), wait(200), down(3, left), up(3, left), up(2, secret)}, "held true, left, held false"},
		"a hold ends out of sight":                 {[]step{down(1, secret), goesOutOfSight}, "held true, held false"},
	} {
		g := &glass{now: time.Unix(1e9, 0)}
		for _, step := range c.steps {
			step(g)
		}
		if got := strings.Join(g.did, ", "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestADraggedCardFollowsTheFinger(t *testing.T) {
	g := &glass{}
	down(1, card)(g)
	move(1, pile)(g)
	if got, want := g.scene().Drag, (Drag{"card", Point{400, 0}, Point{pile, 400}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if up(1, nowhere)(g); g.scene().Drag != (Drag{}) {
		t.Error("the card did not go back")
	}
}

func TestAQuickPressIsATapEvenIfItsLiftIsReportedLate(t *testing.T) {
	var in Input
	s, taps, start := New(1280, 800, nil), 0, time.Unix(1000, 0)
	s.OnTap("card", At(0, 0, 200, 200), AsButton("card"), func() { taps++ })
	in.Point(s, Pointer{Phase: PointerDown, At: Point{50, 50}}, start)
	in.Point(s, Pointer{Phase: PointerUp, At: Point{50, 50}, Age: 5 * time.Second}, start.Add(5100*time.Millisecond))
	if taps != 1 {
		t.Errorf("%d taps", taps)
	}
}

func TestATargetIsShadedFromTheFingersLandingForAsLongAsALiftWouldTapIt(t *testing.T) {
	for name, c := range map[string]struct {
		steps  []step
		shaded bool
	}{
		"pressed":        {[]step{down(1, left)}, true},
		"wobbling":       {[]step{down(1, left), move(1, left+30)}, true},
		"lifted":         {[]step{down(1, left), up(1, left)}, false},
		"swiping":        {[]step{down(1, left), move(1, right)}, false},
		"beside it":      {[]step{down(1, nowhere)}, false},
		"a flat hand":    {[]step{down(1, left), down(2, right)}, false},
		"under a dialog": {[]step{down(1, left), dialogOpens}, false},
	} {
		g := &glass{}
		for _, step := range c.steps {
			step(g)
		}
		shaded := slices.ContainsFunc(g.scene().Sprites, func(s Sprite) bool { return s.Rect == At(0, 300, 200, 200) })
		if shaded != c.shaded {
			t.Errorf("%s: shaded is %v", name, shaded)
		}
	}
}
