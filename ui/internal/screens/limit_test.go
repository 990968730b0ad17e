package screens

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sharing"
	"beaver-gang/ui/internal/sums"
)

const goodPIN = "735912"

// limited is a tablet with a child for each limit, in minutes.
func limited(tb testing.TB, limits ...int) (*tablet, []profiles.Child) {
	tab, children := newTablet(tb), sample(len(limits))
	for i := range children {
		children[i].Limit = limits[i]
	}
	return tab, tab.enrol(children...)
}

// potter touches the screen every ten seconds, where nothing answers.
func (t *tablet) potter(d time.Duration) {
	for range d / (10 * time.Second) {
		t.wait(10 * time.Second)
		t.app.Tap(1, 1)
		t.draw()
		for t.work() {
			continue
		}
	}
}

func (t *tablet) atNight() bool {
	_, ok := t.app.screen.(*goodNight)
	return ok
}

func (t *tablet) showsResting(id scene.TargetID) bool {
	target, _ := t.rest().Find(id)
	return slices.Contains([]string{"Ana: resting", "Ben: resting", "Ada: resting", "Guest: resting"}, target.Label)
}

func (t *tablet) mustHavePlayed(child profiles.Child, want time.Duration) {
	t.tb.Helper()
	t.rest()
	stored, err := t.store.Playtime()
	t.must(err)
	if got := stored.Played(child.ID); (got - want).Abs() > 5*time.Second {
		t.tb.Errorf("%s has played %v, not %v", child.Name, got, want)
	}
}

// useUp has the first child play until good night, and goes back to the faces.
func (t *tablet) useUp(limit time.Duration) {
	t.tb.Helper()
	t.tap("child/0")
	t.potter(limit)
	t.mustRead("Good night")
	t.tap("onward")
}

// lookAtFront checks what is seen at every size and in every language. With $SHOTS it paints it too.
func (t *tablet) lookAtFront(name string) {
	t.tb.Helper()
	scenetest.CheckEverywhere(t.tb, t.app.front())
	scenetest.Shot(t.tb, name+"-wide", scenetest.Draw(t.app.front(), scenetest.Sizes[0], "de"))
	scenetest.Shot(t.tb, name+"-tall", scenetest.Draw(t.app.front(), scenetest.Sizes[1], "fr"))
}

func TestAChildIsWarnedOnceAndThenRestsUntilMidnight(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 10, 0)
	tab.tap("child/0", "dam")
	if tab.potter(5*time.Minute + 50*time.Second); tab.reads("sun is going down") {
		t.Error("the warning is early")
	}
	tab.potter(10 * time.Second)
	if last := tab.ears.said[len(tab.ears.said)-1]; last != "Ana, the sun is going down. Soon it is time to rest." {
		t.Errorf("the guide said %q", last)
	}
	tab.lookAtFront("evening")
	tab.tap("onward")
	scenetest.Shot(t, "evening-sign", tab.app.shown)
	if tab.potter(3*time.Minute + 50*time.Second); !tab.has("shop") {
		t.Fatalf("with time left the screen reads %q", scenetest.Texts(tab.app.shown))
	}
	tab.potter(10 * time.Second)
	tab.mustRead("Good night, Ana!")
	tab.lookAtFront("night")
	tab.tap("onward")
	tab.lookAtFront("resting")
	if tab.restart(); !tab.showsResting("child/0") || tab.showsResting("child/1") {
		t.Errorf("the faces are %q", scenetest.Labels(tab.app.shown))
	}
	if tab.tap("child/0"); !tab.atNight() {
		t.Error("a child who rests is let in")
	}
	tab.tap("onward")
	tab.wait(time.Minute)
	wait, wakes := tab.app.Wake()
	if tab.wait(wait - time.Second); !wakes || !tab.showsResting("child/0") {
		t.Error("the face does not rest until the app next wakes")
	}
	tab.wait(time.Second)
	if tab.tap("child/0"); !tab.atHome() || tab.now.Hour() != 0 {
		t.Errorf("at %v the screen reads %q", tab.now, scenetest.Texts(tab.app.shown))
	}
}

