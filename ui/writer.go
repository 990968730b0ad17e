package ui

import "sync"

// writer does the screens' disk work, one job at a time and in order. Adding a job never blocks.
type writer struct {
	mu   sync.Mutex
	last chan struct{} // closed when the newest job has ended
}

func newWriter() *writer {
	w := &writer{last: make(chan struct{})}
	close(w.last)
	return w
}

func (w *writer) add(job func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	before, done := w.last, make(chan struct{})
	w.last = done
	go func() {
		defer close(done)
		<-before
		job()
	}()
}

// stop waits for every job, so that closing the window loses nothing.
func (w *writer) stop() {
	w.mu.Lock()
	last := w.last
	w.mu.Unlock()
	<-last
}
