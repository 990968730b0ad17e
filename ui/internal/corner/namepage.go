package corner

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// namePage is a page on which the name of a class, a group or a device is typed.
type namePage struct {
	name    string
	letters scene.Letters
}

// draw paints the page under its bar. The Enter key taps the last button.
func (p *namePage) draw(s *scene.Scene, r scene.Rect, hint string, buttons ...action) {
	field, r := r.CutTop(80, gap)
	s.Field("name", field, &p.name, profiles.MaxName, hint)
	line, r := r.CutTop(buttonHeight, gap)
	p.letters.Draw(s, r, &p.name, profiles.MaxName)
	actions(s, line, buttons...)
	s.Shortcut(scene.KeyEnter)
}
