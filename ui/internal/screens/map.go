package screens

import "beaver-gang/ui/internal/river/world"

// openMap shows the whole river, for a child who is at a site.
func (a *App) openMap(from *world.Site) { a.openSite(from) }
