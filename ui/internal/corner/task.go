package corner

import (
	"errors"
	"sync/atomic"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// task is work that is long enough to show how far it has come.
type task struct {
	title     locales.ID
	percent   atomic.Int64
	swept     time.Duration
	redraw    func()
	yield     func()
	stoppable bool
	stopped   atomic.Bool
	cancel    func() // ends a wait for the network; may be nil
}

var errStopped = errors.New("stopped by the user")

func (t *task) stop() {
	if t.stopped.Store(true); t.cancel != nil {
		t.cancel()
	}
}

// step is called by the job, and tells it when to stop.
func (t *task) step(done, of int) error {
	if percent := 100 * int64(done) / int64(max(of, 1)); t.percent.Swap(percent) != percent {
		t.redraw()
	}
	return t.check()
}

// check is a step that does not know how far the job has come.
func (t *task) check() error {
	if t.yield != nil {
		t.yield()
	}
	if t.stopped.Load() {
		return errStopped
	}
	return nil
}

// measured is false before the first step and after the last, where there is no telling how long is left.
func (t *task) measured() bool {
	percent := t.percent.Load()
	return percent > 0 && percent < 100
}

func (t *task) draw(s *scene.Scene) {
	s.Veil(scene.Dusk)
	r := s.Bounds().Sized(640, 270)
	s.Panel(r, 30, scene.Paper)
	picture, r := r.Inset(28).CutLeft(140, 24)
	s.Picture(art.GuideThinking, picture)
	if t.stoppable {
		var foot scene.Rect
		foot, r = r.CutBottom(buttonHeight, 0)
		actions(s, foot, action{"cancel", "corner.cancel", plain, t.stop})
	}
	track, r := r.CutBottom(60, 0)
	t.drawBar(s, track.Sized(track.W, 26))
	s.Prose(s.Say(t.title), r, scene.Strong(30, scene.DeepPond))
}

func (t *task) drawBar(s *scene.Scene, r scene.Rect) {
	bar(s, r, int(t.percent.Load()), 100, scene.Leaf)
	if !t.measured() {
		const thereAndBack, frame = 2 * time.Second, time.Second / 15 // few frames leave the processor to the work
		along := scene.Hop(float32(t.swept.Truncate(frame)%thereAndBack) / float32(thereAndBack))
		s.Box(scene.At(r.X+along*r.W*0.8, r.Y, r.W*0.2, r.H), scene.Round, scene.DeepLeaf)
	}
}
