package corner

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// Invited returns a corner that joins by a link which the app was opened with, and then leaves.
// It asks for the PIN only if the device has one and the link is another class's.
// In an iPad's tab it first waits for the app to be added to the Home Screen.
func Invited(host Host, link string, safariTab bool) *Corner {
	c := assemble(host)
	j := &joining{sharingMenu: c.home.sharing, link: link, done: host.Leave}
	waiting := func(s *scene.Scene) {
		foot, r := c.nav.frame(s, joinBanner).CutBottom(buttonHeight, gap)
		s.Picture(art.GuideThinking, r.Sized(240, 240))
		actions(s, foot, action{"again", "web.again", primary, func() { c.follow(j) }})
	}
	start := func() {
		c.nav.lock(waiting)
		c.follow(j)
	}
	if !safariTab {
		start()
		return c
	}
	c.installing = true
	c.nav.lock(func(s *scene.Scene) {
		foot, r := c.nav.frame(s, joinBanner).CutBottom(buttonHeight, gap)
		drawSummary(s, r, []string{s.Say("join.home-screen"), s.Say("join.added-already")})
		actions(s, foot, action{"in-tab", "join.in-tab", plain, func() {
			c.installing = false
			start()
		}})
	})
	return c
}

func (c *Corner) follow(j *joining) {
	j.look(func() {
		if !j.hasPIN || j.harmless() {
			j.preview()
			return
		}
		c.gate.passed = j.preview
		c.gate.ask()
	})
}

// Installing reports whether the corner is asking for the app to be added to the Home Screen.
func (c *Corner) Installing() bool { return c.installing }
