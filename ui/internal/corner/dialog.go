package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// sheetChrome is the height of a sheet with nothing under its title.
const sheetChrome = 2*20 + touch + gap

// sheet dims the page and lays a sheet over it, as near the given height as the screen allows.
// It returns the room under the title.
func (c *Corner) sheet(s *scene.Scene, height float32, title string) scene.Rect {
	s.Veil(scene.Dusk)
	r := s.Bounds().Sized(min(s.W-2*margin, 1000), min(s.H-2*margin, height))
	s.Panel(r, 30, scene.Paper)
	top, rest := r.Pad(26, 20).CutTop(touch, gap)
	cross, words := top.CutRight(touch, gap)
	s.Prose(title, words, scene.Style{Size: 32, Bold: true, Colour: scene.DeepPond, Align: scene.Left})
	s.Disc(cross, scene.Sand)
	s.Picture(art.Cross, cross.Scale(0.5))
	s.Add(scene.Target{ID: "close", Rect: cross, Meaning: scene.AsButton(s.Say("label.close")), Tap: c.dismiss, Key: scene.KeyBack})
	return rest
}

// ask is a sheet with a picture, some paragraphs and buttons.
func (c *Corner) ask(s *scene.Scene, icon art.Picture, title locales.ID, paragraphs []string, buttons ...action) {
	const chrome, iconWidth = sheetChrome + touch + 2*gap, 110
	width := min(s.W-2*margin, 1000) - 2*26 - iconWidth - 24
	r := c.sheet(s, chrome+max(iconWidth, paragraphsHeight(paragraphs, width)), s.Say(title))
	foot, r := r.CutBottom(touch, 2*gap)
	picture, words := r.CutLeft(iconWidth, 24)
	picture.H = iconWidth
	s.Picture(icon, picture)
	drawParagraphs(s, words, paragraphs)
	actions(s, foot, buttons...)
}

// paragraphStyle lets a path that is wider than a line go on in the next.
func paragraphStyle() scene.Style {
	style := body
	style.Anywhere = true
	return style
}

func paragraphsHeight(paragraphs []string, width float32) (height float32) {
	for _, text := range paragraphs {
		height += paragraphStyle().Height(text, width) + gap
	}
	return height
}

// drawParagraphs shares out r by how much each paragraph needs.
func drawParagraphs(s *scene.Scene, r scene.Rect, paragraphs []string) {
	squeeze := min(1, r.H/paragraphsHeight(paragraphs, r.W))
	for _, text := range paragraphs {
		var room scene.Rect
		room, r = r.CutTop((paragraphStyle().Height(text, r.W)+gap)*squeeze, 0)
		s.Prose(text, room, paragraphStyle())
	}
}

// inform shows what has happened until it is dismissed.
func (c *Corner) inform(icon art.Picture, title locales.ID, paragraphs func(*scene.Scene) []string) {
	c.show(func(s *scene.Scene) {
		c.ask(s, icon, title, paragraphs(s), action{"ok", "corner.ok", primary, c.dismiss})
		s.Shortcut(scene.KeyEnter)
	})
}

func (c *Corner) cancel() action { return action{"cancel", "corner.cancel", plain, c.dismiss} }
