package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// facesPainted counts the cards that are painted face up.
func (t *tablet) facesPainted() (count int) {
	for _, sprite := range t.app.shown.Sprites {
		if isCardFace(sprite.Picture) {
			count++
		}
	}
	return count
}

func TestAPrivateCardShowsOnlyWhileItIsHeld(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.family()
	tab.tap("start")
	const theDiscard = 1
	shows := func(when string, want int) {
		t.Helper()
		if got := tab.facesPainted() - theDiscard; got != want {
			t.Fatalf("%s, %d private cards show", when, got)
		}
	}
	shows("before any touch", 0)
	tab.finger(0, scene.PointerDown, tab.centre("card/1/1"))
	tab.rest()
	tab.wait(time.Minute)
	shows("under a finger", 1)
	tab.finger(0, scene.PointerUp, tab.centre("card/1/1"))
	shows("once it lifts", 0)

	tab.rest()
	at := tab.centre("card/1/4")
	tab.finger(0, scene.PointerDown, at)
	tab.finger(0, scene.PointerUp, at)
	shows("just after a quick tap", 1)
	tab.rest()
	shows("a moment later", 0)

	tab.tap("card/2/1")
	shows("after a key", 1)
	tab.tap("card/2/1", "card/2/4", "card/2/4", "card/3/1", "card/3/1", "card/3/4", "card/3/4", "pile")
	shows("after a draw", 0)
	if got := tab.glowing(); !slices.Equal(got, []scene.TargetID{"held"}) {
		t.Errorf("before the card is seen, %v glow", got)
	}
	tab.finger(0, scene.PointerDown, tab.centre("held"))
	shows("while the drawn card is held", 1)
	if said := tab.ears.said[len(tab.ears.said)-1]; said != "Use your card, or let it go?" {
		t.Errorf("the voice says %q", said)
	}
	tab.finger(0, scene.PointerMove, nowhere)
	shows("while it crosses the table", 0)
}

func TestAFamilyKeepsItsPlacesAndHearsWhoseTurnItIs(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.family()
	tab.shorten(1)
	tab.tap("start")
	places, child := map[string]scene.Rect{}, newSimulated(1)
	tab.watch = func(s *scene.Scene) {
		f := tab.table().Frame()
		if f.Stage == flow.Curtain {
			t.Fatal("a curtain came unasked")
		}
		if f.Stage != flow.AtTable {
			return
		}
		for i, at := range seat(s, f).seats {
			if was, seen := places[fmt.Sprint(i)]; seen && was != at.plate {
				t.Fatalf("seat %d moved", i+1)
			}
			places[fmt.Sprint(i)] = at.plate
		}
		if marked := f.Board.Hands[2][0].Mark.Seen; f.Front == 3 && len(f.Choices) > 0 && (marked || tab.has("hint") || tab.has("coach")) {
			t.Fatal("the grown-up is given hints")
		}
	}
	for !tab.at(flow.Adding) {
		choices := tab.table().Frame().Choices
		tab.pat(targetOf(choices[child.IntN(len(choices))]))
	}
	for _, name := range []string{"Ana", "Ben", "Mum"} {
		calls := slices.DeleteFunc(slices.Clone(tab.ears.said), func(said string) bool { return !strings.HasPrefix(said, name+", your turn!") })
		if len(calls) < 2 {
			t.Errorf("%s was called by %q", name, calls)
		}
	}
}

func TestAFamilyHearsWhomATipIsFor(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.setUp(tab.enrol(sample(2)...), 0)
	tab.shorten(1)
	tab.tap("start")
	tab.playTo(newSimulated(1), flow.Finished)
	loser := map[rules.Seat]string{1: "Ben", 2: "Ana"}[tab.table().Frame().Sheet.Winners[0]]
	if said := tab.rest().Sentence; !strings.Contains(said, "! "+loser+": ") {
		t.Errorf("%s lost, and the voice says %q", loser, said)
	}
}

