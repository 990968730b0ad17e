package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/sharing"
)

// Reload takes in what a sync has changed. The children of a page that is open do not
// change under it: the list is read again on the way back, and a report when it is next asked for.
func (c *Corner) Reload(change sharing.Change, settings profiles.Settings) {
	c.home.settings.stored = settings
	if change.Facts {
		c.records.changes++
	}
	c.home.outdated = c.home.outdated || change.Children || change.Settings
	if (change.Children || change.Settings) && c.nav.unlocked && len(c.nav.pages) == 1 && c.nav.dialog == nil && !c.records.working() {
		c.home.refresh()
	}
}

// reread reads the children and the settings again, and then refreshes.
func (h *home) reread() {
	var settings profiles.Settings
	h.outdated = false
	h.records.change(func() (err error) {
		settings, err = h.records.store.Settings()
		return err
	}, func() {
		h.settings.stored = settings
		h.settings.apply(settings)
		h.refresh()
	})
}
