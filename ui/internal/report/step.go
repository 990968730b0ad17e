package report

import "io"

// Step hears how many children of how many are done, and stops the work by returning an error.
// It is called on the work's own goroutine, and often, with the same numbers too: in a browser,
// which has one thread, it is where the page gets its turn. It may be nil.
type Step func(done, of int) error

func (s Step) reach(done, of int) error {
	if s == nil {
		return nil
	}
	return s(done, of)
}

// steppingWriter repeats the latest step before each write. Every format writes a little at a
// time, so the work between two children has steps too, and stops as at a full disk.
type steppingWriter struct {
	out      io.Writer
	step     Step
	done, of int
}

func (w *steppingWriter) reach(done, of int) error {
	w.done, w.of = done, of
	return w.step.reach(done, of)
}

func (w *steppingWriter) Write(p []byte) (int, error) {
	if err := w.step.reach(w.done, w.of); err != nil {
		return 0, err
	}
	return w.out.Write(p)
}
