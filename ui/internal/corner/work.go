package corner

import "errors"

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
