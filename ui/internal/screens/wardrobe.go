package screens

import "beaver-gang/ui/internal/river/world"

// openWardrobe lets the pupil dress their animal, and then go back to a site.
func (a *App) openWardrobe(from *world.Site) { a.openSite(from) }
