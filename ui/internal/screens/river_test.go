package screens

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sums"
)

// At the dam the ducks cost 3, the frog 4 and the lodge 7. The first two are on the water, whose spots start at 5.
const ducks, frog, lodge = "thing/dam-ducks", "thing/dam-frog", "thing/dam-lodge"

func (t *tablet) giveLogs(child profiles.Child, logs int) {
	t.tb.Helper()
	earning := tutor.Earning{Stamp: tutor.Stamp{ID: tutor.NewID(), At: t.now}, For: tutor.ForSums, Logs: logs}
	t.must(t.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: {Earnings: []tutor.Earning{earning}}}}))
}

// atTheDam is a tablet on which a child with some logs has opened their river.
func atTheDam(tb testing.TB, logs int) (*tablet, profiles.Child) {
	tb.Helper()
	tab := newTablet(tb)
	ana := tab.enrol(sample(1)...)[0]
	tab.giveLogs(ana, logs)
	tab.tap("child/0", "dam")
	return tab, ana
}

// answerUpToEnter types the answer to the paying sum, and leaves it unentered.
func (t *tablet) answerUpToEnter() {
	t.tb.Helper()
	for till := t.app.screen.(*paying); sums.TargetOf(till.Frame().Pointer) != "key/enter"; {
		t.tap(sums.TargetOf(till.Frame().Pointer))
	}
}

func (t *tablet) pay() {
	t.tb.Helper()
	t.answerUpToEnter()
	t.tap("key/enter")
}

func (t *tablet) buy(thing scene.TargetID) {
	t.tb.Helper()
	t.tap("shop")
	if !t.has(thing) {
		t.tap("page/next")
	}
	t.tap(thing, "buy")
	t.pay()
}

// mustHave checks a child's stored river: the purse, and the spot of each thing at the dam.
func (t *tablet) mustHave(child profiles.Child, logs int, spots map[scene.TargetID]int) {
	t.tb.Helper()
	r, built := world.Of(t.history(child)), map[scene.TargetID]int{}
	for _, placed := range r.Built(world.Sites()[0]) {
		built[scene.TargetID("thing/"+placed.ID)] = placed.Spot
	}
	if r.Logs() != logs || !reflect.DeepEqual(built, spots) {
		t.tb.Fatalf("the child has %d logs and %v, not %d and %v", r.Logs(), built, logs, spots)
	}
}

type spots = map[scene.TargetID]int

// carryTo drags a target to another, which may appear only once the drag has begun.
func (t *tablet) carryTo(from, onto scene.TargetID) {
	t.tb.Helper()
	t.wait(time.Second)
	at := t.centre(from)
	t.finger(0, scene.PointerDown, at)
	t.finger(0, scene.PointerMove, scene.Point{X: at.X, Y: at.Y - 100})
	to := t.centre(onto)
	t.finger(0, scene.PointerMove, to)
	t.finger(0, scene.PointerUp, to)
	t.rest()
}

func TestAThingIsPaidForByASumAndStandsWhereItIsPut(t *testing.T) {
	tab, ana := atTheDam(t, 10)
	tab.buy(frog)
	if spot, _ := tab.app.shown.Find("spot/8"); !spot.Glows || tab.has("spot/0") {
		t.Error("the spots on offer are not those on the water")
	}
	tab.tap("spot/8")
	tab.restart()
	tab.mustHave(ana, 6, spots{frog: 8})
	if past := tab.history(ana); len(past.Tries)+len(past.Answers) > 0 {
		t.Errorf("counting out a price that was on show left the tries %+v", past.Tries)
	}
	if tab.tap("child/0", "dam"); !tab.has(frog) {
		t.Error("the frog is gone after a kill")
	}
}

func TestAKillLosesNeitherLogsNorThing(t *testing.T) {
	tab, ana := atTheDam(t, 10)
	tab.tap("shop", frog, "buy")
	tab.answerUpToEnter()
	tab.wait(time.Second)
	if tab.touch("key/enter"); tab.app.screen.(*paying).Frame().Cheer > 0 {
		t.Error("the purchase shows before it is stored")
	}
	tab.restart()
	tab.mustHave(ana, 10, spots{})

	tab.tap("child/0", "dam")
	tab.buy(frog)
	tab.wait(time.Second)
	if tab.touch("spot/8"); !tab.has("spot/8") {
		t.Error("the frog is put down before that is stored")
	}
	tab.restart()
	tab.mustHave(ana, 6, spots{frog: 5})
}

