package screens

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

func TestANewChildAndTheirLanguageSurviveARestart(t *testing.T) {
	tab := newTablet(t)
	tab.tap("new-child", "face/7", "name")
	tab.press([]scene.Key("{{.Name}} Ūla")...)
	tab.tap("language", "language/lt", "done")
	tab.restart()
	tab.mustRead("Who is playing?")
	tab.tap("child/0")
	tab.mustRead("{{.Name}} Ūla")
	tab.mustRead(locales.For("lt").Say("home.play"))
	if child := tab.app.sitting.pupil; child.Face != 7 || tab.ears.tongue != "lt" {
		t.Errorf("the child is %+v, and is spoken to in %q", child, tab.ears.tongue)
	}

	tab.tap("language", "language/de")
	tab.restart()
	tab.tap("child/0")
	tab.mustRead(locales.For("de").Say("home.play"))
}

func TestTheDeviceSpeaksTheFlagsThenTheSettingsThenTheSystemsLanguage(t *testing.T) {
	tab := newTablet(t)
	tab.host.System = "fr"
	tab.restart()
	tab.mustRead(locales.For("fr").Say("who.title"))
	tab.set(func(s *profiles.Settings) { s.Language = "pl" })
	tab.mustRead(locales.For("pl").Say("who.title"))
	tab.host.Language = "uk"
	tab.restart()
	tab.mustRead(locales.For("uk").Say("who.title"))
}

func TestEachChildAtATableIsSpokenToInTheirOwnLanguage(t *testing.T) {
	tab, children := newTablet(t), sample(2)
	children[1].Language = "es"
	tab.setUp(tab.enrol(children...), 0)
	tab.tap("looks/curtain", "start")
	tab.playUntil(newSimulated(1), func() bool { return tab.table().Frame().Front == 2 })
	tab.mustRead(locales.For("es").Fill("table.curtain", locales.Text("name", "Ben")))
}

func TestArchivedChildrenAndHiddenClassesAreNotOffered(t *testing.T) {
	tab, children := newTablet(t), sample(3)
	children[0].Archived, children[1].Class = true, "1b"
	tab.enrol(children...)
	tab.set(func(s *profiles.Settings) { s.HiddenClasses, s.NoNewChildren = []string{"1b"}, true })
	if !tab.reads("Cleo") || tab.has("child/1") || tab.has("page/next") || tab.has("new-child") {
		t.Errorf("the targets are %+v", tab.app.shown.Targets)
	}
}

func TestAnIdleOrHiddenAppPutsTheGameAwayAndAsksWhoIsPlaying(t *testing.T) {
	for name, leave := range map[string]func(*tablet){
		"idle":       func(tab *tablet) { tab.wait(idleLimit) },
		"background": func(tab *tablet) { tab.app.Background() },
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTablet(t)
			tab.setUp(tab.enrol(sample(2)...), 0)
			tab.tap("looks/curtain", "start", "onward", "card/1/1")
			leave(tab)
			tab.rest()
			tab.mustRead("Who is playing?")
			tab.tap("child/1", "resume/0")
			if f := tab.table().Frame(); f.Stage != flow.Curtain || f.Board.Hands[0][0].Face != 0 {
				t.Errorf("the game came back as %+v", f)
			}
		})
	}
}

func TestOnADeskAnotherWindowOnlyHidesThePrivateCard(t *testing.T) {
	tab := newTablet(t)
	tab.host.Tablet = false
	tab.setUp(tab.enrol(sample(2)...), 0)
	tab.tap("looks/curtain", "start", "onward")
	tab.wait(time.Second)
	tab.touch("card/1/1")
	tab.app.Background()
	if f := tab.table().Frame(); f.Stage != flow.Curtain || len(f.Flights) > 0 {
		t.Errorf("the frame is %+v", f)
	}
}

func TestAWaitingScreenStopsAskingForFrames(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "start")
	pulsed := false
	tab.watch = func(s *scene.Scene) { pulsed = pulsed || s.Pulse > 0.5 }
	frames := 0
	for wait, wanted := tab.app.Wake(); wanted; wait, wanted = tab.app.Wake() {
		if frames++; frames > 500 {
			t.Fatal("the app never stops drawing")
		}
		tab.wait(max(wait, time.Second/60))
		tab.rest()
	}
	if tab.mustRead("Who is playing?"); !pulsed {
		t.Error("the choices never pulsed")
	}
}

func TestAnUnreadableGameCostsThatGameAlone(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "play", "start", "back", "play", "start", "back")
	games, err := tab.store.SavedGames(ana.ID)
	tab.must(err)
	games[0].State = []byte(strings.Replace(string(games[0].State), "deal ", "deal 9 ", 1))
	newer := profiles.SavedGame{ID: "newer", Children: games[0].Children, State: json.RawMessage(`{"version":99}`)}
	tab.must(tab.store.Commit(profiles.Change{Save: &games[0]}))
	tab.must(tab.store.Commit(profiles.Change{Save: &newer}))

	tab.restart()
	tab.tap("child/0", "resume/0")
	tab.mustRead("That game got lost.")
	tab.tap("onward", "resume/0")
	tab.playTo(newSimulated(1), flow.AtSheet)
	left, err := tab.store.SavedGames(ana.ID)
	tab.must(err)
	if len(left) != 2 || !slices.ContainsFunc(left, func(g profiles.SavedGame) bool { return g.ID == newer.ID }) {
		t.Errorf("the games left are %+v", left)
	}
}

