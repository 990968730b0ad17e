package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// knowingTheRules enrols a child who skipped every lesson yesterday.
func (t *tablet) knowingTheRules(child profiles.Child) profiles.Child {
	t.tb.Helper()
	child = t.enrol(child)[0]
	var past tutor.History
	for _, lesson := range tutor.Lessons() {
		stamp := tutor.Stamp{ID: tutor.NewID(), At: t.now, Sitting: tutor.NewID()}
		past.Lessons = append(past.Lessons, tutor.LessonEnd{Stamp: stamp, Lesson: lesson.ID, Skipped: true})
	}
	t.must(t.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: past}}))
	t.wait(24 * time.Hour)
	return child
}

func (t *tablet) allGlowing() (ids []scene.TargetID) {
	for _, target := range t.rest().Targets {
		if target.Glows {
			ids = append(ids, target.ID)
		}
	}
	return ids
}

// How long a simulated six-year-old takes: over a question, over a move or a puzzle, and over any other tap.
const overASum, overAMove, overATap = 8 * time.Second, 4 * time.Second, 1500 * time.Millisecond

// tempo is those three times.
type tempo struct{ sum, move, tap time.Duration }

var (
	brisk = tempo{overASum, overAMove, overATap}
	// ordinary is a child who counts on their fingers, and hears each sentence out. It is an estimate.
	ordinary = tempo{15 * time.Second, 7 * time.Second, 3 * time.Second}
)

// walkPath follows the one thing that glows at home until nothing does, and lists what the guide said there.
func (t *tablet) walkPath(child simulated) (said []string) {
	t.tb.Helper()
	return t.walkPathAt(brisk, child)
}

func (t *tablet) walkPathAt(over tempo, child simulated) (said []string) {
	t.tb.Helper()
	for range 2000 {
		glowing := t.allGlowing()
		next, takes := t.app.shown.Pointed, over.tap
		switch game := t.table(); {
		case t.atHome():
			if said = append(said, t.app.shown.Sentence); len(glowing) == 0 {
				return said
			}
			if len(glowing) > 1 {
				t.tb.Fatalf("%v glow at home", glowing)
			}
			next = glowing[0]
		case t.atEarned() || t.finished():
			next = "next"
		case t.has("key/enter"):
			if next = child.next(t); !t.typed() {
				takes = over.sum
			}
		case game == nil && t.practising():
			next, takes = child.next(t), over.sum
		case next != "":
		case game != nil && !t.inLesson():
			next, takes = child.next(t), over.move
		default:
			if next, takes = t.wait(callAfter+callFor).Pointed, 0; next == "" {
				next = glowing[child.IntN(len(glowing))]
			}
		}
		t.wait(takes)
		t.touch(next)
	}
	t.tb.Fatalf("the path does not end: %q", scenetest.Texts(t.app.shown))
	return nil
}

func (t *tablet) practising() bool {
	_, ok := t.app.screen.(*practice)
	return ok
}

func (t *tablet) inLesson() bool {
	_, ok := t.table().Lesson()
	return ok
}

func (t *tablet) typed() bool {
	if run, ok := t.app.screen.(*practice); ok {
		return run.Frame().Question.Typed != ""
	}
	return t.table().Sums().Question.Typed != ""
}

func TestOneGlowAtATimeLeadsAlongTheDaysPathToItsEnd(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	ana := tab.knowingTheRules(sample(1)[0])
	tab.tap("child/0")
	said := tab.walkPath(newSimulated(1))
	want := []string{"Let's do some sums and earn logs!", "Here is a puzzle for you!", "The beaver wants to play a round with you!", "All done for today. Well done!"}
	if !slices.Equal(said, want) || tab.storedLogs(ana) != 8 {
		t.Errorf("the guide said %q, and the day earned %d logs", said, tab.storedLogs(ana))
	}
	scenetest.CheckEverywhere(t, tab.app.screen)
	scenetest.Shot(t, "home-done", tab.app.shown)
	tab.restart()
	tab.tap("child/0")
	if s := tab.wait(time.Minute); s.Sentence != want[3] || s.Calling || !tab.has("play") {
		t.Errorf("after the path, home says %q and calls: %v", s.Sentence, s.Calling)
	}
	tab.wait(40 * 24 * time.Hour)
	if tab.tap("child/0"); tab.app.shown.Sentence != want[0] {
		t.Errorf("after weeks away the guide says %q", tab.app.shown.Sentence)
	}
}

func TestABeginnersDayIsThreeLessonsAndARun(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0")
	scenetest.Shot(t, "home-beginner", tab.app.shown)
	tab.walkPath(newSimulated(1))
	if past := tab.history(ana); len(past.Learnt()) != 3 || len(past.Runs) != 1 || len(past.Results) != 0 {
		t.Errorf("the day was %v, %d runs and %d games", past.Learnt(), len(past.Runs), len(past.Results))
	}
}

