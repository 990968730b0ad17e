package corner

import "beaver-gang/locales"

// worker runs jobs off the screen's goroutine. A job must touch nothing that Draw reads.
type worker struct {
	run    func(job, done func())
	redraw func()
	yield  func()      // nil where the screen has a thread of its own
	failed func(error) // shows what went wrong
	jobs   int         // that have not ended
	task   *task       // the long one among them
}

func (w *worker) working() bool { return w.jobs > 0 }

// begin shows a task until all work has ended.
func (w *worker) begin(title locales.ID) *task {
	w.task = &task{title: title, redraw: w.redraw, yield: w.yield}
	return w.task
}

// beginStoppable is begin with a button to cancel.
func (w *worker) beginStoppable(title locales.ID) *task {
	w.begin(title).stoppable = true
	return w.task
}

// work hands a job's error to done. A cancelled job that fails just ends, whatever it made of being stopped.
func (w *worker) work(job func() error, done func(error)) { w.workOn(w.run, job, done) }

func (w *worker) workOn(run func(job, done func()), job func() error, done func(error)) {
	var err error
	task := w.task
	w.jobs++
	run(func() { err = job() }, func() {
		if w.jobs--; w.jobs == 0 {
			w.task = nil
		}
		if err == nil || task == nil || !task.stopped.Load() {
			done(err)
		}
	})
}

// fetch is work whose failure is shown, and whose result is otherwise used.
func fetch[T any](w *worker, job func() (T, error), use func(T)) {
	var result T
	w.work(func() (err error) {
		result, err = job()
		return err
	}, func(err error) {
		if err != nil {
			w.failed(err)
			return
		}
		use(result)
	})
}
