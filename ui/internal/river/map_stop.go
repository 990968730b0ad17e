package river

import (
	"math"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

const (
	stopSide = 172
	stopRim  = 19 // holds a bead for each of the site's things
	headSide = 84
)

// drawStop paints a site as the map shows it.
func (m *Map) drawStop(s *scene.Scene, way route, place int) {
	site, r, id := m.sites[place], way.around(float32(place), stopSide), scene.Nth("site", place)
	name := s.Say(site.Name)
	switch {
	case place >= m.open:
		drawInMist(s, site, r.Inset(stopRim/2), place == m.open)
		s.OnTap(id, r, scene.AsButton(s.Pair(name, s.Say("map.to-come"))), func() { m.say("map.how", cue.Tap) })
	case m.river.IsNew(site):
		drawCounter(s, r.Inset(-16)) // or the glow would be lost on autumn and on sand
		s.Glow(r.Inset(4), scene.Round)
		s.Picture(site.Emblem, r.Inset(4))
		burst(s, art.Sparkle, r, 0.5)
		s.OnTap(id, r, scene.AsButton(s.Pair(name, s.Say("map.is-new"))), func() { m.arrive(place) })
	default:
		built := len(m.river.Built(site))
		drawCounter(s, r)
		s.Picture(site.Emblem, r.Inset(stopRim))
		drawBeads(s, r.Inset(stopRim/2+1), built, len(site.Things))
		count := s.Say("corner.out-of", locales.Number("right", built), locales.Number("of", len(site.Things)))
		s.OnTap(id, r, scene.AsButton(s.Pair(name, count)), func() { m.host.Visit(site) })
		m.drawRivalAt(s, way.rival(place), place)
	}
}

func (m *Map) drawRivalAt(s *scene.Scene, r scene.Rect, place int) {
	rival := m.host.Rival(s, m.sites[place])
	drawCounter(s, r)
	s.Portrait(rival, r.Scale(0.92))
	s.OnTap(scene.Nth("rival", place), r, scene.AsButton(s.Pair(s.Say("home.play"), rival.Name)), func() { m.meet(place, false) })
}

// drawCounter is outlined, as the scenery is not, so that what can be tapped stands out.
func drawCounter(s *scene.Scene, r scene.Rect) {
	s.Panel(r.Inset(-3), scene.Round, scene.Bark)
	s.Disc(r, scene.Paper)
}

// drawBeads rings an emblem, clockwise from the top, with a full bead for each thing built.
func drawBeads(s *scene.Scene, ring scene.Rect, built, of int) {
	for i := range of {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(of))
		bead := ring.Sized(14, 14).Move(float32(sin)*ring.W/2, -float32(cos)*ring.H/2)
		if i < built {
			s.Disc(bead, scene.Leaf)
		} else {
			s.Disc(bead.Scale(0.5), scene.Alpha(scene.Timber, 0.5))
		}
	}
}

// drawInMist lets a site to come be glimpsed, and the next one most.
func drawInMist(s *scene.Scene, site *world.Site, r scene.Rect, next bool) {
	cloud := r.Sized(r.W*1.15, r.H/2)
	s.Panel(r.Inset(-6), scene.Round, scene.White)
	if next {
		s.Faded(site.Emblem, r, 0.1)
		s.Picture(art.Mist, cloud.Move(0, r.H*0.4))
		return
	}
	s.Faded(site.Emblem, r, 0.5)
	s.Picture(art.Mist, cloud.Scale(0.6).Move(r.W*0.26, -r.H*0.34))
	s.Picture(art.Mist, cloud.Move(-r.W*0.04, r.H*0.3))
}
