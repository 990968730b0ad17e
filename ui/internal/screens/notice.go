package screens

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// notice is the guide with one thing to say, and one way on.
type notice struct {
	text   locales.ID
	onward func()
}

func (n *notice) Draw(s *scene.Scene) {
	s.Pond(s.H - 200)
	s.Picture(art.GuideThinking, scene.Around(s.W/2, s.H/2-130, 260, 260))
	s.Bubble(scene.Around(s.W/2, s.H/2+70, s.W-48, 130), s.Say(n.text))
	s.Onward("onward", scene.Around(s.W/2, s.H-100, 128, 128), art.GoOn, "label.onward", n.onward)
}