func TestWrongAnswersAndLeavingCostNothing(t *testing.T) {
	tab, ana := atTheDam(t, 10)
	tab.tap("shop", lodge, "buy", "key/0", "key/enter", "back", "back")
	tab.mustHave(ana, 10, spots{})

	tab.tap("shop", lodge, "buy", "key/0", "key/enter", "key/0", "key/enter")
	tab.pay()
	tab.tap("back")
	tab.mustHave(ana, 3, spots{lodge: 14})
}

func TestAThingThatIsTooDearBecomesTheNextPrize(t *testing.T) {
	tab, ana := atTheDam(t, 2)
	tab.tap("shop", lodge)
	if tab.mustRead("5 more logs"); tab.has("buy") {
		t.Fatal("the lodge can be bought with two logs")
	}
	tab.tap("wish")
	if prize, _ := world.Of(tab.history(ana)).NextPrize(); prize.ID != "dam-lodge" || !showsPicture(tab.app.shown, "dam-lodge") {
		t.Errorf("the next prize is %s", prize.ID)
	}
	if tab.tap("shop", "earn"); !tab.has("dam") {
		t.Error("the way to more logs does not lead home")
	}
}

func showsPicture(s *scene.Scene, name string) bool {
	return slices.ContainsFunc(s.Sprites, func(sprite scene.Sprite) bool { return string(sprite.Picture) == name })
}

func TestThingsMoveAndSwapByDraggingOrByTapsAlone(t *testing.T) {
	tab, ana := atTheDam(t, 7)
	tab.buy(frog)
	tab.carryTo(frog, "spot/7")
	tab.buy(ducks)
	tab.tap("spot/6")
	tab.mustHave(ana, 0, spots{frog: 7, ducks: 6})

	tab.carryTo(ducks, "spot/7")
	tab.mustHave(ana, 0, spots{frog: 6, ducks: 7})
	tab.tap(frog, "move", "spot/9")
	tab.mustHave(ana, 0, spots{frog: 9, ducks: 7})
	tab.carryTo(frog, "back")
	tab.tap(ducks, "move", "back")
	tab.mustHave(ana, 0, spots{frog: 9, ducks: 7})
}

func TestASiteAnswersATouchAndThenDrawsNothing(t *testing.T) {
	for _, calm := range []bool{false, true} {
		tab, _ := atTheDam(t, 4)
		tab.buy(frog)
		tab.tap("spot/8")
		tab.set(func(s *profiles.Settings) { s.ReducedMotion = calm })
		tab.tap("child/0", "dam")
		resident, said := tab.centre("resident/0"), len(tab.ears.said)
		tab.wait(time.Second)
		tab.touch(frog)
		if !showsPicture(tab.app.shown, "dam-frog-awake") || tab.ears.played[len(tab.ears.played)-1] != cue.Plop {
			t.Error("the frog does not answer")
		}
		tab.tap(frog)
		if !slices.Equal(tab.ears.said[said:], []string{"Frog", "Frog"}) {
			t.Errorf("two touches say %q", tab.ears.said[said:])
		}
		tab.touch("me")
		for range 6 * time.Second / tab.step {
			tab.wait(tab.step)
		}
		if wait, _ := tab.app.Wake(); wait < time.Minute {
			t.Errorf("six seconds after a touch, the next frame is due in %v", wait)
		}
		if walked := tab.centre("resident/0") != resident; walked == calm {
			t.Errorf("reduced motion is %v, and the resident walked: %v", calm, walked)
		}
	}
}

