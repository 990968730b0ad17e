package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// pickUp starts to drag a target, and leaves the finger a little way off.
func (t *tablet) pickUp(id scene.TargetID) {
	t.tb.Helper()
	t.rest()
	t.wait(time.Second / 2)
	at := t.centre(id)
	t.finger(0, scene.PointerDown, at)
	t.finger(0, scene.PointerMove, scene.Point{X: at.X + 30, Y: at.Y + 125})
}

// putDown ends a drag unhurriedly.
func (t *tablet) putDown(at scene.Point) {
	t.finger(0, scene.PointerMove, at)
	t.wait(300 * time.Millisecond)
	t.finger(0, scene.PointerUp, at)
	t.rest()
}

func (t *tablet) drag(from, onto scene.TargetID) {
	t.tb.Helper()
	t.pickUp(from)
	t.putDown(t.centre(onto))
}

func (t *tablet) flick(from scene.TargetID, by scene.Point) {
	t.tb.Helper()
	t.wait(time.Second)
	at := t.centre(from)
	t.finger(0, scene.PointerDown, at)
	for part := float32(0.25); part <= 1; part += 0.25 {
		t.wait(20 * time.Millisecond)
		t.finger(0, scene.PointerMove, scene.Point{X: at.X + by.X*part, Y: at.Y + by.Y*part})
	}
	t.finger(0, scene.PointerUp, scene.Point{X: at.X + by.X, Y: at.Y + by.Y})
	t.rest()
}

func (t *tablet) glowing() (ids []scene.TargetID) {
	for _, target := range t.app.shown.Targets {
		if target.Glows {
			ids = append(ids, target.ID)
		}
	}
	return ids
}

func (t *tablet) board() flow.Board { return t.table().Frame().Board }

var nowhere = scene.Point{X: 150, Y: 330}

// atFirstMove is Ana with 8 1 2 3, after her looks. The discard and the draws follow.
func atFirstMove(t *testing.T, discardAndDraws string) *tablet {
	tab := dealt(t, 0, bringToTop("8 1 2 3  4 4 4 5 "+discardAndDraws))
	tab.tap("card/1/1", "card/1/1", "card/1/4", "card/1/4")
	return tab
}

// firstFlight is the first card to fly from a spot, from now on.
func (t *tablet) firstFlight(from flow.Thing) *flow.Flight {
	first := new(flow.Flight)
	t.watch = func(*scene.Scene) {
		for _, flight := range t.table().Frame().Flights {
			if first.From.On == flow.Nothing && flight.From.On == from {
				*first = flight
			}
		}
	}
	return first
}

func TestAfterOneLookTheVoiceAsksForTheOther(t *testing.T) {
	t.Parallel()
	tab := dealt(t, 0, bringToTop("8 1 2 3"))
	tab.tap("card/1/4", "card/1/4")
	tab.mustRead("Now look at the other one.")
}

func TestTheDiscardIsTakenByOneDragAndItsPlacesGlow(t *testing.T) {
	t.Parallel()
	tab := atFirstMove(t, "0")
	tab.pickUp("discard")
	if got := tab.glowing(); !slices.Equal(got, []scene.TargetID{"card/1/1", "card/1/2", "card/1/3", "card/1/4"}) {
		t.Errorf("%v glow", got)
	}
	finger := tab.app.shown.Drag.At
	if !slices.ContainsFunc(tab.app.shown.Sprites, func(s scene.Sprite) bool { return s.Picture == art.Card(rules.Number(0)) && s.Holds(finger) }) {
		t.Error("the card is not under the finger")
	}
	flight := tab.firstFlight(flow.HeldCard)
	if tab.putDown(tab.centre("card/1/1")); tab.board().Hands[0][0].Mark.Card != rules.Number(0) || !flight.Dropped {
		t.Errorf("the hand is %+v, after %+v", tab.board().Hands[0], flight)
	}
}

func TestWhatIsDroppedNowhereGoesBack(t *testing.T) {
	t.Parallel()
	tab := atFirstMove(t, "0 S")
	goesBack := func(id scene.TargetID) {
		before := tab.table().Frame()
		for _, at := range []scene.Point{nowhere, tab.centre(id)} {
			tab.pickUp(id)
			if tab.table().Frame().Carried.On == flow.Nothing {
				t.Fatalf("%s does not follow the finger", id)
			}
			if tab.putDown(at); tab.board() != before.Board || !slices.Equal(tab.table().Frame().Choices, before.Choices) {
				t.Errorf("after %s was dropped at %v, the frame is %+v", id, at, tab.table().Frame())
			}
		}
	}
	goesBack("pile")
	goesBack("discard")
	tab.drag("pile", "card/1/2")
	goesBack("held")
	goesBack("card/1/2")
	goesBack("card/2/2")
}

