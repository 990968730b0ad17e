package screens

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sums"
)

func (t *tablet) atEarned() bool {
	_, shown := t.app.screen.(*earned)
	return shown
}

func (t *tablet) atHome() bool {
	_, shown := t.app.screen.(*home)
	return shown
}

// storedLogs is the purse as the disk has it.
func (t *tablet) storedLogs(child profiles.Child) int { return world.Of(t.history(child)).Logs() }

// way is how a simulated child practises: the next tap, and how long they take over it.
type way func(*rand.Rand, *scene.Scene, adding.Frame) (scene.TargetID, time.Duration)

// tapsAtRandom taps anything but the way out, and the loudspeaker, for which a worked example would wait for ever.
func tapsAtRandom(every time.Duration) way {
	return func(random *rand.Rand, s *scene.Scene, _ adding.Frame) (scene.TargetID, time.Duration) {
		targets := slices.DeleteFunc(slices.Clone(s.Targets), func(t scene.Target) bool { return t.ID == "back" || t.ID == "again" })
		if len(targets) == 0 {
			return "", every
		}
		return targets[random.IntN(len(targets))].ID, every
	}
}

// guesses enters any digit at once, until the paw gives the answer away.
func guesses(random *rand.Rand, _ *scene.Scene, f adding.Frame) (scene.TargetID, time.Duration) {
	const quick = 700 * time.Millisecond
	switch q := f.Question; {
	case len(q.Open) > 0:
		return scene.Nth("choice", q.Open[random.IntN(len(q.Open))]), quick
	case len(q.Steps) > 0:
		return sums.TargetOf(f.Pointer), quick
	case q.Typed == "":
		return scene.Nth("key", random.IntN(10)), quick
	}
	return "key/enter", quick
}

// struggles thinks, asks for help, is right by luck alone, and now and then misses a key even when shown it.
func struggles(random *rand.Rand, s *scene.Scene, f adding.Frame) (scene.TargetID, time.Duration) {
	thinking := time.Duration(3+random.IntN(8)) * time.Second
	switch q := f.Question; {
	case f.MayHelp && q.Typed == "" && random.IntN(3) == 0:
		return "help", thinking
	case len(q.Steps) > 0 && len(q.Choices()) == 0 && random.IntN(5) == 0:
		return scene.Nth("key", random.IntN(10)), time.Second
	case q.Typed != "":
		return guesses(random, s, f)
	}
	tap, _ := guesses(random, s, f)
	return tap, thinking
}

// practise plays a run from home, and stays at what it earned.
func (t *tablet) practise(child way, random *rand.Rand) {
	t.tb.Helper()
	t.tap("practise")
	for run, taps := t.app.screen.(*practice), 0; t.app.screen == run; taps++ {
		if taps > 20_000 {
			t.tb.Fatalf("the run is stuck at %+v", run.Frame())
		}
		tap, takes := child(random, t.app.shown, run.Frame())
		for end := t.now.Add(takes); t.now.Before(end) && t.moving(); {
			t.wait(t.step)
			takes -= t.step
		}
		t.wait(max(takes, 0))
		if t.has(tap) {
			t.touch(tap)
		}
		for t.work() {
		}
		for solved := run.Frame().Solved; t.app.screen == run && run.Frame().Solved == solved && run.Frame().Cheer > 0; {
			t.wait(t.step)
		}
	}
	t.rest()
}

func TestTappingAtRandomEarnsUnderAThirdOfWhatTheWeakestTryingDoes(t *testing.T) {
	const runs, all = 4, 4 * 5
	for name, c := range map[string]struct {
		way         way
		least, most int
	}{
		"struggles":    {struggles, all, all},
		"guesses":      {guesses, 0, all / 3},
		"taps quickly": {tapsAtRandom(time.Second / 2), 0, all / 3},
		"taps slowly":  {tapsAtRandom(2 * time.Second), 0, all / 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab, random, shown := newTablet(t), rand.New(rand.NewPCG(1, 2)), 0
			tab.host.Unread = true
			ana := tab.enrol(sample(1)...)[0]
			tab.tap("child/0")
			for range runs {
				tab.practise(c.way, random)
				shown += tab.app.screen.(*earned).logs
				tab.tap("next")
			}
			t.Logf("%d logs in %d runs", shown, runs)
			if stored := tab.storedLogs(ana); stored != shown || shown < c.least || shown > c.most {
				t.Errorf("%d logs were shown and %d stored, not %d to %d", shown, stored, c.least, c.most)
			}
			if past := tab.history(ana); past.OldPieces() != 0 || len(past.Runs) != runs {
				t.Errorf("%d runs left %d old pieces", len(past.Runs), past.OldPieces())
			}
		})
	}
}

// knows answers rightly, and at once.
func knows(_ *rand.Rand, _ *scene.Scene, f adding.Frame) (scene.TargetID, time.Duration) {
	return sums.TargetOf(f.Pointer), time.Second / 2
}

func TestALogIsOnTheDiskBeforeItsTreeFalls(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0")
	tab.watch = func(*scene.Scene) {
		if run, ok := tab.app.screen.(*practice); ok && run.Logs() > tab.storedLogs(ana) {
			t.Fatalf("%d logs are shown, and %d stored", run.Logs(), tab.storedLogs(ana))
		}
	}
	tab.tap("practise")
	run := tab.app.screen.(*practice)
	for run.Frame().Solved < 5 {
		tab.tap(sums.TargetOf(run.Frame().Pointer))
	}
	scenetest.Shot(t, "wood", tab.app.shown)
	if s := tab.app.shown; timesPainted(s, art.GnawedTree) != 1 || timesPainted(s, art.Tree) != 2 {
		t.Error("five answers should leave one tree gnawed, and two whole")
	}
	if tab.restart(); tab.storedLogs(ana) != 2 {
		t.Errorf("a kill after five answers left %d logs", tab.storedLogs(ana))
	}
}