func TestIdleAndBackgroundTimeIsNotCountedAndAKillLosesSeconds(t *testing.T) {
	t.Parallel()
	tab, children := limited(t, 30)
	tab.host.Tablet = false
	tab.restart()
	tab.tap("child/0")
	tab.potter(time.Minute)
	tab.wait(idleLimit)
	tab.potter(time.Minute) // at the faces
	tab.mustHavePlayed(children[0], time.Minute)

	tab.tap("child/0")
	tab.app.Background()
	tab.wait(2 * time.Minute)
	tab.potter(70 * time.Second) // the first touch only starts the count
	tab.restart()
	tab.mustHavePlayed(children[0], 2*time.Minute)
}

func TestSettingTheClockBackBringsNoTime(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 10)
	tab.useUp(10 * time.Minute)
	for _, by := range []time.Duration{-time.Hour, -24 * time.Hour, -400 * 24 * time.Hour, 401 * 24 * time.Hour} {
		tab.wait(by)
		tab.rest()
		if tab.restart(); !tab.showsResting("child/0") {
			t.Errorf("a clock set by %v wakes the child", by)
		}
	}
}

func TestWhatIsUnderWayIsFinishedBeforeGoodNight(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		begin  []scene.TargetID
		finish func(*tablet)
	}{
		"a run": {[]scene.TargetID{"practise"}, func(tab *tablet) {
			for run := tab.app.screen.(*practice); tab.app.screen == run; {
				if tab.tap(sums.TargetOf(run.Frame().Pointer)); tab.app.evening != nil {
					tab.tap("onward")
				}
			}
			tab.tap("next")
		}},
		"a puzzle": {[]scene.TargetID{"puzzles"}, func(tab *tablet) { tab.solvePuzzle(); tab.tap("next") }},
		"a lesson": {[]scene.TargetID{"learn", stone(tutor.Lessons()[1])}, func(tab *tablet) { tab.followPawUntil(tab.atNight) }},
		"a purchase": {[]scene.TargetID{"dam", "shop", ducks, "buy"}, func(tab *tablet) {
			tab.pay()
			if _, placing := tab.app.screen.(*river.Visit); !placing {
				tab.tb.Error("the child does not see what they bought")
			}
			tab.potter(timeToPlace)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			tab, children := limited(t, 10)
			tab.giveLogs(children[0], 3)
			tab.tap("child/0")
			tab.tap(c.begin...)
			if tab.potter(11 * time.Minute); tab.atNight() || tab.app.evening != nil {
				t.Fatal("it is interrupted")
			}
			c.finish(tab)
			tab.mustRead("Good night, Ana!")
		})
	}
}

func TestASlowRunBringsOneWarningBetweenTwoSums(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 10)
	tab.tap("child/0", "practise")
	run, warnings := tab.app.screen.(*practice), 0
	tab.potter(10*time.Minute - lastCall)
	for tab.app.screen == run {
		if tab.tap(sums.TargetOf(run.Frame().Pointer)); tab.app.evening != nil {
			warnings++
			tab.mustRead("Ana, the sun is going down")
			tab.tap("onward")
		}
	}
	if _, finished := tab.app.screen.(*earned); !finished || warnings != 1 {
		t.Errorf("after %d warnings the screen reads %q", warnings, scenetest.Texts(tab.app.shown))
	}
}

func TestASlowRoundBringsTheWarningBeforeATurn(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 10)
	tab.tap("child/0", "play", "start")
	tab.potter(10*time.Minute - lastCall)
	player := newSimulated(1)
	tab.playUntil(player, func() bool { return tab.app.evening != nil || tab.at(flow.AtSheet) })
	tab.mustRead("Ana, the sun is going down")
	if tab.tap("onward"); !slices.Contains(tab.table().Frame().Choices, flow.Tap{On: flow.DrawPile}) {
		t.Errorf("it did not come before a turn: %q", scenetest.Texts(tab.app.shown))
	}
	tab.playTo(player, flow.AtSheet)
}

