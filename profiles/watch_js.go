package profiles

import "beaver-gang/profiles/internal/kv"

// Watch has failed told of every transaction that fails, on the goroutine of its caller. That lets
// one place notice ErrInUse, ErrNewer and ErrCleared, which any call may meet. Call it before the store is shared.
func (s *Store) Watch(failed func(error)) { s.db = watched{s.db, failed} }

type watched struct {
	kv.Database
	failed func(error)
}

func (w watched) View(read func(kv.Tx) error) error { return w.tell(w.Database.View(read)) }

func (w watched) Update(write func(kv.Tx) error) error { return w.tell(w.Database.Update(write)) }

func (w watched) Batch(steps func(kv.Updater) error) error { return w.tell(w.Database.Batch(steps)) }

func (w watched) tell(err error) error {
	if err != nil {
		w.failed(err)
	}
	return err
}
