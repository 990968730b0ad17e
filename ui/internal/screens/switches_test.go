package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// reaction is how long a simulated child takes to press, once the highlight is right.
const reaction = 700 * time.Millisecond

// switcher is a simulated child who has only switches, and sees only the highlight.
type switcher struct {
	*tablet
	simulated
	child   profiles.Child
	presses int
}

func withSwitches(name string, switches profiles.Switches) profiles.Child {
	return profiles.Child{Name: name, Sample: true, Access: profiles.Access{Switches: switches}}
}

// newSwitcher has chosen their own face, among classmates who touch.
func newSwitcher(tb testing.TB, switches profiles.Switches, logs int) *switcher {
	tb.Helper()
	c := &switcher{tablet: newTablet(tb), simulated: newSimulated(1)}
	c.knows = func(adding.Question) float64 { return 1 }
	c.child = c.enrol(append(sample(3), withSwitches("Dov", switches))...)[3]
	if logs > 0 {
		c.giveLogs(c.child, logs)
	}
	c.hit(' ')
	c.choose("child/3")
	return c
}

func (c *switcher) hit(key scene.Key) {
	c.wait(reaction)
	c.presses++
	c.press(key)
}

// sleep lets time pass as a host does, which draws only when the app asks.
func (t *tablet) sleep() {
	t.tb.Helper()
	wait, wanted := t.app.Wake()
	if !wanted {
		t.tb.Fatal("the app will never wake")
	}
	t.wait(max(wait, 20*time.Millisecond))
	t.rest()
}

func (c *switcher) choose(ids ...scene.TargetID) {
	c.tb.Helper()
	for _, id := range ids {
		c.chooseOne(id)
	}
}

func (c *switcher) chooseOne(id scene.TargetID) {
	c.tb.Helper()
	two := c.child.Access.Switches == profiles.TwoSwitches
	for range 300 {
		lit := c.rest().Scanned
		switch {
		case slices.Contains(lit, id):
			if c.hit(scene.KeyEnter); len(lit) == 1 {
				return
			}
		case two:
			c.hit(' ')
		case len(lit) == 0:
			c.tb.Fatalf("the scan came to rest without offering %s, on the screen that reads %q", id, scenetest.Texts(c.app.shown))
		default:
			c.sleep()
		}
	}
	c.tb.Fatalf("the scan never comes to %s", id)
}

func (c *switcher) playUntil(done func() bool) {
	c.tb.Helper()
	for choices := 0; !done(); choices++ {
		if choices > 500 {
			c.tb.Fatal("the play does not end")
		}
		switch _, paying := c.app.screen.(*paying); {
		case paying:
			c.choose(c.add(c.app.screen.(interface{ Frame() adding.Frame }).Frame()))
		case c.app.shown.Pointed != "":
			c.choose(c.app.shown.Pointed)
		default:
			c.choose(c.next(c.tablet))
		}
	}
}

func (c *switcher) practise() {
	c.choose("practise")
	c.playUntil(func() bool { return !c.practising() })
}

func TestSwitchesAloneFinishEverything(t *testing.T) {
	t.Parallel()
	practised := func(past tutor.History) bool { return len(past.Answers)+len(past.Tries) >= tutor.RunLength }
	for _, task := range []struct {
		name     string
		switches profiles.Switches
		do       func(*switcher)
		stored   func(tutor.History) bool
	}{
		{"lesson", profiles.OneSwitch, func(c *switcher) {
			c.choose("learn", stone(tutor.Lessons()[0]))
			c.playUntil(c.finished)
		}, func(past tutor.History) bool { return len(past.Lessons) == 1 }},
		{"round", profiles.OneSwitch, func(c *switcher) {
			for c.choose("play"); c.app.screen.(*setup).rules.Length() > 1; {
				c.choose("rounds/fewer")
			}
			c.choose("start")
			c.playUntil(c.finished)
		}, func(past tutor.History) bool { return len(past.Results) == 1 }},
		{"practice", profiles.OneSwitch, (*switcher).practise, practised},
		{"practice with two", profiles.TwoSwitches, (*switcher).practise, practised},
		{"puzzle", profiles.OneSwitch, func(c *switcher) {
			c.choose("puzzles")
			state, _ := c.app.screen.(*puzzle).Puzzle()
			right := slices.IndexFunc(state.Answers, func(a tutor.PuzzleAnswer) bool { return a.Right })
			c.choose(targetFor(state.Answers[right]), "onward")
		}, func(past tutor.History) bool { return len(past.Puzzles) == 1 }},
		{"purchase", profiles.OneSwitch, func(c *switcher) {
			c.choose("dam", "shop", frog, "buy")
			c.playUntil(func() bool { return c.has("spot/8") })
			c.choose("spot/8")
			c.mustHave(c.child, 6, spots{frog: 8})
		}, func(past tutor.History) bool { return len(past.Choices) > 0 }},
	} {
		t.Run(task.name, func(t *testing.T) {
			t.Parallel()
			c := newSwitcher(t, task.switches, 10)
			c.presses = 0
			began := c.now
			task.do(c)
			if past := c.history(c.child); !task.stored(past) {
				t.Errorf("the child has %+v", past)
			}
			t.Logf("%d presses, %.1f minutes", c.presses, c.now.Sub(began).Minutes())
		})
	}
}

