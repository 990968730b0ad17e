package ui

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/screens"
	"beaver-gang/ui/internal/sound/cue"
)

// twin is the app at 1280 x 800 with no window, on a clock of its own.
type twin struct {
	tb     testing.TB
	app    *screens.App
	store  *profiles.Store
	now    time.Time
	random *rand.Rand
	jobs   []func()
	shown  *scene.Scene
	frame  time.Duration

	// handle runs each event, and must draw after it.
	handle func(kind event, do func())
}

type event int

const (
	aTap event = iota
	aFrame
	aJobDone
)

type deaf struct{}

func (deaf) Play(cue.Effect)    {}
func (deaf) Say(string, string) {}
func (deaf) Hush()              {}
func (deaf) SetVolume(int)      {}
func (deaf) Status() cue.Status { return cue.Status{} }

func newTwin(tb testing.TB) *twin { return openTwin(tb, tb.TempDir()) }

func openTwin(tb testing.TB, data string) *twin {
	tb.Helper()
	t := &twin{tb: tb, now: time.Now(), random: rand.New(rand.NewPCG(1, 1)), frame: time.Second / 4}
	t.handle = func(_ event, do func()) { do(); t.draw() }
	var err error
	if t.store, err = profiles.Open(data); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = t.store.Close() })
	t.app, err = screens.New(screens.Host{
		Store: t.store, Speaker: deaf{}, System: locales.English, Seed: t.random.Uint64, Unread: true,
		Now: func() time.Time { return t.now }, SetKiosk: func(bool) {}, Redraw: func() {},
		Work: func(job, done func()) {
			t.jobs = append(t.jobs, func() { job(); t.handle(aJobDone, done) })
		},
	})
	if err != nil {
		tb.Fatal(err)
	}
	t.draw()
	return t
}

func (t *twin) draw() *scene.Scene {
	t.app.Tick()
	t.shown = t.app.Draw(1280, 800)
	return t.shown
}

func (t *twin) work() {
	job := t.jobs[0]
	t.jobs = t.jobs[1:]
	job()
}

// rest runs the jobs and the frames that the app asks for.
func (t *twin) rest() *scene.Scene {
	for {
		if len(t.jobs) > 0 {
			t.work()
		} else if wait, wanted := t.app.Wake(); wanted && wait == 0 {
			t.now = t.now.Add(t.frame)
			t.handle(aFrame, func() {})
		} else {
			return t.shown
		}
	}
}

func (t *twin) has(id scene.TargetID) bool {
	_, ok := t.rest().Find(id)
	return ok
}

func (t *twin) tap(ids ...scene.TargetID) (last scene.Target) {
	t.tb.Helper()
	for _, id := range ids {
		var ok bool
		if last, ok = t.rest().Find(id); !ok {
			t.tb.Fatalf("there is no target %s", id)
		}
		t.now = t.now.Add(time.Second / 2)
		t.handle(aTap, func() {
			t.app.Point(scene.Pointer{Phase: scene.PointerDown, At: last.Centre()})
			t.app.Point(scene.Pointer{Phase: scene.PointerUp, At: last.Centre()})
		})
	}
	return last
}

// playOut follows the paw to the end of a game, and without one taps at random.
func (t *twin) playOut() {
	for !t.has("replay") {
		moves := slices.DeleteFunc(slices.Clone(t.shown.Targets), func(target scene.Target) bool {
			return slices.Contains([]scene.TargetID{"back", "again", "book", "skip"}, target.ID)
		})
		switch {
		case t.shown.Pointed != "":
			t.tap(t.shown.Pointed)
		case t.has("page/next"): // a special card explained itself
			t.tap("back")
		case t.has("key/enter") && t.random.IntN(3) == 0:
			t.tap("key/enter")
		default:
			t.tap(moves[t.random.IntN(len(moves))].ID)
		}
	}
}
