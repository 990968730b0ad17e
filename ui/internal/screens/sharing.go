package screens

import (
	"context"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/sharing"
)

// Sharing is what a device can do to share a class.
type Sharing = corner.Sharing

// nudgeAfterWork has a sync follow every job, since any may have stored something.
func (a *App) nudgeAfterWork() {
	sharer, work := a.host.Sharing.Sharer, a.host.Work
	if a.read = work; sharer != nil {
		a.host.Work = func(job, done func()) { work(func() { job(); sharer.Nudge() }, done) }
	}
}

// Invite joins the class of a link that the app was opened with. See corner.Invited.
func (a *App) Invite(link string, safariTab bool) {
	if a.host.Sharing.Sharer != nil {
		a.openCorner(func(host corner.Host) *corner.Corner { return corner.Invited(host, link, safariTab) })
	}
}

// Installing reports whether a grown-up is being asked to add the app to the Home Screen, which takes the link from the address bar.
func (a *App) Installing() bool {
	screen, ok := a.screen.(grownUps)
	return ok && screen.Installing()
}

// Synced takes in what another device has changed.
func (a *App) Synced(change sharing.Change) {
	a.stayForNewDevices()
	if change.Children || change.Settings {
		a.Reload()
	}
	if change.Facts && a.sitting != nil {
		a.sitting.behind = true
		a.sitting.catchUp()
	}
	if !change.Settings {
		a.tellCorner(change)
		return
	}
	var settings profiles.Settings
	var err error
	a.read(func() { settings, err = a.host.Store.Settings() }, func() {
		if err == nil {
			a.apply(settings)
		}
		a.tellCorner(change)
	})
}

// stayForNewDevices keeps the code on screen while a grown-up goes from tablet to tablet with it.
func (a *App) stayForNewDevices() {
	devices := len(a.host.Sharing.Sharer.Status().Devices)
	if _, inCorner := a.screen.(grownUps); inCorner && devices > a.devices {
		a.touch()
	}
	a.devices = devices
}

func (a *App) tellCorner(change sharing.Change) {
	if screen, ok := a.screen.(grownUps); ok && change != (sharing.Change{}) {
		screen.Reload(change, a.settings)
	}
}

// choose sits a child down with what they have done on other devices, if that comes within a second.
func (a *App) choose(child profiles.Child) {
	if !a.host.Sharing.On() {
		a.sitDown(child)
		return
	}
	if a.chosen == child.ID && a.chosenAt == a.visit {
		return // another tap must not start the second again
	}
	a.visit++
	visit := a.visit
	a.chosen, a.chosenAt = child.ID, visit
	a.host.Sharing.Reach(func(ctx context.Context) { a.host.Sharing.Sharer.CatchUp(ctx) }, func() {
		a.read(func() {}, func() { // after any reload that the sync has asked for
			if latest := a.child(child.ID); a.visit == visit && latest.ID == child.ID {
				a.sitDown(latest)
			}
		})
	})
}

// catchUp shows a child at home or at a site the progress that came late. Nothing changes under a game or a run.
func (s *sitting) catchUp() {
	a, id, visit := s.app, s.pupil.ID, s.app.visit
	_, atHome := a.screen.(*home)
	site, atSite := a.screen.(*river.Visit)
	if !atHome && !atSite || id == profiles.Guest {
		return
	}
	var past tutor.History
	var err error
	a.read(func() { past, err = a.keeper.backlog.history(a.host.Store, id) }, func() {
		if err == nil && a.visit == visit {
			s.behind = false
			if s.replacePast(id, past); atSite {
				site.Show(s.river(id))
			}
		}
	})
}