func TestSentencesAreReadAloudOnceAndAgainOnRequest(t *testing.T) {
	tab := newTablet(t)
	tab.wait(time.Second)
	tab.tap("again")
	if want := []string{"Who is playing?", "Who is playing?"}; !slices.Equal(tab.ears.said, want) {
		t.Errorf("it said %q", tab.ears.said)
	}
	tab.ears.said = nil
	tab.set(func(s *profiles.Settings) { s.NoSpeech = true })
	if tab.tap("again"); len(tab.ears.said) > 0 {
		t.Errorf("with speech off it said %q", tab.ears.said)
	}
}

func TestLeavingASittingOutTakesNoLogAway(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0")
	tab.practise(knows, nil)
	tab.must(tab.store.LeaveOut(ana.ID, tab.app.sitting.id, true))
	tab.restart()
	if past, logs := tab.history(ana), tab.storedLogs(ana); len(past.Answers) > 0 || logs != 5 {
		t.Errorf("%d answers are left, and %d logs", len(past.Answers), logs)
	}
}

func TestWhoIsPlayingStaysAtTheClassOfTheLastChild(t *testing.T) {
	tab, children := newTablet(t), sample(4)
	children[0].Class, children[1].Class, children[2].Class, children[3].Class = "1a", "1b", "1a", "1b"
	tab.enrol(children...)
	tab.tap("page/next", "child/0", "back", "grown-ups", "back")
	tab.mustRead("Ben")
}

func TestAChildWhoseFileCameFromSchoolSharesTheFamilysPage(t *testing.T) {
	tab, children := newTablet(t), sample(3)
	children[0].Class = "1a"
	tab.enrol(children...)
	if !tab.reads("Ana") || !tab.reads("Ben") || !tab.reads("Cleo") || tab.has("page/next") {
		t.Errorf("the targets are %+v", tab.app.shown.Targets)
	}
}

func TestAGuestCannotGoOnWithANamedChildsGame(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	if tab.tap("child/0", "play", "seat/2", "guest", "start", "back", "back", "guest"); tab.has("resume/0") {
		t.Error("the guest is offered Ana's game")
	}
	tab.tap("back", "child/0", "resume/0")
}

func TestAGameWaitsWhileOneOfItsChildrenIsArchivedOrSitsTwice(t *testing.T) {
	tab := newTablet(t)
	children := tab.enrol(sample(2)...)
	tab.setUp(children, 0)
	tab.tap("start")
	offered := func() bool {
		tab.restart()
		tab.tapChild("Ana")
		return tab.has("resume/0")
	}
	for _, archived := range []bool{true, false} {
		children[1].Archived = archived
		if tab.must(tab.store.UpdateChildren(children[1])); offered() == archived {
			t.Errorf("with Ben archived %v, the game is offered %v", archived, archived)
		}
	}
	if tab.must(tab.store.Join(children[0].ID, children[1].ID)); offered() {
		t.Error("Ana may play against herself")
	}
}

func TestGuestsAtOneTableLookDifferent(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "seat/2", "guest", "seat/new", "guest", "looks/curtain", "start", "back", "resume/0")
	if faces := tab.table().faces(); len(slices.Compact(slices.Sorted(slices.Values(faces)))) != 3 {
		t.Errorf("the faces are %v", faces)
	}
	tab.playUntil(newSimulated(1), func() bool { return tab.table().Frame().Front == 2 })
	tab.mustRead("Only Guest\u00A02 may look.")
}

func TestClosingTheListOfLanguagesChoosesNone(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	tab.tap("child/0", "language", "back")
	tab.set(func(s *profiles.Settings) { s.Language = "lt" })
	tab.tap("child/0")
	tab.mustRead(locales.For("lt").Say("home.play"))
}

func TestLeavingDuringTheLastCheerKeepsThePiece(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "practise")
	run := tab.app.screen.(*practice)
	for f := run.Frame(); f.Solved < f.Sums-1 || f.Pointer.Control != adding.Enter && f.Pointer.Control != adding.Choice; f = run.Frame() {
		tab.tap(sums.TargetOf(f.Pointer))
	}
	tab.wait(time.Second)
	tab.touch(sums.TargetOf(run.Frame().Pointer))
	tab.work()
	tab.touch("back")
	if tab.rest(); tab.history(ana).Pieces() != 1 {
		t.Errorf("the history is %+v", tab.history(ana))
	}
}

func TestAChildWhoAlwaysAsksForHelpStillLeavesAnswers(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "practise")
	for run := tab.app.screen.(*practice); !run.Done(); {
		for tab.has("help") {
			tab.tap("help")
		}
		tab.tap(sums.TargetOf(run.Frame().Pointer))
	}
	answers := slices.Collect(tab.history(ana).EveryTry())
	if len(answers) != 10 || slices.ContainsFunc(answers, func(a tutor.Try) bool { return a.Help != a.Question.TopRung() }) {
		t.Errorf("the answers are %+v", answers)
	}
}
