package corner

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const (
	widestSheet          = 1000 // longer lines are hard to follow
	sheetPadX, sheetPadY = 26, 20
	sheetChrome          = 2*sheetPadY + buttonHeight + gap // the height of a sheet with nothing under its title
)

// sheet dims the page and lays a sheet over it, as near the given height as the screen allows.
// It returns the room under the title.
func (n *navigator) sheet(s *scene.Scene, height float32, title string) scene.Rect {
	s.Veil(scene.Dusk)
	r := s.Bounds().Sized(min(s.W-2*margin, widestSheet), min(s.H-2*margin, height))
	s.Panel(r, 30, scene.Paper)
	top, rest := r.Pad(sheetPadX, sheetPadY).CutTop(buttonHeight, gap)
	cross, words := top.CutRight(buttonHeight, gap)
	s.Prose(title, words, scene.Style{Size: 32, Bold: true, Colour: scene.DeepPond, Align: scene.Left})
	s.Disc(cross, scene.Sand)
	s.Picture(art.Cross, cross.Scale(0.5))
	s.Add(scene.Target{ID: "close", Rect: cross, Meaning: scene.AsButton(s.Say("label.close")), Tap: n.dismiss, Key: scene.KeyBack})
	return rest
}

// ask is a sheet with a picture, some paragraphs and buttons.
func (n *navigator) ask(s *scene.Scene, icon art.Picture, title locales.ID, paragraphs []string, buttons ...action) {
	const chrome, iconWidth, iconGap = sheetChrome + buttonHeight + 2*gap, 110, 24
	width := min(s.W-2*margin, widestSheet) - 2*sheetPadX - iconWidth - iconGap
	r := n.sheet(s, chrome+max(iconWidth, paragraphsHeight(paragraphs, width)), s.Say(title))
	foot, r := r.CutBottom(buttonHeight, 2*gap)
	picture, words := r.CutLeft(iconWidth, iconGap)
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
func (n *navigator) inform(icon art.Picture, title locales.ID, paragraphs func(*scene.Scene) []string) {
	n.show(func(s *scene.Scene) {
		n.ask(s, icon, title, paragraphs(s), action{"ok", "corner.ok", primary, n.dismiss})
		s.Shortcut(scene.KeyEnter)
	})
}

func (n *navigator) cancel() action { return action{"cancel", "corner.cancel", plain, n.dismiss} }

// confirm asks before something that cannot be undone, and shows whom it is about.
func (n *navigator) confirm(title locales.ID, children []profiles.Child, warning func(*scene.Scene) string, yes func()) {
	n.show(func(s *scene.Scene) {
		const mostNamed = 2
		r := n.sheet(s, 480, s.Say(title))
		who, r := r.CutTop(96, gap)
		foot, r := r.CutBottom(buttonHeight, gap)
		if len(children) > mostNamed {
			drawFaces(s, card(s, who), children)
		} else {
			for i, cell := range who.Grid(len(children), 1, gap) {
				drawChild(s, card(s, cell), children[i], aboutChild(s, children[i]))
			}
		}
		s.Describe(who, someNames(s, children, mostNamed))
		s.Prose(warning(s), r, body)
		actions(s, foot, action{"confirm", title, danger, yes}, n.cancel())
	})
}

// drawQuestion is a few words over a few large answers.
func drawQuestion(s *scene.Scene, r scene.Rect, text string, answers []row) {
	const height = 150
	words, r := r.Sized(min(r.W, 900), min(r.H, 560)).CutTop(150, gap)
	s.Prose(text, words, scene.Strong(32, scene.DeepPond))
	for _, answer := range answers {
		var cell scene.Rect
		cell, r = r.CutTop(height, gap)
		answer.draw(s, cell)
	}
}

func drawSummary(s *scene.Scene, r scene.Rect, paragraphs []string) {
	const iconWidth, iconGap, widest = 140, 24, 900
	width := min(r.W, widest)
	r = r.Sized(width, min(r.H, max(iconWidth, paragraphsHeight(paragraphs, width-iconWidth-iconGap))))
	picture, words := r.CutLeft(iconWidth, iconGap)
	s.Picture(art.GuideThinking, picture.Fit(1))
	drawParagraphs(s, words, paragraphs)
}
