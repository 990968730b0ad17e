package screens

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// openMap shows the whole river, for a child who is at a site.
func (a *App) openMap(from *world.Site) { a.showMap(func() { a.travelTo(from) }) }

func (a *App) showMap(back func()) {
	s := a.sitting
	a.work(func() { art.Warm(river.MapPictures()) }, func() {
		a.show(river.NewMap(a.ownRiver(), river.MapHost{
			Child: func(sc *scene.Scene) scene.Player { return a.dressed(sc, s.pupil) },
			Rival: func(sc *scene.Scene, site *world.Site) scene.Player { return a.player(sc, rivalOf(site)) },
			Calm:  a.access().calm,
			Back:  back,
			Arrive: func(site *world.Site, stored func()) {
				if !a.ownRiver().HasArrived(site) {
					a.storeChoice(tutor.Arrive, site.ID, 0, stored)
					a.warm(site.Pictures())
				}
			},
			Visit: a.travelTo,
			Play:  func(site *world.Site) { s.playAgainst(rivalOf(site)) },
		}))
	})
}

// travelTo opens a site once its pictures are at hand.
func (a *App) travelTo(site *world.Site) {
	a.work(func() { art.Warm(site.Pictures()) }, func() { a.openSite(site) })
}
