package corner

import (
	"errors"
	"sync/atomic"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// work runs a job off the screen's goroutine. The job must touch nothing that Draw reads.
func (c *Corner) work(job func() error, done func(error)) {
	var err error
	c.jobs++
	c.host.Work(func() { err = job() }, func() {
		if c.jobs--; c.jobs == 0 {
			c.task = nil
		}
		done(err)
	})
}

// fetch is work whose failure is shown, and whose result is otherwise used.
func fetch[T any](c *Corner, job func() (T, error), use func(T)) {
	var result T
	c.work(func() (err error) {
		result, err = job()
		return err
	}, func(err error) {
		switch {
		case err == nil:
			use(result)
		case !errors.Is(err, errStopped):
			c.fail(err)
		}
	})
}

// task is work that is long enough to show how far it has come.
type task struct {
	title     locales.ID
	done, of  atomic.Int64
	redraw    func()
	stoppable bool
	stopped   atomic.Bool
}

var errStopped = errors.New("stopped by the user")

// begin shows a task until all work has ended.
func (c *Corner) begin(title locales.ID) *task {
	c.task = &task{title: title, redraw: c.host.Redraw}
	return c.task
}

// step is called by the job, and tells it when to stop.
func (t *task) step(done, of int) error {
	t.done.Store(int64(done))
	t.of.Store(int64(of))
	t.redraw()
	if t.stopped.Load() {
		return errStopped
	}
	return nil
}

func (t *task) draw(s *scene.Scene) {
	s.Veil(scene.Dusk)
	r := s.Bounds().Sized(640, 270)
	s.Panel(r, 30, scene.Paper)
	picture, r := r.Inset(28).CutLeft(140, 24)
	s.Picture(art.GuideThinking, picture)
	if t.stoppable {
		var foot scene.Rect
		foot, r = r.CutBottom(touch, 0)
		actions(s, foot, action{"cancel", "corner.cancel", plain, func() { t.stopped.Store(true) }})
	}
	if of := t.of.Load(); of > 0 {
		var track scene.Rect
		track, r = r.CutBottom(60, 0)
		bar(s, track.Sized(track.W, 26), int(t.done.Load()), int(of), scene.Leaf)
	}
	s.Text(s.Say(t.title), r, scene.Strong(30, scene.DeepPond))
}
