package corner

import (
	"time"

	"beaver-gang/profiles"
)

// records is the store as the pages use it: through the worker, with the list of children kept at hand.
type records struct {
	*worker
	store   *profiles.Store // for jobs alone
	now     func() time.Time
	roster  roster
	changes int  // how often the roster has been read
	canUndo bool // the last change was a restore
}

// change alters the store, and reads the children again before going on.
func (r *records) change(job func() error, then func()) {
	var canUndo bool
	fetch(r.worker, func() ([]profiles.Child, error) {
		if err := job(); err != nil {
			return nil, err
		}
		canUndo = r.store.CanUndoRestore()
		return r.store.Children()
	}, func(children []profiles.Child) {
		r.roster, r.changes = roster{children: children}, r.changes+1
		r.canUndo = canUndo
		then()
	})
}