// tour lists what one pass of two switches stops at, going into every group.
func (c *switcher) tour() (stops []scene.TargetID) {
	first := c.rest().Scanned
	for {
		stops = append(stops, c.app.shown.Scanned...)
		if c.hit(' '); slices.Equal(c.app.shown.Scanned, first) {
			return stops
		}
	}
}

func TestEveryTargetOfTheChildsWorldIsScanned(t *testing.T) {
	t.Parallel()
	c := newSwitcher(t, profiles.TwoSwitches, 10)
	for _, id := range []scene.TargetID{"learn", "book", "back", "back", "play", "back", "dam", "shop", "back", "map", "site/0", "wardrobe", "back"} {
		c.choose(id)
		stops := c.tour()
		for _, target := range c.app.shown.Targets {
			if !slices.Contains(stops, target.ID) {
				t.Errorf("after %s the scan leaves out %s", id, target.ID)
			}
		}
	}
}

func TestAPuzzlesAnswersAreScannedInTheOrderOfTheScreen(t *testing.T) {
	t.Parallel()
	for _, kind := range puzzleKinds {
		c, dealt := newSwitcher(t, profiles.TwoSwitches, 0), puzzleOf(kind)
		p := (&puzzler{tablet: c.tablet, child: c.child}).pose(dealt)
		noAnswer := func(id scene.TargetID) bool { return id != p.right && !slices.Contains(p.wrong, id) }
		var shown []scene.TargetID
		for _, target := range c.rest().Targets {
			shown = append(shown, target.ID)
		}
		shown = slices.DeleteFunc(shown, noAnswer)
		if scanned := slices.DeleteFunc(c.tour(), noAnswer); len(shown) < 2 || !slices.Equal(scanned, shown) {
			t.Errorf("%s shows %v, and scans %v", kind, shown, scanned)
		}
	}
}

func TestAnIdleScanRestsAndAPressOnlyWakesIt(t *testing.T) {
	c := newSwitcher(t, profiles.OneSwitch, 0)
	began := c.now
	for len(c.app.shown.Scanned) > 0 {
		c.sleep()
	}
	if idle := c.now.Sub(began); idle < 10*time.Second || idle > time.Minute {
		t.Errorf("the scan rests after %v", idle)
	}
	c.wait(time.Minute)
	if wait, _ := c.app.Wake(); wait < time.Minute {
		t.Errorf("a resting scan draws again in %v", wait)
	}
	c.wait(5 * time.Minute)
	c.hit(' ')
	if _, atHome := c.app.screen.(*home); !atHome || len(c.app.shown.Scanned) == 0 {
		t.Errorf("the press leads to %T, with %v lit", c.app.screen, c.app.shown.Scanned)
	}
}

func TestTheSentenceIsHeardOutAndThenEachStopIsNamed(t *testing.T) {
	c := newSwitcher(t, profiles.OneSwitch, 0)
	first, _ := c.app.shown.Find(c.app.shown.Scanned[0])
	want := []string{c.app.shown.Sentence, first.Label, "Something else"}
	for len(c.app.shown.Scanned) == 1 {
		c.sleep()
	}
	if said := c.ears.said[len(c.ears.said)-len(want):]; !slices.Equal(said, want) {
		t.Errorf("the child hears %q, not %q", said, want)
	}
}

