package screens

import (
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// atSite hosts one site of the pupil's river.
type atSite struct {
	app   *App
	site  *world.Site
	river *world.River
}

// openRiver shows the site where there is something to do.
func (a *App) openRiver() { a.openSite(a.ownRiver().Furthest()) }

func (a *App) openSite(site *world.Site) { a.show(&atSite{a, site, a.ownRiver()}) }

func (a *App) ownRiver() *world.River { return world.Of(a.sitting.past()) }

func (v *atSite) Draw(s *scene.Scene) {
	a := v.app
	river.DrawSite(s, v.site, v.river)
	s.WayBack(art.Home, "label.home", a.sitting.goHome)
	s.Button("map", scene.At(s.W-240, s.H-120, 104, 104), v.site.Emblem, "river.map", func() { a.openMap(v.site) })
	s.Button("wardrobe", scene.At(s.W-120, s.H-120, 104, 104), art.Guest, "river.wardrobe", func() { a.openWardrobe(v.site) })
	s.Button("shop", scene.At(16, s.H-120, 104, 104), art.Log, "river.shop", func() { a.payFor(world.Thing{}, a.openRiver, a.openRiver) })
}

// storeChoice stores what the pupil did on their river, and then goes on unless the screen has changed.
func (a *App) storeChoice(act tutor.Act, prize tutor.Prize, spot int, then func()) {
	s, screen := a.sitting, a.screen
	facts := a.ownRiver().Choose(s.stamp(), act, prize, spot)
	s.commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{s.pupil.ID: facts}}, func() {
		if a.screen == screen {
			then()
		}
	})
}

// payFor asks the sum that pays for a thing. Once it is stored as bought it calls paid; if the child goes back, left.
func (a *App) payFor(thing world.Thing, paid, left func()) {
	if !a.ownRiver().CanBuy(thing) {
		left()
		return
	}
	a.storeChoice(tutor.Buy, thing.ID, 0, paid)
}
