package corner

import (
	"cmp"
	"time"

	"beaver-gang/profiles"
)

// records is the store as the pages use it: through the worker, with the list of children kept at hand.
type records struct {
	*worker
	store     *profiles.Store // for jobs alone
	now       func() time.Time
	roster    roster
	liberties profiles.Liberties
	changes   int  // how often the roster has been read
	canUndo   bool // the last change was a restore
}

// change alters the store, and reads the children again before going on.
func (r *records) change(job func() error, then func()) {
	var canUndo bool
	var liberties profiles.Liberties
	var settings profiles.Settings
	fetch(r.worker, func() ([]profiles.Child, error) {
		if err := job(); err != nil {
			return nil, err
		}
		canUndo = r.store.CanUndoRestore()
		var err1, err2 error
		liberties, err1 = r.store.Liberties()
		settings, err2 = r.store.Settings()
		children, err3 := r.store.Children()
		return children, cmp.Or(err1, err2, err3)
	}, func(children []profiles.Child) {
		r.roster, r.changes = roster{children: children, facesLeftOut: settings.FacesLeftOut}, r.changes+1
		r.canUndo, r.liberties = canUndo, liberties
		then()
	})
}

// latest is for a job. It returns some children as they are stored now, and the roster that they are in.
// A page's copies will not do for a change: storing one would undo what a sync has brought since it was read.
func (r *records) latest(ids ...profiles.ChildID) (children []profiles.Child, all roster, err error) {
	stored, err1 := r.store.Children()
	settings, err2 := r.store.Settings()
	all = roster{children: stored, facesLeftOut: settings.FacesLeftOut}
	for _, id := range ids {
		child := all.child(id)
		if child.ID == "" {
			return nil, all, cmp.Or(err1, profiles.ErrNoChild)
		}
		children = append(children, child)
	}
	return children, all, cmp.Or(err1, err2)
}