func TestAFriendsSeatCountsAndTheirGameIsKeptForTomorrow(t *testing.T) {
	t.Parallel()
	tab, children := limited(t, 0, 30)
	tab.setUp(children, 0)
	tab.tap("rounds/more", "start")
	player := newSimulated(1)
	tab.playTo(player, flow.AtSheet)
	left, _ := tab.app.timeLeft(children[1].ID)
	tab.potter(left - 3*time.Minute)
	tab.tap("onward")
	tab.mustRead("Ben, the sun is going down")
	tab.tap("onward")
	tab.potter(4 * time.Minute)
	tab.playTo(player, flow.AtSheet)
	tab.tap("onward")
	tab.mustRead("Good night, Ben! Your game will wait")
	tab.lookAtFront("night-game")
	tab.mustHavePlayed(children[0], 0)

	if tab.tap("onward", "resume/0"); !tab.atNight() {
		t.Fatal("the game goes on with a child who rests")
	}
	if tab.tap("onward", "play"); slices.Contains(tab.app.screen.(*setup).players, playerOf(children[1].ID)) {
		t.Error("the last table seats a child who rests")
	}
	if tab.tap("seat/2", "child/0"); !tab.atNight() {
		t.Error("a child who rests can be seated")
	}
	tab.wait(24 * time.Hour)
	if tab.tap("child/1", "resume/0"); tab.table() == nil || len(tab.table().Frame().Sheet.Rounds) != 2 {
		t.Errorf("the next day the screen reads %q", scenetest.Texts(tab.app.shown))
	}
}

func TestARoundThatNeverEndsIsPutAwayAtLast(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 10)
	tab.tap("child/0", "play", "start")
	tab.potter(10*time.Minute + longestFinish)
	tab.mustRead("Your game will wait")
}

func TestAGrownUpLiftsTheLimitForOneDay(t *testing.T) {
	t.Parallel()
	tab, children := limited(t, 10, 10)
	_, err := tab.store.SetPIN(goodPIN)
	tab.must(err)
	tab.useUp(10 * time.Minute)
	tab.tap("child/0", "grown-ups")
	if tab.enterPIN("1111"); tab.has("lift") {
		t.Fatal("a wrong PIN will do")
	}
	tab.enterPIN(goodPIN)
	tab.mustRead("Minutes played today: 10.")
	tab.lookAtFront("lift")
	tab.tap("lift")
	if tab.potter(time.Minute); !tab.atHome() {
		t.Fatalf("the screen reads %q", scenetest.Texts(tab.app.shown))
	}
	if tab.restart(); tab.showsResting("child/0") || tab.app.meter.Lifted(children[1].ID) {
		t.Error("after a restart the limit is not lifted for that child alone")
	}
	tab.wait(24 * time.Hour)
	tab.useUp(10 * time.Minute)
	tab.tap("child/0", "grown-ups")
	tab.enterPIN(goodPIN)
	if tab.tap("lift-all"); !tab.app.meter.Lifted(children[1].ID) {
		t.Error("it is not lifted for everyone")
	}
}

func TestWhereThereAreLimitsAGuestAndANewProfileNeedAGrownUp(t *testing.T) {
	t.Parallel()
	tab, _ := limited(t, 20)
	_, err := tab.store.SetPIN(goodPIN)
	tab.must(err)
	if !tab.showsResting("guest") {
		t.Errorf("the faces are %q", scenetest.Labels(tab.app.shown))
	}
	tab.lookAtFront("who-limited")
	tab.tap("guest")
	tab.lookAtFront("night-guest")
	tab.tap("grown-ups")
	tab.lookAtFront("gate-lift")
	tab.enterPIN(goodPIN)
	tab.lookAtFront("lift-guest")
	if tab.tap("lift"); !tab.atHome() {
		t.Error("a guest is not let in")
	}
	tab.tap("back", "new-child")
	tab.mustRead("only a grown-up can add a profile")
	tab.lookAtFront("gate-new-child")
	tab.enterPIN(goodPIN)
	if tab.tap("done"); tab.app.sitting.pupil.Limit != 20 {
		t.Errorf("the new child's limit is %d", tab.app.sitting.pupil.Limit)
	}
}

