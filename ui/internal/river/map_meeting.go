package river

import (
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// meeting is a site's rival, come forward to welcome the child or to offer a game.
type meeting struct {
	site    *world.Site
	welcome bool
	left    time.Duration // of comingTime
}

const comingTime = 600 * time.Millisecond

func (m *Map) meet(place int, welcome bool) {
	m.meeting = &meeting{site: m.sites[place], welcome: welcome}
	if !m.host.Calm {
		m.meeting.left = comingTime
	}
	m.say("", cue.Squeak)
}

// come is how far forward the rival is, from 0 to 1.
func (g *meeting) come() float32 { return scene.Ease(1 - float32(g.left)/float32(comingTime)) }

// arrive sails to a new site, once that is stored.
func (m *Map) arrive(place int) {
	m.host.Arrive(m.sites[place], func() {
		m.sail(m.raft.place(), float32(place))
		m.meet(place, true)
		m.sound.Effect = cue.Win
	})
}

// drawWelcome shows the new site for the first time, with the raft coming in to its rival.
func (m *Map) drawWelcome(s *scene.Scene) {
	site, come := m.meeting.site, m.meeting.come()
	rival := m.host.Rival(s, site)
	stage{s, site}.drawGround(m.river)
	pair := s.Bounds().Row(2, 330, 330, 40)
	s.Faded(art.Rays, pair[1].Scale(0.6+0.9*come), 1-come)
	s.Panel(pair[1].Scale(0.4+0.5*come), scene.Round, scene.Paper)
	s.Portrait(rival, pair[1].Scale(0.35+0.45*come))
	drawRaft(s, pair[0].Move(-pair[0].Right()*(1-come), 40), m.host.Child(s))
	left := scene.Corner.Right() + 10
	s.Bubble(scene.At(left, 12, s.W-2*left, 88), s.Say("map.welcome", locales.Text("name", rival.Name)))
	s.Describe(pair[1], s.Say(site.Name))
	visit := func() { m.host.Visit(site) }
	s.Onward("next", scene.At(s.W/2-60, pair[0].Bottom()+70, 120, 120), art.GoOn, "label.onward", visit)
	s.WayBack(art.Back, "label.back", m.host.Back)
}

func (m *Map) drawOffer(s *scene.Scene) {
	site := m.meeting.site
	rival := m.host.Rival(s, site)
	s.Veil(scene.Dusk)
	head := s.Bounds().Sized(300, 300).Move(0, -50)
	s.Panel(head.Scale(0.5+0.5*m.meeting.come()), scene.Round, scene.Paper)
	s.Portrait(rival, head.Scale(0.45+0.45*m.meeting.come()))
	s.Bubble(scene.At(24, head.Y-116, s.W-48, 88), s.Say("river.rival", locales.Text("name", rival.Name)))
	answers := scene.At(0, head.Bottom()+40, s.W, 140).Row(2, 140, 140, 70)
	s.Button("back", answers[0], art.Back, "label.back", func() { m.meeting = nil })
	s.Shortcut(scene.KeyBack)
	s.Onward("play", answers[1], art.TilePlay, "home.play", func() { m.host.Play(site) })
}