func TestABouncingOrHeldSwitchIsOnePress(t *testing.T) {
	c := newSwitcher(t, profiles.OneSwitch, 0)
	for len(c.app.shown.Scanned) == 1 {
		c.sleep()
	}
	c.hit(' ') // into the group
	for range 5 {
		c.wait(30 * time.Millisecond)
		c.press(' ')
	}
	c.wait(600 * time.Millisecond)
	for range 20 {
		c.app.Repeat(' ')
		c.wait(40 * time.Millisecond)
	}
	c.press(' ') // it bounces as it is let go
	if _, atHome := c.app.screen.(*home); !atHome {
		t.Errorf("one press leads to %T", c.app.screen)
	}
}

func TestTheScreenIsTheSwitchButForTheWayBackAndUntilAKeyIsOne(t *testing.T) {
	c := newSwitcher(t, profiles.OneSwitch, 0)
	pat := func(id scene.TargetID) {
		c.wait(time.Second)
		at := c.centre(id)
		c.finger(0, scene.PointerDown, at)
		c.finger(0, scene.PointerUp, at)
		c.rest()
	}
	if pat("practise"); c.practising() || c.has("practise") {
		t.Fatalf("a touch does not choose the first stone, and leads to %T", c.app.screen)
	}
	for !c.app.atWho() {
		pat("back")
	}
	pat("child/3")
	c.choose("learn", "back")
	if pat("practise"); !c.practising() {
		t.Error("a grown-up cannot help by touch a child whose switch is a key")
	}
}

func TestWhoIsPlayingIsScannedOnlyAfterAPressAndOnlyForSwitchUsers(t *testing.T) {
	tab := newTablet(t)
	class := longNames()
	class[len(class)-1].Access.Switches = profiles.OneSwitch
	tab.enrol(class...)
	if _, wakes := tab.app.Wake(); wakes || len(tab.app.shown.Scanned) > 0 {
		t.Fatal("it scans unasked")
	}
	tab.press(' ')
	for steps := 0; steps == 0 || len(tab.app.shown.Scanned) > 0; steps++ {
		if lit := tab.app.shown.Scanned; tab.app.page != 1 || !slices.Equal(lit, []scene.TargetID{"child/1"}) {
			t.Fatalf("%v is lit on page %d", lit, tab.app.page)
		}
		tab.sleep()
	}
	if _, wakes := tab.app.Wake(); wakes {
		t.Error("it goes on drawing")
	}
}

func TestNoScanReachesOrPassesTheGate(t *testing.T) {
	c := newSwitcher(t, profiles.TwoSwitches, 0)
	c.app.show(&goodNight{app: c.app, child: c.child, pupil: c.child, onward: c.app.leave})
	c.draw()
	if stops := c.tour(); !c.has(lockID) || slices.Contains(stops, lockID) {
		t.Errorf("the scan stops at %v", stops)
	}
	c.tap(lockID)
	for _, key := range []scene.Key{' ', scene.KeyEnter, ' '} {
		if c.hit(key); len(c.app.shown.Scanned) > 0 {
			t.Errorf("the gate lights %v", c.app.shown.Scanned)
		}
	}
}

func TestAtAFamilyTableOnlyTheirTurnsScanAndNoPrivateCardIsSaid(t *testing.T) {
	t.Parallel()
	c := &switcher{tablet: newTablet(t), simulated: newSimulated(2)}
	children := c.enrol(sample(1)[0], withSwitches("Ben", profiles.OneSwitch))
	c.child = children[1]
	c.setUp(children, 0)
	c.shorten(1)
	c.tap("start")
	looks, heard := 0, len(c.ears.said)
	c.watch = func(s *scene.Scene) {
		for _, said := range c.ears.said[heard:] {
			if len(c.table().Frame().Glanced) > 0 && said != s.Sentence {
				t.Errorf("%q is said while a private card shows", said)
			}
		}
		heard = len(c.ears.said)
	}
	for !c.finished() {
		id := c.next(c.tablet)
		if c.table().Listener() == 2 {
			c.choose(id)
			looks += len(c.table().Frame().Glanced)
			continue
		}
		before := strings.Join(scenetest.Texts(c.app.shown), " ")
		if c.presses > 0 && !c.at(flow.Finished) {
			c.hit(scene.KeyEnter)
		}
		if len(c.app.shown.Scanned) > 0 || !c.reads(before) {
			t.Fatalf("Ben's switch works in Ana's turn, at %q", before)
		}
		c.tap(id)
	}
	if looks == 0 {
		t.Error("Ben never saw a private card")
	}
}
