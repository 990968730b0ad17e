package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// atFamilyTable has dealt to Ana, who set the table, and to Ben, who has two switches. It is Ben's turn to look.
func atFamilyTable(t *testing.T) *switcher {
	t.Helper()
	c := &switcher{tablet: newTablet(t), simulated: newSimulated(2)}
	children := c.enrol(sample(1)[0], withSwitches("Ben", profiles.TwoSwitches))
	c.child = children[1]
	c.setUp(children, 0)
	c.tap("start")
	c.mustRead("Hold your two outer cards")
	for c.table().Listener() != 2 {
		c.tap(c.next(c.tablet))
	}
	return c
}

func TestAChildWithSwitchesIsNotToldToHoldAndSeesTheCardWithinTheFrame(t *testing.T) {
	c := atFamilyTable(t)
	c.mustRead("Tap your two outer cards")
	c.choose("card/2/1")
	if said := c.app.shown.Sentence; said != "Remember it! Then tap it again." {
		t.Errorf("the guide says %q", said)
	}
	card, _ := c.app.shown.Find("card/2/1")
	face := art.Card(c.table().Frame().Board.Hands[1][0].Face)
	if !slices.ContainsFunc(c.app.shown.Sprites, func(s scene.Sprite) bool { return s.Picture == face && s.Rect == card.Rect }) {
		t.Error("the card has slid under the frame")
	}
	c.choose("card/2/1", "card/2/4", "card/2/4")
	for c.table().Listener() != 2 {
		c.tap(c.next(c.tablet))
	}
	c.choose(targetOf(flow.Tap{On: flow.DrawPile}))
	c.mustRead("Tap the card to see it.")
}

func TestTheWayOutBeingFramedChangesNoWordsForTheOther(t *testing.T) {
	c := atFamilyTable(t)
	c.choose("card/2/1", "card/2/1", "card/2/4", "card/2/4")
	c.tap("pile")
	c.wait(idleLimit)
	if c.hit(' '); len(c.app.shown.Scanned) == 0 {
		t.Fatal("nothing is framed")
	}
	c.mustRead("Hold your new card")
}

func TestAChildWithSwitchesCanLeaveATableThatTheOtherHasLeft(t *testing.T) {
	c := atFamilyTable(t)
	c.choose("card/2/1", "card/2/1", "card/2/4", "card/2/4")
	for left := c.now; c.now.Sub(left) < idleLimit-10*time.Second; c.wait(5 * time.Second) {
		c.hit(' ') // which Ben has not needed yet
		if c.hit(scene.KeyEnter); len(c.app.shown.Scanned) > 0 {
			t.Fatalf("%v is lit while Ana may still be thinking", c.app.shown.Scanned)
		}
	}
	c.wait(10 * time.Second)
	if c.hit(scene.KeyEnter); !slices.Equal(c.app.shown.Scanned, []scene.TargetID{"back"}) {
		t.Fatalf("%v is lit, and not the way out", c.app.shown.Scanned)
	}
	if c.hit(scene.KeyEnter); !c.app.atWho() {
		t.Fatalf("Ben is left at Ana's %T", c.app.screen)
	}
	c.hit(' ')
	if c.choose("child/1"); !c.has("resume/0") {
		t.Error("the game was not kept")
	}
}

func TestTheFaceOfAChildWithTwoSwitchesIsFramedFirst(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(withSwitches("Ana", profiles.OneSwitch), withSwitches("Ben", profiles.TwoSwitches))
	if tab.press(' '); !slices.Equal(tab.app.shown.Scanned, []scene.TargetID{"child/1"}) {
		t.Errorf("%v is lit", tab.app.shown.Scanned)
	}
}

func TestInHighContrastOnlyTheScansFrameOutlinesAKey(t *testing.T) {
	outlined := func(switches profiles.Switches) (keys []scene.TargetID) {
		tab, _ := withAccess(t, profiles.Access{HighContrast: true, Switches: switches})
		tab.tap("child/0", "practise")
		for _, key := range tab.app.shown.Targets {
			around := func(s scene.Sprite) bool { return s.Kind == scene.BoxSprite && s.Stroke > 0 && s.Holds(key.Centre()) }
			if key.Role == scene.KeyRole && slices.ContainsFunc(tab.app.shown.Sprites, around) {
				keys = append(keys, key.ID)
			}
		}
		return keys
	}
	if keys := outlined(profiles.NoSwitches); len(keys) != 12 {
		t.Errorf("for a finger, only %v are outlined", keys)
	}
	if keys := outlined(profiles.TwoSwitches); !slices.Equal(keys, []scene.TargetID{"key/1", "key/2", "key/3"}) {
		t.Errorf("with the first row framed, %v are outlined", keys)
	}
}

func TestAGrownUpTriesAChildsSwitchOnThePreviewAndOnNothingElse(t *testing.T) {
	c := &switcher{tablet: newTablet(t)}
	c.child = c.enrol(withSwitches("Ana", profiles.OneSwitch))[0]
	_, err := c.store.SetPIN("2718")
	c.must(err)
	c.tap(lockID)
	c.enterPIN("2718")
	c.tap("tab/profile", "access", "tab/touch")
	if c.mustRead("Try the switch"); len(c.app.shown.Scanned) > 0 {
		t.Fatal("it scans unasked")
	}
	c.hit('1')
	c.choose("key/4", "key/2")
	c.mustRead("42")
	for len(c.app.shown.Scanned) > 0 {
		if lit := c.app.shown.Scanned[0]; !strings.HasPrefix(string(lit), "key/") {
			t.Fatalf("%s is lit", lit)
		}
		c.sleep()
	}
	c.hit(' ')
	at := c.centre("tab/senses")
	c.finger(0, scene.PointerDown, at)
	c.finger(0, scene.PointerUp, at)
	if c.hit(' '); !c.has("large-text") || len(c.app.shown.Scanned) > 0 {
		t.Errorf("after the grown-up's touch, %v is lit", c.app.shown.Scanned)
	}
}
