package screens

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sound/cue"
)

// tablet runs the app on a real data folder, with a clock and a writer that the test turns by hand.
type tablet struct {
	tb    testing.TB
	dir   string
	store *profiles.Store
	app   *App
	host  Host
	size  scenetest.Size
	now   time.Time
	seed  uint64
	jobs  []func()
	ears  ears
	quits int

	step  time.Duration      // between frames
	watch func(*scene.Scene) // sees every frame
}

// ears notes what was played and said.
type ears struct {
	played []cue.Effect
	said   []string
	tongue string
}

func (e *ears) Play(effect cue.Effect)    { e.played = append(e.played, effect) }
func (e *ears) Say(text, language string) { e.said, e.tongue = append(e.said, text), language }
func (e *ears) Hush()                     {}
func (e *ears) SetVolume(int)             {}
func (e *ears) Status() cue.Status        { return cue.Status{} }

func newTablet(tb testing.TB) *tablet {
	tb.Helper()
	t := &tablet{
		tb: tb, dir: tb.TempDir(), size: scenetest.Size{W: 1280, H: 800}, step: longestTick,
		now: time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC), watch: func(*scene.Scene) {},
	}
	t.host = Host{
		Version: "test", Speaker: &t.ears, System: locales.English, Tablet: true,
		Now:      func() time.Time { return t.now },
		Seed:     func() uint64 { t.seed++; return t.seed },
		Work:     func(job, done func()) { t.jobs = append(t.jobs, func() { job(); done() }) },
		Redraw:   func() {},
		OpenFile: func(func(string, io.ReadCloser, error)) { tb.Error("a file picker opened") },
		SaveFile: func(string, func(Destination, error)) { tb.Error("a file picker opened") },
		SetKiosk: func(bool) {}, Quit: func() { t.quits++ },
	}
	t.boot()
	tb.Cleanup(func() { _ = t.store.Close() })
	return t
}

func (t *tablet) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func (t *tablet) boot() {
	t.tb.Helper()
	var err error
	t.store, err = profiles.Open(t.dir)
	t.must(err)
	t.host.Store = t.store
	t.app, err = New(t.host)
	t.must(err)
	t.draw()
}

// restart is a kill: work that had not begun is lost.
func (t *tablet) restart() {
	t.tb.Helper()
	t.jobs = nil
	t.must(t.store.Close())
	t.boot()
}

// enrol stores children, whose faces are in the order given.
func (t *tablet) enrol(children ...profiles.Child) []profiles.Child {
	t.tb.Helper()
	for i, child := range children {
		var err error
		child.Face = profiles.Face(i % profiles.Faces)
		children[i], err = t.store.AddChild(child)
		t.must(err)
	}
	t.restart()
	return children
}

func (t *tablet) set(change func(*profiles.Settings)) {
	t.tb.Helper()
	settings, err := t.store.Settings()
	t.must(err)
	change(&settings)
	t.must(t.store.SetSettings(settings))
	t.restart()
}

func (t *tablet) history(child profiles.Child) tutor.History {
	t.tb.Helper()
	past, err := t.store.History(child.ID)
	t.must(err)
	return past
}

func (t *tablet) draw() *scene.Scene {
	t.app.Tick()
	s := t.app.Draw(t.size.W, t.size.H)
	t.watch(s)
	return s
}

// work lets the writer finish one job.
func (t *tablet) work() bool {
	if len(t.jobs) == 0 {
		return false
	}
	job := t.jobs[0]
	t.jobs = t.jobs[1:]
	job()
	t.draw()
	return true
}

func (t *tablet) wait(d time.Duration) *scene.Scene {
	t.now = t.now.Add(d)
	return t.draw()
}

func (t *tablet) moving() bool {
	_, moving := t.app.mover()
	return moving
}

// rest waits until all is stored and nothing moves.
func (t *tablet) rest() *scene.Scene {
	t.tb.Helper()
	for frames := 0; len(t.jobs) > 0 || t.moving(); frames++ {
		if frames > 100_000 {
			t.tb.Fatal("the screen never comes to rest")
		}
		if !t.work() {
			t.wait(t.step)
		}
	}
	return t.app.shown
}

// touch taps the middle of a target at once.
func (t *tablet) touch(id scene.TargetID) {
	t.tb.Helper()
	s := t.app.shown
	target, ok := s.Find(id)
	if !ok {
		t.tb.Fatalf("no target %s on the screen that reads %q", id, scenetest.Texts(s))
	}
	t.app.Tap(target.Centre().X*s.Unit, target.Centre().Y*s.Unit)
	t.draw()
}

// tap taps each target in turn, unhurried.
func (t *tablet) tap(ids ...scene.TargetID) {
	t.tb.Helper()
	for _, id := range ids {
		t.rest()
		t.wait(time.Second / 2)
		t.touch(id)
	}
	t.rest()
}

// finger reports a finger at a point of the scene.
func (t *tablet) finger(id scene.PointerID, phase scene.Phase, at scene.Point) {
	unit := t.app.shown.Unit
	t.app.Point(scene.Pointer{ID: id, Phase: phase, At: scene.Point{X: at.X * unit, Y: at.Y * unit}})
	t.draw()
}

func (t *tablet) centre(id scene.TargetID) scene.Point {
	t.tb.Helper()
	target, ok := t.app.shown.Find(id)
	if !ok {
		t.tb.Fatalf("no target %s on the screen that reads %q", id, scenetest.Texts(t.app.shown))
	}
	return target.Centre()
}

func (t *tablet) press(keys ...scene.Key) {
	for _, key := range keys {
		t.app.Press(key)
		t.draw()
		t.rest()
	}
}

func (t *tablet) has(id scene.TargetID) bool {
	_, ok := t.app.shown.Find(id)
	return ok
}

func (t *tablet) reads(text string) bool {
	return strings.Contains(strings.Join(scenetest.Texts(t.app.shown), " "), text)
}

func (t *tablet) mustRead(text string) {
	t.tb.Helper()
	if !t.reads(text) {
		t.tb.Fatalf("the screen reads %q, not %q", scenetest.Texts(t.app.shown), text)
	}
}

// tapChild taps a child's face in a roll, where names are in order.
func (t *tablet) tapChild(name string) {
	t.tb.Helper()
	s := t.rest()
	i := slices.IndexFunc(s.Sprites, func(sprite scene.Sprite) bool {
		return sprite.Text != "" && strings.HasPrefix(name, strings.TrimRight(sprite.Text, "…."))
	})
	if i < 0 {
		t.tb.Fatalf("%s is not among %q", name, scenetest.Texts(s))
	}
	target, _ := s.Under(s.Sprites[i].Move(0, -s.Sprites[i].H).Centre())
	t.tap(target.ID)
}

// Tap taps a point of the last scene, given in pixels, with no finger to land and lift.
func (a *App) Tap(x, y float32) {
	a.touch()
	a.clock.light(a.input.Tap(a.shown, scene.Point{X: x / a.shown.Unit, Y: y / a.shown.Unit}, a.clock.touched))
}