func TestMinutesAndALiftingFollowAChildBetweenTablets(t *testing.T) {
	t.Parallel()
	here, there, ada := twoSharedTablets(t)
	ada.Limit = 10
	there.must(there.store.UpdateChildren(ada))
	_, err := there.store.SetPIN(goodPIN)
	there.must(err)
	there.app.Reload()
	meet := func() { there.sync(); here.sync(); there.sync() }
	play := func(tab *sharedTablet, d time.Duration) {
		tab.tap("child/0")
		tab.answerReaches()
		tab.potter(d)
	}
	meet()
	play(there, 3*time.Minute)
	play(here, 2*time.Minute) // before the two have met
	there.tap("back")
	here.tap("back")
	meet()
	here.mustHavePlayed(ada, 5*time.Minute)
	there.mustHavePlayed(ada, 5*time.Minute)

	play(here, 5*time.Minute)
	here.mustRead("Good night, Ada!")
	if meet(); !there.showsResting("child/0") {
		t.Fatal("she is awake on the other tablet")
	}
	here.tap("grown-ups")
	here.enterPIN(goodPIN)
	here.tap("lift")
	if meet(); there.showsResting("child/0") {
		t.Error("the lifting did not travel")
	}
}

func TestTenMinutesOnTheRiverSendAFewKilobytes(t *testing.T) {
	t.Parallel()
	tab, place := newSharedTablet(t), t.TempDir()
	_, err := tab.store.AddChild(profiles.Child{Name: "Ada", Limit: 30})
	tab.must(err)
	tab.must(tab.sharer.Share(t.Context(), place, sharing.Login{}, nil))
	tab.app.Reload()
	tab.tap("child/0")
	tab.answerReaches()
	tab.tap("dam")
	seen := map[string]bool{}
	send := func() (sent int) {
		tab.sync()
		tab.must(filepath.WalkDir(place, func(path string, _ fs.DirEntry, err error) error {
			if content, _ := os.ReadFile(path); !seen[string(content)] { // a folder has none
				seen[string(content)], sent = true, sent+len(content)
			}
			return err
		}))
		return sent
	}
	send()
	sent := 0
	for range 60 {
		tab.potter(10 * time.Second)
		sent += send()
	}
	if t.Log(sent, " bytes"); sent == 0 || sent > 8_000 {
		t.Errorf("%d bytes were sent", sent)
	}
}

func TestAMonkeyFindsNoWayRoundTheLimit(t *testing.T) {
	t.Parallel()
	tab, children := limited(t, 1, 2, 5)
	m := &monkey{tablet: tab, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	var last scene.Screen
	m.watch = func(s *scene.Scene) {
		if m.app.evening != nil {
			m.visited["evening"]++
			return
		}
		m.check(s)
		for _, id := range m.app.atPlay() {
			// A friend may take a guest's seat in a child's game, which ends with that child's time.
			if _, home := m.app.screen.(*home); m.app.rests(id) && (home || m.app.sitting.pupil.ID == profiles.Guest) {
				m.fail("someone who rests is at home")
			}
			_, fromBook := last.(*book)
			if game := m.table(); game != nil && game != last && !fromBook && m.app.hasAtMost(id, -2*longestThought) {
				m.fail("someone who rests began a game")
			}
		}
		last = m.app.screen
	}
	for ; m.acts < *monkeySteps/4 && !t.Failed(); m.acts++ {
		if m.acts%800 == 0 {
			m.wait(24 * time.Hour)
		}
		m.act()
		m.linger()
	}
	if len(m.app.children) != len(children) || m.visited["*screens.goodNight"] == 0 || m.visited["evening"] == 0 {
		t.Errorf("there are %d children, and the monkey saw %v", len(m.app.children), m.visited)
	}
}