func TestEachRoundEarnsTwoLogsOnceThroughAKill(t *testing.T) {
	tab := newTablet(t)
	children := tab.family()
	tab.shorten(2)
	tab.tap("start")
	tab.playTo(newSimulated(1), flow.AtSheet)
	scenetest.Shot(t, "round-logs", tab.app.shown)
	if logs := timesPainted(tab.app.shown, art.Log); logs != 4 {
		t.Errorf("the sheet shows two children %d logs", logs)
	}
	tab.restart()
	tab.tapChild("Ana")
	tab.tap("resume/0")
	tab.playTo(newSimulated(1), flow.Finished)
	for _, child := range []profiles.Child{children[1], children[0]} {
		tab.tap("next")
		tab.mustRead("2 logs for you, " + child.Name + "!")
		if past := tab.history(child); tab.storedLogs(child) != 4 || past.OldPieces() != 0 {
			t.Errorf("%s has %+v", child.Name, past.Earnings)
		}
	}
	if logs := tab.app.sitting.river(profiles.Guest).Logs(); logs != 0 {
		t.Errorf("the grown-up earned the guest %d logs", logs)
	}
	if tab.tap("next"); !tab.atHome() {
		t.Error("the last child's logs do not lead home")
	}
}

func TestALessonEarnsTwoLogsAndAStarAndThenOneLog(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "learn", "lesson/peek")
	for _, want := range []struct{ logs, stars int }{{2, 1}, {3, 0}} {
		tab.followPawUntil(tab.finished)
		scenetest.Shot(t, "lesson-logs", tab.app.shown)
		if logs, stars := tab.storedLogs(ana), timesPainted(tab.app.shown, art.Star); logs != want.logs || stars != want.stars {
			t.Errorf("%d logs are stored and %d stars shown, not %+v", logs, stars, want)
		}
		tab.tap("replay")
	}
}

func TestEverySkillThatBecomesSecureHasItsStarShownOnce(t *testing.T) {
	tab, children := newTablet(t), sample(1)
	children[0].Guidance = tutor.Guidance{Within: 5, Help: tutor.FixedRung{Fixed: true}}
	ana, shown := tab.enrol(children...)[0], 0
	for range 5 {
		tab.wait(24 * time.Hour)
		tab.tap("child/0")
		tab.practise(knows, nil)
		if stars := timesPainted(tab.app.shown, art.Star); stars > 0 {
			shown += stars
			scenetest.CheckEverywhere(t, tab.app.screen)
			scenetest.Shot(t, "earned-star", tab.app.shown)
			scenetest.Shot(t, "earned-star-tall", scenetest.Draw(tab.app.screen, scenetest.Sizes[1], "de"))
		}
	}
	if stars := len(tab.history(ana).EveryStar()); stars == 0 || shown != stars || tab.storedLogs(ana) != 25 {
		t.Errorf("%d of %d stars were shown, with %d logs", shown, stars, tab.storedLogs(ana))
	}
}

func TestTheRiverGlowsOnlyWhenThereAreLogsForTheNextPrize(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest")
	tab.app.showEarned(guest, 0, func() {})
	if _, offered := tab.draw().Find("dam"); offered {
		t.Error("an empty purse is led to the river")
	}
	tab.tap("back")
	tab.practise(knows, nil)
	if way, _ := tab.app.shown.Find("dam"); !way.Glows {
		t.Errorf("with five logs the way to the river is %+v", way)
	}
}

func TestALessonsStarThatWasKeptHidesNoSkillsStar(t *testing.T) {
	const ana = "ana"
	past := tutor.History{KeptStars: []tutor.Star{{Lesson: "peek"}}}
	s := &sitting{pasts: map[profiles.ChildID]tutor.History{ana: past}, rivers: map[profiles.ChildID]*world.River{}, starsShown: map[profiles.ChildID]int{}}
	if stars := s.newStars(ana); stars != 0 {
		t.Errorf("a lesson's star is shown as %d for skills", stars)
	}
	past.Add(tutor.History{Lessons: []tutor.LessonEnd{{Lesson: "peek"}}, KeptStars: []tutor.Star{{Skill: tutor.WithinTen}}})
	s.pasts[ana] = past
	clear(s.rivers)
	if stars := s.newStars(ana); stars != 1 {
		t.Errorf("once the lesson is done again, a new skill shows %d stars", stars)
	}
}

func TestAStarThatASyncBringsIsNotShownAgain(t *testing.T) {
	here, there, ada := twoSharedTablets(t)
	here.tap("child/0")
	here.answerReaches()

	var past tutor.History
	for i := range 60 {
		stamp := tutor.Stamp{ID: tutor.NewID(), At: there.now.AddDate(0, 0, i/15-4), Sitting: tutor.ID{byte(1 + i/15)}}
		a, b := 1+i%4, 1+i/4%5
		past.Answers = append(past.Answers, tutor.Answer{Stamp: stamp, Source: tutor.InPractice, Addends: []int{a, b}, Typed: a + b, Took: 3 * time.Second})
	}
	there.must(there.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{ada.ID: past}}))
	there.sync()
	if here.sync(); here.app.ownRiver().SkillStars() == 0 {
		t.Fatal("the sync brought no star")
	}
	here.app.showEarned(ada, 1, func() {})
	if here.rest(); timesPainted(here.app.shown, art.Star) > 0 {
		t.Error("a star from the other tablet is shown as new")
	}
}
