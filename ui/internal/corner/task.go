package corner

import (
	"errors"
	"io"
	"io/fs"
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
	if percent := 100 * int64(done) / int64(max(of, 1)); t.percent.Swap(percent) != percent {
		t.redraw()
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

// follow makes reading a file the steps of the task, if the file knows its size.
func (t *task) follow(r io.Reader) io.Reader {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return &followedFile{File: file, task: t, size: int(info.Size())}
		}
	}
	return r
}

// followedFile is still a file, so that one that is too large can be refused unread.
type followedFile struct {
	fs.File
	task       *task
	read, size int
}

func (f *followedFile) Read(p []byte) (int, error) {
	if err := f.task.step(f.read, f.size); err != nil {
		return 0, err
	}
	n, err := f.File.Read(p)
	f.read += n
	return n, err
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