func TestACardPulledHalfWayToTheHandIsHeld(t *testing.T) {
	t.Parallel()
	for pile, want := range map[scene.TargetID]rules.Card{"discard": rules.Number(0), "pile": rules.Number(6)} {
		tab := atFirstMove(t, "0 6")
		tab.pickUp(pile)
		if tab.putDown(scene.Point{X: tab.centre(pile).X, Y: 500}); tab.board().Held.Face != want {
			t.Errorf("after a pull from %s the paw holds %+v", pile, tab.board().Held)
		}
	}
}

func TestAChoiceIsTakenBackByASecondTap(t *testing.T) {
	t.Parallel()
	tab := atFirstMove(t, "0 S")
	for _, taps := range [][]scene.TargetID{{"discard", "discard"}, {"discard", "held"}, {"pile"}, {"card/1/2", "card/1/2"}} {
		before := tab.table().Frame()
		tab.tap(taps...)
		if f := tab.table().Frame(); len(taps) > 1 && (f.Board != before.Board || !slices.Equal(f.Choices, before.Choices)) {
			t.Errorf("after %v the frame is %+v", taps, f)
		}
	}
}

func TestThrowingAwayHasItsOwnPlace(t *testing.T) {
	for name, throw := range map[string]func(*tablet){
		"tap":            func(tab *tablet) { tab.tap("away") },
		"drag":           func(tab *tablet) { tab.drag("held", "away") },
		"onto the pile":  func(tab *tablet) { tab.drag("held", "discard") },
		"flick sideways": func(tab *tablet) { tab.flick("held", scene.Point{X: -330, Y: -90}) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := atFirstMove(t, "7 9")
			tab.tap("pile")
			if slices.Contains(tab.glowing(), "discard") || !slices.Contains(tab.glowing(), "away") {
				t.Errorf("%v glow", tab.glowing())
			}
			if tab.tap("coach"); tab.app.shown.Pointed != "away" {
				t.Errorf("%q points at %s", tab.app.shown.Sentence, tab.app.shown.Pointed)
			}
			flight := tab.firstFlight(flow.HeldCard)
			if throw(tab); flight.To.On != flow.DiscardPile || flight.After.Face != rules.Number(9) {
				t.Errorf("the card flew as %+v", flight)
			}
		})
	}
}

func TestTheDiscardPileShowsWhereACardIsLetGo(t *testing.T) {
	t.Parallel()
	tab := atFirstMove(t, "7 0")
	tab.tap("pile", "discard")
	if s := tab.app.shown; tab.board().Held.Face != rules.Number(0) || s.Pointed != "away" || !strings.Contains(s.Sentence, "tap the river") {
		t.Errorf("%q points at %q, with %+v in the paw", s.Sentence, s.Pointed, tab.board().Held)
	}
	tab.wait(callAfter + callFor)
	if s := tab.app.shown; s.Pointed != "" || s.Sentence != "Will you keep the 0, or let it go?" {
		t.Errorf("later, %q points at %q", s.Sentence, s.Pointed)
	}
}

func TestAQuickDragThatMissesTheHandThrowsNothingAway(t *testing.T) {
	t.Parallel()
	tab := atFirstMove(t, "7 0")
	tab.tap("pile")
	if tab.flick("held", scene.Point{X: 20, Y: 180}); tab.board().Held.Face != rules.Number(0) {
		t.Errorf("the board is %+v", tab.board())
	}
}

func TestEitherCardOfASwapIsDraggedToTheOther(t *testing.T) {
	t.Parallel()
	for _, drag := range [][2]scene.TargetID{{"card/1/1", "card/2/3"}, {"card/2/3", "card/1/1"}} {
		tab := atFirstMove(t, "7 S")
		tab.drag("pile", "held")
		flight := tab.firstFlight(flow.HandCard)
		if tab.drag(drag[0], drag[1]); targetOf(flight.From) != "card/1/1" || targetOf(flight.To) != "card/2/3" {
			t.Errorf("%v flew as %+v", drag, flight)
		}
	}
}