func TestBehindTheCurtainTheChoiceIsSpokenWithoutItsCard(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.family()
	tab.tap("looks/curtain", "edges/open", "start", "pile", "onward")
	if f := tab.table().Frame(); f.Board.Held.Face == rules.Unseen || tab.app.shown.Sentence != "Use your card, or let it go?" {
		t.Errorf("%q is said at %+v", tab.app.shown.Sentence, f)
	}
}

func TestTheLastTurnIsAnnouncedOverASpecial(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		tab, child := newTablet(t), newSimulated(seed)
		tab.seed = seed * 10
		tab.tap("guest", "play", "seat/2", "guest", "edges/open", "start")
		for !tab.at(flow.Adding) {
			f := tab.table().Frame()
			if f.Board.Knocker != 0 && f.Board.Discard.Face.IsSpecial() && !f.Board.Held.There {
				tab.mustRead("Last turn!")
				return
			}
			tab.tap(targetOf(f.Choices[child.IntN(len(f.Choices))]))
		}
	}
	t.Error("no last turn began over a special")
}

func (t *tablet) seated() string {
	return namesOf(t.app.shown, t.app.players(t.app.shown, t.app.screen.(*setup).players))
}

func TestTheLastTableIsRememberedForThoseWhoSatAtIt(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	children := tab.family()
	tab.tap("looks/curtain", "rounds/fewer", "start")
	rounds := tab.table().Frame().Setup.Length()
	tab.enrol(profiles.Child{Name: "Cleo"})
	sitsWith := func(name, want string) {
		t.Helper()
		tab.restart()
		tab.tapChild(name)
		if tab.tap("play"); tab.seated() != want {
			t.Errorf("%s is offered %s", name, tab.seated())
		}
	}
	sitsWith("Cleo", "Cleo, Pip")
	tab.tap("start")
	tab.restart()
	if tab.tap("guest", "play"); tab.seated() != "Guest, Pip" {
		t.Errorf("a guest is offered %s", tab.seated())
	}
	sitsWith("Ana", "Ana, Ben, Mum")
	sitsWith("Ben", "Ben, Mum, Ana")
	if u := tab.app.screen.(*setup); !u.curtain || u.rules.Length() != rounds {
		t.Errorf("the options came back as %+v", u)
	}
	children[1].Archived = true
	tab.must(tab.store.UpdateChildren(children[1]))
	sitsWith("Ana", "Ana, Mum")
}

func TestAGrownUpKeepsTheirNameInASavedGame(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.family()
	tab.tap("start")
	tab.restart()
	tab.tap("child/1", "resume/0")
	if mum := tab.table().Players()[2]; !mum.GrownUp || !tab.reads("Mum") {
		t.Errorf("she came back as %+v", mum)
	}
}

func TestAFamilyTableFitsEverywhereWhileCardsAreHeldAndCarried(t *testing.T) {
	for seats := rules.MinPlayers; seats <= rules.MaxPlayers; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			t.Parallel()
			tab := newTablet(t)
			tab.setUp(tab.enrol(sample(seats)...), 0)
			look := func(name string) {
				scenetest.CheckEverywhere(t, tab.app.screen)
				scenetest.Shot(t, fmt.Sprint("family", seats, "-", name), tab.app.shown)
			}
			tab.size = scenetest.Sizes[seats%2]
			look("set-up")
			tab.tap("edges/open", "start")
			for turn := 1; turn <= 2; turn++ {
				tab.pickUp("pile")
				look(fmt.Sprint(turn, "-drawing"))
				tab.putDown(tab.centre("held"))
				tab.finger(0, scene.PointerDown, tab.centre("held"))
				look(fmt.Sprint(turn, "-holding"))
				tab.finger(0, scene.PointerMove, tab.app.shown.Bounds().Centre())
				look(fmt.Sprint(turn, "-carrying"))
				if tab.putDown(tab.centre("away")); tab.has("onward") {
					look(fmt.Sprint(turn, "-ending"))
					tab.tap("onward")
				}
				tab.size = scenetest.Sizes[(seats+1)%2]
				tab.draw()
			}
		})
	}
}
