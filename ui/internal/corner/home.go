package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (c *Corner) enter() {
	fetch(c, c.host.Store.Settings, func(settings profiles.Settings) {
		c.open, c.settings = true, settings
		var pages pager
		c.start(func(s *scene.Scene) {
			pages.menu(s, c.frame(s, banner{icon: art.Gear, title: "corner.title"}), 92, c.settingRows(s))
		})
	})
}
