package screens

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

const logsForRun = tutor.RunLength / tutor.QuestionsToLog

// tapper is how a simulated child goes about any activity: the next tap, and how long they take over it.
type tapper func(*tablet) (scene.TargetID, time.Duration)

// anyTap taps whatever does not lead away from the activity.
func anyTap(every time.Duration) tapper {
	random := rand.New(rand.NewPCG(1, 2))
	return func(t *tablet) (scene.TargetID, time.Duration) {
		s := *t.app.shown
		s.Targets = slices.DeleteFunc(slices.Clone(s.Targets), func(t scene.Target) bool { return t.ID == "book" || t.ID == "skip" })
		return tapsAtRandom(every)(random, &s, adding.Frame{})
	}
}

// triesHard is the weakest child who tries: they think, ask for help, heed the paw, and are right by luck alone.
func triesHard() tapper {
	child := newSimulated(1)
	var tried []flow.Tap
	atSums := func(t *tablet, f adding.Frame) (scene.TargetID, time.Duration) {
		if f.Stage != adding.Asking || len(f.Question.Choices()) > 0 && len(f.Question.Open) == 0 {
			return sums.TargetOf(f.Pointer), overATap
		}
		return struggles(child.Rand, t.app.shown, f)
	}
	return func(t *tablet) (scene.TargetID, time.Duration) {
		if t.moving() {
			return "", t.step
		}
		var game *table
		switch screen := t.app.screen.(type) {
		case *practice:
			return atSums(t, screen.Frame())
		case *puzzle:
			game = screen.table
		default:
			game = t.table()
		}
		f := game.Frame()
		state, puzzling := game.Puzzle()
		if state.Tried == nil {
			tried = nil
		}
		switch {
		case f.Stage == flow.Adding:
			return atSums(t, game.Sums())
		case f.Paw.On != flow.Nothing:
			return targetOf(f.Paw), overAMove
		case !puzzling:
			return child.next(t), overAMove
		}
		untried := slices.DeleteFunc(slices.Clone(f.Choices), func(tap flow.Tap) bool { return slices.Contains(tried, tap) })
		if len(untried) == 0 {
			untried = f.Choices
		}
		tried = append(tried, untried[child.IntN(len(untried))])
		return targetOf(tried[len(tried)-1]), overAMove
	}
}

// activity is a way to earn logs, again and again.
type activity struct {
	name  string
	logs  int
	start func(*tablet)
}

var waysToEarn = []activity{
	{"puzzle", tutor.LogsForPuzzle, func(t *tablet) { t.tap("puzzles") }},
	{"round", tutor.LogsForRound, func(t *tablet) { t.app.sitting.playAgainst(t.app.sitting.rival()); t.rest() }},
	{"replay", tutor.LogsForReplay, func(t *tablet) { t.tap("learn", "lesson/peek") }},
	{"practice", logsForRun, func(t *tablet) { t.tap("practise") }},
}

// goThrough plays an activity from home, and goes back there.
func (t *tablet) goThrough(a activity, child tapper) {
	t.tb.Helper()
	a.start(t)
	t.draw()
	for taps := 0; !t.atEarned() && !t.finished(); taps++ {
		if taps > 20_000 {
			t.tb.Fatalf("the %s is stuck at %q", a.name, t.app.shown.Sentence)
		}
		if book, reading := t.app.screen.(*book); reading {
			book.shut()
			t.draw()
		}
		tap, takes := child(t)
		for ; takes > 0 && t.moving(); takes -= t.step {
			t.wait(t.step)
		}
		if t.wait(max(takes, 0)); t.has(tap) && !t.atEarned() && !t.finished() {
			t.touch(tap)
		}
		for t.work() {
		}
	}
	t.app.sitting.goHome()
	t.draw()
	t.rest()
}

// playFor takes the activities in turn until the time is up. It gives the logs earned, those on offer, and the minutes taken.
func playFor(t *testing.T, length time.Duration, child tapper, all ...activity) (earned, offered int, minutes float64) {
	t.Helper()
	tab := newTablet(t)
	tab.host.Unread, tab.step = true, time.Second/2
	ana := tab.knowingTheRules(sample(1)[0])
	tab.tap("child/0", "learn", "lesson/peek")
	tab.followPawUntil(tab.finished)
	tab.app.sitting.goHome()
	tab.draw()
	start, before := tab.now, tab.storedLogs(ana)
	for i := 0; tab.now.Sub(start) < length; i++ {
		tab.goThrough(all[i%len(all)], child)
		offered += all[i%len(all)].logs
	}
	return tab.storedLogs(ana) - before, offered, tab.now.Sub(start).Minutes()
}

func TestAMinuteOfTappingAtRandomEarnsUnderAQuarterOfAMinuteOfTrying(t *testing.T) {
	t.Parallel()
	plans, length := map[string][]activity{"all in turn": waysToEarn}, 20*time.Minute
	if !testing.Short() {
		length = time.Hour
		for _, a := range waysToEarn[:3] { // practice has a test of its own
			plans[a.name] = []activity{a}
		}
	}
	for name, plan := range plans {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			earned, offered, minutes := playFor(t, length, triesHard(), plan...)
			trying := float64(earned) / minutes
			t.Logf("trying: %d of %d logs, %.2f a minute", earned, offered, trying)
			if earned != offered {
				t.Error("help or a slip cost a log")
			}
			for _, every := range []time.Duration{time.Second / 2, 3 * time.Second} {
				earned, offered, minutes := playFor(t, length, anyTap(every), plan...)
				rate := float64(earned) / minutes
				t.Logf("a tap every %v: %d of %d logs, %.2f a minute", every, earned, offered, rate)
				if rate > trying/4 {
					t.Errorf("a tap every %v earns too much", every)
				}
			}
		})
	}
}

func TestAtOneTableOnlyTheChildWhoTapsAtRandomGoesWithoutLogs(t *testing.T) {
	tab := newTablet(t)
	tab.host.Unread, tab.step = true, time.Second/2
	children := tab.family()
	tab.shorten(1)
	tries, taps := triesHard(), anyTap(time.Second/2)
	tab.goThrough(activity{name: "game", start: func(t *tablet) { t.tap("start") }}, func(t *tablet) (scene.TargetID, time.Duration) {
		if game := t.table(); game.Stage() == flow.Adding && childOf(game.Players()[game.Listener()-1]) == children[1].ID {
			return taps(t)
		}
		return tries(t)
	})
	if tried, tapped := tab.storedLogs(children[0]), tab.storedLogs(children[1]); tried != tutor.LogsForRound || tapped != 0 {
		t.Errorf("trying earned %d logs, and tapping %d", tried, tapped)
	}
}
