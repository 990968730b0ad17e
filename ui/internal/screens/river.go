package screens

import (
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// openRiver shows the site where there is something to do. The way to a new one is by the map.
func (a *App) openRiver() {
	if site := river.WhereToGo(a.ownRiver()); a.ownRiver().IsNew(site) {
		a.showMap(a.sitting.goHome)
	} else {
		a.travelTo(site)
	}
}

func (a *App) ownRiver() *world.River { return a.sitting.river(a.sitting.pupil.ID) }

func (a *App) openSite(site *world.Site) *river.Visit {
	s := a.sitting
	visit := river.NewVisit(site, a.ownRiver(), river.SiteHost{
		Child: func(on *scene.Scene) scene.Player { return a.dressed(on, s.pupil) },
		Rival: func(on *scene.Scene) scene.Player { return a.player(on, rivalOf(site)) },
		Calm:  a.access().calm,
		Put: func(thing tutor.Prize, spot int, stored func(*world.River)) {
			a.storeChoice(tutor.Put, thing, spot, func() { stored(a.ownRiver()) })
		},
		Home:     s.goHome,
		Shop:     func() { a.openShop(site) },
		Map:      func() { a.openMap(site) },
		Wardrobe: func() { a.openWardrobe(site) },
		Play:     func() { s.playAgainst(rivalOf(site)) },
	})
	a.show(visit)
	if !a.ownRiver().HasArrived(site) {
		a.storeChoice(tutor.Arrive, site.ID, 0, func() {})
	} else if s.behind {
		s.catchUp()
	}
	return visit
}

func (a *App) openShop(site *world.Site) {
	back := func() { a.openSite(site) }
	a.show(river.NewShop(site, a.ownRiver(), river.ShopHost{
		Buy: func(thing world.Thing) {
			a.payFor(thing, func() { a.deliver(thing, site) }, func() { a.openShop(site) })
		},
		Wish: func(thing world.Thing) { a.storeChoice(tutor.Wish, thing.ID, 0, back) },
		Back: back,
		Earn: a.sitting.goHome,
	}))
}

// deliver takes a thing that was bought at a site to where it belongs.
func (a *App) deliver(thing world.Thing, boughtAt *world.Site) {
	if thing.Home.IsWorn() {
		a.openWardrobe(boughtAt)
		return
	}
	a.openSite(world.SiteOf(thing.ID)).Deliver(thing)
}

// storeChoice stores what the pupil did on their river, and then goes on unless the screen has changed.
func (a *App) storeChoice(act tutor.Act, prize tutor.Prize, spot int, then func()) {
	s, screen := a.sitting, a.screen
	a.visit++ // a past that is being read lacks this choice
	facts := a.ownRiver().Choose(s.stamp(), act, prize, spot)
	s.commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{s.pupil.ID: facts}}, func() {
		if a.screen != screen {
			return
		}
		if then(); s.behind {
			s.catchUp()
		}
	})
}