func TestAResidentMovesInOnceTheThingThatBringsThemIsPutDown(t *testing.T) {
	tab, _ := atTheDam(t, 40)
	site := world.Sites()[0]
	newcomer := site.Residents[1]
	for i, thing := range site.Things[:newcomer.After] {
		tab.buy(scene.TargetID("thing/" + thing.ID))
		if showsPicture(tab.app.shown, string(newcomer.Left)) || showsPicture(tab.app.shown, string(newcomer.Right)) {
			t.Fatalf("the resident is there with thing %d in hand", i+1)
		}
		tab.tap("back")
	}
	tab.mustRead("Look who is here: " + tab.app.Words().Say(newcomer.Name))
}

func TestLogsSpentOnTwoTabletsKeepBothThingsAndLeaveNoDebt(t *testing.T) {
	here, ana := atTheDam(t, 5)
	there := newTablet(t)
	carry := func(from, to *tablet) {
		var backup bytes.Buffer
		from.must(from.store.Backup(&backup))
		_, err := to.store.Restore(&backup)
		to.must(err)
		to.restart()
	}
	carry(here, there)
	here.buy(frog)
	here.tap("spot/8")
	there.wait(time.Hour)
	there.tap("child/0", "dam")
	there.buy(ducks)
	there.tap("spot/8")
	carry(here, there)
	carry(there, here)
	for _, tab := range []*tablet{here, there} {
		tab.mustHave(ana, 0, spots{ducks: 8, frog: 5})
	}
	here.giveLogs(ana, 3)
	here.mustHave(ana, 3, spots{ducks: 8, frog: 5})
}

func TestWhatASyncBringsShowsWithoutBreakingAPlacing(t *testing.T) {
	here, there, ada := twoSharedTablets(t)
	there.giveLogs(ada, 20)
	there.sync()
	here.tap("child/0")
	here.answerReaches()
	here.tap("dam")
	here.buy(frog)

	bought := world.Of(there.history(ada)).Choose(tutor.Stamp{ID: tutor.NewID(), At: there.now}, tutor.Buy, "dam-lodge", 15)
	there.must(there.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{ada.ID: bought}}))
	there.sync()
	if here.sync(); !showsPicture(here.app.shown, "dam-lodge") || !here.has("spot/8") {
		t.Fatal("the lodge does not show beside the spots for the frog")
	}

	// A past that is read just before a choice is stored must not undo it.
	there.giveLogs(ada, 2)
	there.sync()
	here.must(here.sharer.Sync(t.Context()))
	here.hear()
	here.touch("spot/8")
	here.rest()
	here.mustHave(ada, 11, spots{frog: 8, lodge: 15})
	if placed, _ := here.app.ownRiver().At(world.Sites()[0], 8); placed.ID != "dam-frog" || !here.reads("11") {
		t.Errorf("the screen has %q on the frog's spot, and %d logs", placed.ID, here.app.ownRiver().Logs())
	}
}

func TestAGuestCanBuildForTheSitting(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest")
	s := tab.app.sitting
	s.commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{profiles.Guest: {Earnings: []tutor.Earning{{Stamp: s.stamp(), Logs: 5}}}}}, func() {})
	tab.tap("dam")
	tab.buy(frog)
	if tab.tap("spot/8", "back", "dam"); !tab.has(frog) || tab.app.keeper.stopped {
		t.Error("the guest's frog is gone")
	}
	if tab.tap("back", "back", "guest", "dam"); tab.has(frog) {
		t.Error("the next guest has the frog")
	}
}

func TestTheRivalOffersAGame(t *testing.T) {
	tab, _ := atTheDam(t, 0)
	if tab.tap("rival", "play"); tab.table() == nil {
		t.Errorf("the screen is a %T", tab.app.screen)
	}
}

func TestTheRiverFitsEverywhere(t *testing.T) {
	t.Parallel()
	tab, _ := atTheDam(t, 8)
	tab.inspect("river")
	tab.tap("rival", "me", "shop", "page/next", "page/back", frog, "buy", "key/0", "key/enter", "key/0", "key/enter")
	tab.pay()
	tab.tap("spot/8", frog, "move", "back")
	tab.buy(ducks)
	tab.tap("spot/8", "shop", lodge, "wish")
	if _, atSite := tab.app.screen.(*river.Visit); !atSite {
		t.Errorf("the walk ends at a %T", tab.app.screen)
	}
}