// dragOrPat drags a card if any can be dragged. Looks, buttons and keys are tapped.
func (t *tablet) dragOrPat(child simulated) (dragged bool) {
	t.tb.Helper()
	f := t.table().Frame()
	if f.Stage == flow.Adding && t.table().Sums().Stage == adding.Choosing {
		t.drag("addend/0", "addend/1")
		return true
	}
	if len(f.Movable) == 0 {
		t.pat(child.next(t))
		return false
	}
	t.pickUp(targetOf(f.Movable[child.IntN(len(f.Movable))]))
	places := t.glowing()
	if len(places) == 0 {
		t.tb.Fatalf("nowhere glows for %+v", t.table().Frame().Carried)
	}
	t.putDown(t.centre(places[child.IntN(len(places))]))
	return true
}

func TestWholeGamesWithEveryCardMovedByDragging(t *testing.T) {
	for _, people := range []int{1, 3} {
		t.Run(fmt.Sprint(people, " people"), func(t *testing.T) {
			t.Parallel()
			tab, child, drags := newTablet(t), newSimulated(4), 0
			children := tab.enrol(sample(people)...)
			tab.set(func(s *profiles.Settings) { s.ReducedMotion = people == 1 })
			tab.size = scenetest.Sizes[people/3]
			tab.setUp(children, 1)
			tab.shorten(2)
			tab.tap("start")
			for acts := 0; !tab.finished(); acts++ {
				if acts > 2000 {
					t.Fatal("the game does not end")
				}
				if tab.dragOrPat(child) {
					drags++
				}
			}
			if results := tab.history(children[0]).Results; len(results) != 1 || drags < 4*people {
				t.Errorf("%d drags gave the results %+v", drags, results)
			}
		})
	}
}

// awaitPaw is what the paw points at, once it has come.
func (t *tablet) awaitPaw() scene.TargetID {
	if t.rest().Pointed == "" {
		t.wait(callAfter + callFor)
	}
	return t.app.shown.Pointed
}

func TestEveryLessonWithEveryCardMovedByDragging(t *testing.T) {
	for _, lesson := range tutor.Lessons() {
		t.Run(string(lesson.ID), func(t *testing.T) {
			t.Parallel()
			tab := newTablet(t)
			tab.tap("guest", "learn", stone(lesson))
			for acts := 0; !tab.finished(); acts++ {
				if acts > 300 {
					t.Fatal("the lesson does not end")
				}
				pointed := tab.awaitPaw()
				if tab.table() == nil || len(tab.table().Frame().Movable) == 0 {
					tab.pat(pointed)
					continue
				}
				tab.dragTowards(pointed)
			}
		})
	}
}

func TestAnAnswerIsCarriedOntoTheQuestionMark(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.tap("guest", "learn", "lesson/take")
	for !tab.at(flow.Summing) {
		tab.pat(tab.awaitPaw())
	}
	tab.pickUp("reply/3")
	finger := tab.app.shown.Drag.At
	if !slices.ContainsFunc(tab.app.shown.Sprites, func(s scene.Sprite) bool { return s.Picture == art.Card(rules.Number(3)) && s.Holds(finger) }) {
		t.Error("the card is not under the finger")
	}
	if tab.putDown(nowhere); !tab.has("reply/3") {
		t.Fatal("a card that was dropped nowhere was taken for the answer")
	}
	sprites := tab.app.shown.Sprites
	question := sprites[slices.IndexFunc(sprites, func(s scene.Sprite) bool { return s.Picture == art.Question })]
	tab.pickUp("reply/3")
	tab.putDown(question.Centre())
	tab.mustRead("Yes! 1 and 2 make 3.")
}

func TestTheSpecialThatStaysCanBeTriedByADrag(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.tap("guest", "learn", "lesson/peek")
	tab.pickUp("discard")
	tab.putDown(nowhere)
	if !slices.Contains(tab.ears.said, "It stays! A special card works only if you draw it.") || tab.board().Discard.Face != rules.DrawTwice {
		t.Errorf("the voice said %q, at %+v", tab.ears.said, tab.board())
	}
}

// dragTowards does by a drag what the paw suggests doing by a tap.
func (t *tablet) dragTowards(pointed scene.TargetID) {
	t.tb.Helper()
	f := t.table().Frame()
	switch held := f.Board.Held; {
	case held.Face == rules.Swap && pointed != "away" && f.Picked.Seat == f.Front && targetOf(flow.Tap{On: flow.HandCard, Place: f.Picked}) != pointed:
		t.drag(targetOf(flow.Tap{On: flow.HandCard, Place: f.Picked}), pointed)
	case held.There:
		t.drag("held", pointed)
	case pointed == "pile":
		t.drag("pile", "held")
	default:
		t.pickUp(pointed)
		t.putDown(t.centre(t.awaitPaw()))
	}
}
