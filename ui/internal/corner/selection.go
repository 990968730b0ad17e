package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// selection is one child or a whole class, and what to do after they were changed.
type selection struct {
	nav      *navigator
	records  *records
	children []profiles.Child
	changed  func()
}

// current is the children as they are stored now, for a page or a sheet that stays up while they change.
func (sel selection) current() []profiles.Child {
	children := make([]profiles.Child, len(sel.children))
	for i, child := range sel.children {
		children[i] = sel.records.roster.child(child.ID)
	}
	return children
}

// edit makes the same change to each of the children, and tells of any face that had to change with it.
// It calls alter in a job.
func (sel selection) edit(alter func(*profiles.Child), then func()) {
	var refaced []profiles.Child
	ids := idsOf(sel.children)
	sel.records.change(func() error {
		children, all, err := sel.records.latest(ids...)
		if err != nil {
			return err
		}
		for i := range children {
			alter(&children[i])
		}
		refaced = all.keepFacesApart(children)
		return sel.records.store.UpdateChildren(children...)
	}, func() {
		if then(); len(refaced) > 0 {
			sel.nav.showNewFaces(refaced)
		}
	})
}

// moveRow moves a class.
func (sel selection) moveRow(moved func(class string)) row {
	return row{id: "move", icon: art.Door, title: "child.move", tap: func() {
		sel.nav.chooseClass(&sel.records.roster, sel.children[0].Class, func(class string) {
			sel.edit(func(child *profiles.Child) { child.Class = class }, func() {
				moved(class)
				sel.changed()
			})
		})
	}}
}

func (sel selection) archiveRow(s *scene.Scene) row {
	archived := len(sel.children) > 0 && sel.children[0].Archived
	entry := row{id: "archive", icon: art.Folder, title: "child.archive", note: s.Say("child.archive-note"), tap: func() {
		sel.edit(func(child *profiles.Child) { child.Archived = !archived }, sel.changed)
	}}
	if archived {
		entry.id, entry.title, entry.note = "bring-back", "child.bring-back", ""
	}
	return entry
}

func (sel selection) deleteRow(s *scene.Scene) row {
	return row{id: "delete", icon: art.Trash, title: "child.delete", note: s.Say("child.delete-note"), tap: sel.askToDelete}
}

// askToDelete says what deleting means, since a shared child is at first only hidden.
func (sel selection) askToDelete() {
	fetch(sel.records.worker, func() (shared int, err error) {
		for _, child := range sel.children {
			is, err := sel.records.store.IsShared(child.ID)
			if err != nil {
				return 0, err
			}
			if is {
				shared++
			}
		}
		return shared, nil
	}, func(shared int) {
		sel.nav.confirm("child.delete", sel.children, func(s *scene.Scene) string {
			switch shared {
			case 0:
				return counted(s, "child.delete-sure", len(sel.children))
			case len(sel.children):
				return s.Say("bin.delete-sure")
			}
			return s.Say("bin.delete-mixed")
		}, sel.delete)
	})
}

func (sel selection) delete() {
	task, now := sel.records.begin("child.deleting"), sel.records.now()
	var failure error
	sel.records.change(func() error {
		for i, child := range sel.children {
			_ = task.step(i, len(sel.children)) // deleting cannot be stopped
			if failure = sel.records.store.DeleteChild(child.ID); failure != nil {
				return nil // the list is read again all the same, since some may be gone
			}
		}
		failure = sel.records.store.Maintain(now) // erases their traces from the snapshots
		return nil
	}, func() {
		sel.nav.back()
		if failure != nil {
			sel.nav.fail(failure)
		}
	})
}
