package screens

import (
	"cmp"
	"slices"

	"beaver-gang/profiles"
)

// enrolment is what the store holds about who may play, and how.
type enrolment struct {
	children  []profiles.Child
	liberties profiles.Liberties
	hasPIN    bool
	damaged   bool // a grown-up has a notice to read
}

func readEnrolment(store *profiles.Store) (e enrolment, playtime profiles.Playtime, err error) {
	var errs [4]error
	e.children, errs[0] = store.Children()
	e.liberties, errs[1] = store.Liberties()
	playtime, errs[2] = store.Playtime()
	e.hasPIN, errs[3] = store.HasPIN()
	_, e.damaged = store.Damage()
	return e, playtime, cmp.Or(errs[:]...)
}

// Reload reads the children again, as after the store has mended itself.
func (a *App) Reload() {
	var read enrolment
	var playtime profiles.Playtime
	var err error
	a.read(func() { read, playtime, err = readEnrolment(a.host.Store) }, func() {
		if err == nil {
			a.enrolment = read
			a.meter.Hear(playtime)
		}
		if screen, ok := a.screen.(*who); ok {
			screen.arrange()
		}
	})
}

// child finds a child. One who is no longer listed plays on as a guest would.
func (a *App) child(id profiles.ChildID) profiles.Child {
	if a.sitting != nil && a.sitting.pupil.ID == id {
		return a.sitting.pupil
	}
	if i := slices.IndexFunc(a.children, func(c profiles.Child) bool { return c.ID == id }); i >= 0 {
		return a.children[i]
	}
	return guest
}
