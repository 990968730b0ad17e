package screens

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// dressing hosts the pupil's wardrobe.
type dressing struct {
	*river.Wardrobe
	app  *App
	from *world.Site
}

// openWardrobe lets the pupil dress their animal, and then go back to a site.
func (a *App) openWardrobe(from *world.Site) {
	d := &dressing{app: a, from: from}
	d.Wardrobe = river.NewWardrobe(from, a.ownRiver(), d.choose)
	a.show(d)
}

func (d *dressing) Draw(s *scene.Scene) {
	d.Wardrobe.Draw(s, portrait(s, d.app.sitting.pupil))
	s.WayBack(art.Back, "label.back", func() { d.app.openSite(d.from) })
}

func (d *dressing) choose(act tutor.Act, thing world.Thing) {
	a := d.app
	stored := func() { d.Show(a.ownRiver()) }
	if act != tutor.Buy {
		a.storeChoice(act, thing.ID, 0, stored)
		return
	}
	comeBack := func() {
		stored()
		a.show(d)
	}
	a.payFor(thing, comeBack, comeBack)
}
