package river

import (
	"slices"
	"strconv"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// MapHost is what a Map needs of the app.
type MapHost struct {
	Child func(*scene.Scene) scene.Player
	Rival func(*scene.Scene, *world.Site) scene.Player
	Calm  bool // reduced motion

	Back   func()
	Arrive func(site *world.Site, stored func())
	Visit  func(*world.Site)
	Play   func(*world.Site) // against its rival
}

// Map is the whole river, from the dam to the sea, and how far the child has come.
type Map struct {
	river *world.River
	host  MapHost
	sites []*world.Site
	open  int // how many of them

	raft    voyage
	moored  bool       // at the end of the river
	remark  locales.ID // in answer to a tap
	sound   scene.Sound
	meeting *meeting
}

// voyage takes the raft from one place on the route to another.
type voyage struct {
	from, to float32
	left     time.Duration
}

const (
	raftSide   = 124
	voyageTime = 1300 * time.Millisecond

	// The raft keeps to this part of a reach, where it hides neither site.
	castOff, landfall = 0.36, 0.64
	mooring           = 0.4 // short of the last site
)

func (v voyage) place() float32 {
	return v.to + (v.from-v.to)*scene.Ease(float32(v.left)/float32(voyageTime))
}

// NewMap opens with the raft sailing the way that it has come since its last site.
func NewMap(r *world.River, host MapHost) *Map {
	m := &Map{river: r, host: host, sites: world.Sites(), open: len(r.OpenSites())}
	last := 0
	for place, site := range m.sites {
		if r.HasArrived(site) {
			last = place
		}
	}
	next, way := r.Toward()
	switch start := float32(last) + castOff; {
	case last+1 < m.open:
		m.sail(start, float32(last)+landfall)
	case next != nil:
		m.sail(start, start+way*(landfall-castOff))
	default:
		m.sail(float32(last)-mooring, float32(last)-mooring)
		m.moored = true
	}
	return m
}

func (m *Map) sail(from, to float32) {
	if m.raft = (voyage{from: from, to: to}); !m.host.Calm && from != to {
		m.raft.left = voyageTime
	}
}

// Moving is true while the raft sails or a rival comes forward.
func (m *Map) Moving() bool { return m.raft.left > 0 || m.meeting != nil && m.meeting.left > 0 }

// Tick lets time pass.
func (m *Map) Tick(elapsed time.Duration) {
	if m.meeting != nil && (m.raft.left == 0 || !m.meeting.welcome) {
		m.meeting.left = max(m.meeting.left-elapsed, 0)
	}
	m.raft.left = max(m.raft.left-elapsed, 0)
}

// Draw paints the map, or the rival who has come forward.
func (m *Map) Draw(s *scene.Scene) {
	s.Sound = m.sound
	sailingIn := m.meeting != nil && m.meeting.welcome && m.raft.left > 0
	if m.meeting != nil && m.meeting.welcome && !sailingIn {
		m.drawWelcome(s)
		return
	}
	if s.Tall() {
		s.Backdrop(art.MapTall)
	} else {
		s.Backdrop(art.MapWide)
	}
	way := routeOver(s)
	m.drawWake(s, way)
	for place := range m.sites {
		m.drawStop(s, way, place)
	}
	raft := way.raft(m.raft.place())
	drawRaft(s, raft, m.host.Child(s))
	s.OnTap("raft", raft.Scale(0.6), scene.AsButton(s.Pair(s.Say("map.raft"), m.wayDone(s))), func() { m.say(m.aboutTheWay(), cue.Squeak) })
	switch {
	case sailingIn: // and takes no tap but the way back
		s.Veil(scene.Alpha(scene.Shadow, 0))
		s.WayBack(art.Back, "label.back", m.host.Back)
	case m.meeting != nil:
		m.drawOffer(s)
	default:
		m.drawTop(s)
	}
}

func (m *Map) drawTop(s *scene.Scene) {
	s.WayBack(art.Back, "label.back", m.host.Back)
	stars := purseAt(s)
	s.Panel(stars, scene.Round, scene.Paper)
	star, count := stars.Pad(12, 8).CutLeft(56, 0)
	s.Picture(art.Star, star)
	drawNumeral(s, m.river.Stars(), count)
	label := s.Pair(s.Say("map.stars"), strconv.Itoa(m.river.Stars()))
	s.OnTap("stars", stars, scene.AsButton(label), func() { m.say("map.about-stars", cue.Tap) })

	sentence := m.remark
	switch {
	case sentence != "":
	case m.firstNew() >= 0:
		sentence = "map.new"
		if s.Waited {
			s.Paw(scene.Nth("site", m.firstNew()))
		}
	default:
		sentence = "map.where"
	}
	s.Bubble(bubbleAfter(s, scene.Corner), s.Say(sentence))
}

// firstNew is -1 if no site is new.
func (m *Map) firstNew() int { return slices.IndexFunc(m.sites, m.river.IsNew) }

func (m *Map) aboutTheWay() locales.ID {
	if m.firstNew() >= 0 {
		return "map.new"
	}
	if m.open == len(m.sites) {
		return "map.at-sea"
	}
	return "map.how"
}

// wayDone is for a screen reader, in tenths of the way to the next site.
func (m *Map) wayDone(s *scene.Scene) string {
	_, way := m.river.Toward()
	return s.Say("corner.out-of", locales.Number("right", int(way*10)), locales.Number("of", 10))
}

func (m *Map) say(remark locales.ID, effect cue.Effect) {
	m.remark = remark
	m.sound.Play(effect)
}

// drawWake dots the river: in gold where the raft has been, and in white as far as the next site.
func (m *Map) drawWake(s *scene.Scene, way route) {
	const dotsToAReach = 14
	for i := range (int(m.raft.from) + 1) * dotsToAReach {
		if place := float32(i) / dotsToAReach; place < m.raft.place() || m.moored {
			s.Disc(way.around(place, 20), scene.Bark)
			s.Disc(way.around(place, 15), scene.Sun)
		} else {
			s.Disc(way.around(place, 14), scene.White)
		}
	}
}

func drawRaft(s *scene.Scene, r scene.Rect, child scene.Player) {
	s.Stretch(art.Raft, r)
	s.Portrait(child, scene.At(r.X+r.W*0.11, r.Y+r.H*0.16, r.W*0.62, r.H*0.62))
}

// MapPictures lists what the map shows, besides faces and icons.
func MapPictures() []art.Picture {
	pictures := []art.Picture{art.MapWide, art.MapTall, art.Raft, art.Mist}
	for _, site := range world.Sites() {
		pictures = append(pictures, site.Emblem)
	}
	return pictures
}