func TestARoundThatWasLeftIsTakenUpAgainByItsStone(t *testing.T) {
	tab := newTablet(t)
	tab.knowingTheRules(sample(1)[0])
	tab.tap("child/0", "stone/2")
	left := tab.table().ID()
	if tab.tap("back"); !slices.Equal(tab.allGlowing(), []scene.TargetID{"resume/0"}) {
		t.Errorf("with a game just left, %v glow", tab.allGlowing())
	}
	tab.wait(24 * time.Hour)
	if tab.tap("child/0"); !slices.Equal(tab.allGlowing(), []scene.TargetID{"stone/0"}) {
		t.Errorf("the next day, %v glow", tab.allGlowing())
	}
	if tab.tap("stone/2"); tab.table().ID() != left {
		t.Error("the stone dealt another game")
	}
}

func TestTheFullestHomeFitsEverywhere(t *testing.T) {
	tab, child := newTablet(t), longNames()[0]
	child.Guidance.Check = tutor.NewID()
	tab.enrol(child)
	tab.tap("child/0")
	for range keptGames {
		tab.tap("play", "seat/new", "guest", "start", "back")
	}
	scenetest.CheckEverywhere(t, tab.app.screen)
	scenetest.Shot(t, "home-full", scenetest.Draw(tab.app.screen, scenetest.Sizes[0], "de"))
	scenetest.Shot(t, "home-full-tall", scenetest.Draw(tab.app.screen, scenetest.Sizes[1], "uk"))
}

func TestHomeShowsWhatWasBuiltAndTheAnimalHopsOn(t *testing.T) {
	tab := newTablet(t)
	tab.knowingTheRules(sample(1)[0])
	tab.tap("child/0")
	tab.practise(knows, nil)
	thing, _ := tab.app.ownRiver().NextPrize()
	tab.app.storeChoice(tutor.Buy, thing.ID, 0, func() {})
	tab.rest()
	tab.wait(time.Second)
	tab.touch("next")
	for len(tab.jobs) > 0 {
		tab.work()
	}
	if !tab.atHome() || !tab.moving() {
		t.Error("the animal does not hop")
	}
	if s := tab.rest(); timesPainted(s, thing.Picture()) != 1 || !slices.Equal(tab.allGlowing(), []scene.TargetID{"stone/1"}) {
		t.Errorf("home does not show %s, or %v glow", thing.ID, tab.allGlowing())
	}
	scenetest.Shot(t, "home-under-way", tab.app.shown)
	scenetest.Shot(t, "home-under-way-tall", scenetest.Draw(tab.app.screen, scenetest.Sizes[1], "lt"))
}

// BenchmarkDay walks a week of paths on the app's own clock, with the voice on. The time at the river is left out.
func BenchmarkDay(b *testing.B) {
	for b.Loop() {
		for name, over := range map[string]tempo{"brisk": brisk, "ordinary": ordinary} {
			tab := newTablet(b)
			tab.host.Unread = true
			ana := tab.knowingTheRules(sample(1)[0])
			var path, whole, logs []float64
			for day := range uint64(7) {
				tab.wait(24 * time.Hour)
				tab.tap("child/0")
				start, before := tab.now, tab.storedLogs(ana)
				tab.walkPathAt(over, newSimulated(day))
				path, logs = append(path, tab.now.Sub(start).Minutes()), append(logs, float64(tab.storedLogs(ana)-before))
				tab.visitRiver(over)
				whole = append(whole, tab.now.Sub(start).Minutes())
			}
			b.ReportMetric(median(path), name+"-path-minutes")
			b.ReportMetric(median(whole), name+"-day-minutes")
			b.ReportMetric(median(logs), name+"-logs")
		}
	}
}

// visitRiver buys the next prize for as long as the logs last, puts each down, and touches three things.
func (t *tablet) visitRiver(over tempo) {
	t.tb.Helper()
	after := func(takes time.Duration, id scene.TargetID) {
		t.wait(takes)
		t.touch(id)
		t.rest()
	}
	all := func(kind string) []scene.Target {
		return slices.DeleteFunc(slices.Clone(t.app.shown.Targets), func(target scene.Target) bool {
			return !strings.HasPrefix(string(target.ID), kind)
		})
	}
	if after(over.tap, "dam"); !t.has("shop") { // a new site has opened
		after(over.move, t.wait(callAfter+callFor).Pointed)
	}
	for prize, _ := t.app.ownRiver().NextPrize(); t.app.ownRiver().CanBuy(prize); prize, _ = t.app.ownRiver().NextPrize() {
		after(over.tap, "shop")
		after(over.sum, scene.TargetID("thing/"+prize.ID)) // choosing is as hard as a sum
		after(over.tap, "buy")
		t.wait(over.sum)
		if t.pay(); prize.Home.IsWorn() {
			after(over.move, "back")
		} else if spots := all("spot/"); len(spots) > 0 {
			after(over.move, spots[0].ID)
		}
	}
	things := all("thing/")
	for _, thing := range things[:min(3, len(things))] {
		after(over.tap, thing.ID)
	}
}
