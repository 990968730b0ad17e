package river

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// SiteHost is what a Visit needs of the app.
type SiteHost struct {
	Child, Rival func(*scene.Scene) scene.Player
	Calm         bool // grown-ups have asked for reduced motion

	// Put stores where a thing stands, and then calls stored with the river as it has become.
	Put func(thing tutor.Prize, spot int, stored func(*world.River))

	Home, Shop, Map, Wardrobe, Play func()
}

// Visit is a child at one of their sites. It is a scene.Mover, and comes to rest soon after the last touch.
type Visit struct {
	host  SiteHost
	site  *world.Site
	river *world.River

	built     []world.Placed
	residents []world.Resident

	life
	placing placing
	says    words // nil until something has happened
	sound   scene.Sound
}

// words are a sentence, made in the scene's language.
type words func(*scene.Scene) string

func saying(id locales.ID) words { return func(s *scene.Scene) string { return s.Say(id) } }

func naming(id, name locales.ID) words {
	return func(s *scene.Scene) string { return s.Say(id, locales.Text("name", s.Say(name))) }
}

// NewVisit opens a site, with its residents astir.
func NewVisit(site *world.Site, r *world.River, host SiteHost) *Visit {
	v := &Visit{host: host, site: site, river: r, built: r.Built(site), residents: r.Residents(site)}
	v.stir()
	return v
}

// Show takes in the river as it is now. What has come or moved flies to its place, and a placing goes on.
func (v *Visit) Show(r *world.River) {
	before := v.built
	v.river, v.built = r, r.Built(v.site)
	if placeOf(v.built, v.placing.thing.ID) < 0 && !v.placing.storing {
		v.placing = placing{} // the child was erased on another tablet
	}
	for _, now := range v.built {
		switch i := placeOf(before, now.ID); {
		case now.ID == v.placing.thing.ID:
		case i < 0:
			v.fly(flight{thing: now.ID, fromSpot: fromTheSky})
		case before[i].Spot != now.Spot:
			v.fly(flight{thing: now.ID, fromSpot: before[i].Spot})
		}
	}
	if !v.placing.isNew {
		v.welcomeResidents()
	}
}

func placeOf(built []world.Placed, id tutor.Prize) int {
	return slices.IndexFunc(built, func(p world.Placed) bool { return p.ID == id })
}

func (v *Visit) welcomeResidents() {
	before := v.residents
	v.residents = v.river.Residents(v.site)
	for i, resident := range v.residents {
		if !slices.Contains(before, resident) {
			v.says = naming("river.moved-in", resident.Name)
			v.sound.Play(cue.Win)
			v.greet(i)
		}
	}
}

// Draw draws the site, and the ways on from it.
func (v *Visit) Draw(s *scene.Scene) {
	st := stage{s, v.site}
	s.Sound = v.sound
	st.drawGround(v.river)
	carried, carrying := v.carried(s)
	cast := v.cast(st)
	v.drawFigures(st, cast, carried)
	if carrying {
		v.offerSpots(st, carried)
	} else {
		v.offerFigures(st, cast)
	}
	v.drawTop(s)
	v.drawCorners(s)
	if carrying {
		v.drawCarried(st, carried)
	}
}

func (v *Visit) sentence(s *scene.Scene) string {
	switch {
	case v.placing.inHand():
		return s.Say("river.where")
	case v.says != nil:
		return v.says(s)
	case canBuildAt(v.site, v.river):
		return s.Say("river.can-build")
	case len(v.built) == 0:
		return s.Say("river.earn")
	}
	return s.Say("river.yours")
}

func canBuildAt(site *world.Site, r *world.River) bool {
	return slices.ContainsFunc(site.Things, r.CanBuy)
}

// WhereToGo is the site at which there is something to do: a new one, or else one where the child can build.
func WhereToGo(r *world.River) *world.Site {
	open := r.OpenSites()
	if i := slices.IndexFunc(open, func(site *world.Site) bool { return !r.HasArrived(site) }); i >= 0 {
		return open[i]
	}
	prize, saving := r.NextPrize()
	if saving && !prize.Home.IsWorn() && r.CanBuy(prize) {
		return world.SiteOf(prize.ID)
	}
	for _, site := range slices.Backward(open) {
		if canBuildAt(site, r) {
			return site
		}
	}
	return r.Furthest() // which home pictures
}
