package screens

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// scanOffer is a scan of a few targets on a screen that is not one switch user's own. It waits for a press.
type scanOffer struct {
	how  scene.Scanning
	rank func(*scene.Scene)
}

// offeredScan is of the faces, of the keypad on which a grown-up tries a switch, or of the way out of a deserted table.
func (a *App) offeredScan() (offer scanOffer, offered bool) {
	switch screen := a.screen.(type) {
	case *who:
		return scanOffer{scene.Scanning{Dwell: screen.dwell()}, screen.rankForScan}, slices.ContainsFunc(screen.pages, rollPage.hasSwitchUser)
	case grownUps:
		if a.shown.Trial == nil {
			return offer, false
		}
		return scanOffer{*a.shown.Trial, only(func(t scene.Target) bool { return t.Role == scene.KeyRole })}, true
	}
	return scanOffer{scene.Scanning{Dwell: profiles.ScanSlowest.Dwell()}, only(isWayBack)}, a.deserted()
}

func only(wanted func(scene.Target) bool) func(*scene.Scene) {
	return func(s *scene.Scene) { s.ScanOnly(wanted) }
}

func isWayBack(t scene.Target) bool { return t.Key == scene.KeyBack }

// deserted reports whether a child with switches has waited for another's turn for as long as any other table would.
func (a *App) deserted() bool {
	return a.host.Now().Sub(a.clock.touched) >= idleLimit && a.switchUserWaits()
}

func (a *App) switchUserWaits() bool {
	actor, everyone := a.atScreen()
	return !usesSwitches(actor) && slices.ContainsFunc(everyone, usesSwitches)
}

// requestScan starts the scan that is offered.
func (a *App) requestScan() {
	if roll, atWho := a.screen.(*who); atWho {
		roll.turnToSwitchUsers()
	}
	a.switching.requested = true
	a.switching.Restart()
}
